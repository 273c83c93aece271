/**
 * A page that outlives an update of the extension keeps only the strings that it has used.
 * @type {Map<string, string>}
 */
const lastUsed = new Map();

/**
 * The string `key` from `_locales`, with `$1`, `$2`... filled in.
 * @param {string} key
 * @param {...(string | number)} values
 */
export function t(key, ...values) {
  if (chrome.runtime?.id) lastUsed.set(key, chrome.i18n.getMessage(key, values.map(String)));
  return lastUsed.get(key) ?? "";
}
