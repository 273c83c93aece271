/** Running the review script beyond the sites that the manifest names. */
import { loadSettings, setListEntry } from "./settings.js";

export const ALL_SITES = "*";

/** @param {string} site a host name, or ALL_SITES */
export function accessTo(site) {
  return { origins: [`*://${site}/*`] };
}

/** The match patterns of the sites that the person both chose and gave access to. */
export async function grantedOrigins() {
  const { reviewSites } = await loadSettings();
  const granted = [];
  for (const access of [...reviewSites.keys()].map(accessTo)) {
    // An imported list may name something that is no host at all.
    if (await chrome.permissions.contains(access).catch(() => false)) granted.push(...access.origins);
  }
  return granted;
}

/**
 * Stop reading a site, and give back the access to it. To be called from a click.
 * @param {string} site
 */
export async function dropSite(site) {
  await setListEntry("reviewSites", site, undefined);
  const origins = await grantedOrigins();
  // Access that the manifest requires cannot be given back.
  await chrome.permissions.remove(accessTo(site)).catch(() => {});
  // Along with "all sites" Chromium takes every single host. The chosen sites come back without a prompt,
  // and the server is still reached, since it admits extensions through CORS.
  if (!(await chrome.permissions.contains({ origins }))) await chrome.permissions.request({ origins });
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
  return { js: entry?.js?.map(toPath) ?? [], matches: entry?.matches };
}
