/** Running the review script beyond the sites that the manifest names. */

export const ALL_SITES = "*";

/** @param {string} site a host name, or ALL_SITES */
export function accessTo(site) {
  return { origins: [`*://${site}/*`] };
}

/**
 * The manifest's entry for one of the two content scripts.
 * @param {"reviews" | "youtube"} folder
 */
export function contentScript(folder) {
  const entries = chrome.runtime.getManifest().content_scripts ?? [];
  const entry = entries.find(({ js }) => js?.[0].includes(`${folder}/`));
  // Firefox gives whole addresses where Chromium gives paths.
  const toPath = (/** @type {string} */ file) => new URL(file, chrome.runtime.getURL("")).pathname;
  return { js: entry?.js?.map(toPath) ?? [], css: entry?.css?.map(toPath) ?? [], matches: entry?.matches };
}
