/** @type {Map<string, Map<string, number>>} */
const unitsByLanguage = new Map();

/** @param {string} text */
const lettersOf = (text) => text.toLowerCase().replace(/[^\p{L}\p{M}]/gu, "");

/**
 * What "K", "Mio." or "万" stand for, taken from the browser's own way of shortening numbers.
 * @param {string} language
 */
function unitsOf(language) {
  const units = unitsByLanguage.get(language) ?? new Map([["k", 1e3]]);
  if (unitsByLanguage.has(language)) return units;
  const locales = /^[a-z]{2,3}(-[A-Z]{2})?/.exec(language)?.[0] ?? "en";
  const format = new Intl.NumberFormat(locales, { notation: "compact", numberingSystem: "latn" });
  for (const size of [1e7, 1e6, 1e5, 1e4, 1e3]) {
    const short = format.format(size);
    units.set(lettersOf(short), size / Number(short.replace(/\D/g, "")));
  }
  unitsByLanguage.set(language, units);
  return units;
}

/**
 * A count of likes as the page shows it: "", "412", "1.4K", "1,4 k", "1.234". Undefined if it is not clear.
 * @param {string} text
 * @param {string} language
 */
export function parseLikes(text, language) {
  if (!text.trim()) return 0;
  const digits = text.match(/\d[\d.,\s]*/)?.[0].replace(/\s/g, "");
  if (!digits) return undefined;
  const unit = lettersOf(text);
  if (!unit) return Number(digits.replace(/\D/g, ""));
  const count = Number(digits.replace(",", ".")) * (unitsOf(language).get(unit) ?? Number.NaN);
  return Number.isNaN(count) ? undefined : Math.round(count);
}
