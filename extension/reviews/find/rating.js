/**
 * Ratings in their many forms.
 *
 * @typedef {object} Rating
 * @property {keyof typeof TRUST} form
 * @property {number} [value] absent where only the site's style sheet knows it
 * @property {number} [max]
 */
import { countIcons } from "./icons.js";
import { NAMED, nameOf } from "./names.js";
import { SAYS } from "./phrases.js";

/** When one widget shows its rating in several forms, the most trusted is read. */
export const TRUST = { microdata: 6, words: 5, attribute: 4, style: 3, icons: 2, number: 1, unread: 0 };

const NUMBER = /(?<![\d.,])\d{1,3}(?:[.,]\d\d?)?(?![.,]?\d)/g;
const FRACTION =
  /(?<![\d.,/])(\d{1,3}(?:[.,]\d\d?)?)\s*(?:[^\s\d]+ )?(out of|\/|of|sur|von|de|su|van|av|ud af|z|na|из)\s*(5|10|100|five)(?:[.,]0)?(?![\d/])/i;
const MAX_FIRST = /^\D*(5|10)\s?(つ星のうち|段階|점 만점|개 중| üzerinden)\D*(\d+(?:[.,]\d)?)/;
const GLYPHS = /^([★⭐]\uFE0F?\s?)*½?(☆\s?)*$/;
const VALUE_ATTRIBUTE = /^(data-)?([a-z]+-)*(rating|rated|rate|score|stars?)(-value)?$/;
const VALUE_IN_CLASS = /(?:stars?|rating|rated|rate|bubble)[a-z_-]{0,8}?(\d\d?)(?:[-_.](\d))?(?![\w])/i;
const WORTH_A_LOOK = /star(?!t)|rat(ing|e)|bubble|stern|etoile/i;

/** @param {string | null | undefined} text */
const toNumber = (text) => Number.parseFloat(text?.replace(",", ".") ?? "");

/** @type {(form: Rating["form"], value: number, max?: number) => Rating | undefined} */
const rating = (form, value, max) => (value > 0 && value <= (max ?? 10) ? { form, value, max } : undefined);

/**
 * "4 out of 5", "4,0 von 5 Sternen", "Rated 8", "★★★½".
 * @param {string} text
 * @param {boolean} [isLabel] carousels label their slides "2 / 5" too
 */
export function ratingInWords(text, isLabel = false) {
  if (text.length > 70) return undefined;
  if (text.length > 1 && GLYPHS.test(text)) {
    const stars = (text.match(/[★⭐]/g)?.length ?? 0) + (text.includes("½") ? 0.5 : 0);
    return rating("icons", stars, 5);
  }
  if (!/\d/.test(text)) return undefined;
  const reversed = MAX_FIRST.exec(text);
  if (reversed) return rating("words", toNumber(reversed[3]), Number(reversed[1]));

  const saysStars = SAYS.stars.test(text);
  const saysRating = saysStars || SAYS.rating.test(text);
  const [whole, value, joint, max] = FRACTION.exec(text) ?? [];
  if (whole) {
    const standsAlone = !isLabel && joint === "/" && text.length <= whole.length + 2;
    const isRating = saysRating || standsAlone || /out of|sur/.test(joint);
    return isRating ? rating("words", toNumber(value), Number(max) || 5) : undefined;
  }
  const numbers = saysRating && text.length < 30 && !SAYS.reviews.test(text) ? text.match(NUMBER) : null;
  if (numbers?.length !== 1) return undefined;
  const stars = toNumber(numbers[0]);
  return rating("words", stars, saysStars && stars <= 5 ? 5 : undefined);
}

/**
 * A number on its own, which is a rating only if every card has one.
 * @param {string} text
 */
export function ratingAsNumber(text) {
  return /^\d\d?([.,]\d)?\s?★?$/.test(text) ? rating("number", toNumber(text)) : undefined;
}

/** @param {Element} element */
function ratingInMicrodata(element) {
  const scope = element.closest("[itemscope]");
  if (/aggregate/i.test(scope?.getAttribute("itemtype") ?? "")) return undefined;
  /** @param {Element | null | undefined} property */
  const numberIn = (property) => toNumber(property?.getAttribute("content") ?? property?.textContent);
  return rating("microdata", numberIn(element), numberIn(scope?.querySelector("[itemprop=bestRating]")) || 5);
}

/** @param {Element} element */
function ratingInStyle(element) {
  const [, digits, tenths] = VALUE_IN_CLASS.exec(element.getAttribute("class") ?? "") ?? [];
  if (digits) {
    const value = toNumber(`${digits}.${tenths ?? 0}`);
    return value >= 10 && value % 5 === 0 ? rating("style", value / 10, 5) : rating("style", value);
  }
  for (const layer of [element, element.firstElementChild, element.lastElementChild]) {
    const percent = /(?:^|[\s;])width:\s*([\d.]+)%/.exec(layer?.getAttribute("style") ?? "")?.[1];
    // Each of a row of single stars may have a fill of its own.
    if (percent && element.childElementCount < 5 && (element.parentElement?.childElementCount ?? 0) !== 5) {
      return rating("style", Number(percent) / 20, 5);
    }
  }
  return undefined;
}

/**
 * The rating that an element shows by its attributes or icons. Its text is read separately.
 * @param {Element} element
 * @returns {Rating | undefined}
 */
export function ratingOfElement(element) {
  let inAttribute;
  let looksNamed = WORTH_A_LOOK.test(element.localName);
  for (const attribute of element.getAttributeNames()) {
    const value = element.getAttribute(attribute) ?? "";
    if (attribute === "class" || attribute.startsWith("data-test")) looksNamed ||= WORTH_A_LOOK.test(value);
    else if (attribute === "itemprop" && value === "ratingValue") return ratingInMicrodata(element);
    else if (attribute === "aria-label" || attribute === "title" || attribute === "alt") {
      const inLabel = ratingInWords(value.trim(), true);
      if (inLabel) return inLabel;
    } else if (VALUE_ATTRIBUTE.test(attribute)) {
      inAttribute ??= rating("attribute", Number(value));
      looksNamed ||= !attribute.endsWith("score"); // Forums keep votes in a score.
    }
  }
  const name = looksNamed ? nameOf(element) : "";
  if (NAMED.notRating.test(name)) return undefined;
  const isNamed = NAMED.rating.test(name);
  const isOneOfFive = element.parentElement?.childElementCount === 5 && !element.textContent.trim();
  if (inAttribute && looksNamed && !(isOneOfFive && countIcons(element.parentElement, true)))
    return inAttribute;
  const inIcons = rating("icons", countIcons(element, isNamed), 5);
  if (!isNamed) return inIcons;
  return ratingInStyle(element) ?? inIcons ?? { form: "unread" };
}
