/**
 * The string `key` from `_locales`, with `$1`, `$2`... filled in.
 * @param {string} key
 * @param {...(string | number)} values
 */
export function t(key, ...values) {
  // A page that outlives an update of the extension loses its access to the strings.
  return chrome.runtime?.id ? chrome.i18n.getMessage(key, values.map(String)) : "";
}
