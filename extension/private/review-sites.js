/** Running the review script beyond the sites that the manifest names. */
import { loadSettings, setListEntry } from "../common/settings.js";

/** @param {...string} sites host names, or ALL_SITES */
function accessTo(...sites) {
  return { origins: sites.map((site) => `*://${site}/*`) };
}

/** @param {...string} sites */
export function hasAccess(...sites) {
  // An imported list may name something that is no host at all.
  return chrome.permissions.contains(accessTo(...sites)).catch(() => false);
}

/** The match patterns of the sites that the person both chose and gave access to. */
export async function grantedOrigins() {
  const { reviewSites } = await loadSettings();
  const granted = [];
  for (const site of reviewSites.keys()) if (await hasAccess(site)) granted.push(site);
  return accessTo(...granted).origins;
}

/**
 * Ask for access to sites, and read them from then on. To be called from a click.
 *
 * The browser's question closes the popup, and nothing after it runs there. So the wish is noted first, in
 * a single step, and the background script acts on it when the access arrives.
 * @param {...string} sites
 * @returns {Promise<boolean>} whether the person agreed
 */
export async function askForSites(...sites) {
  chrome.storage.session.set({ wishedSites: sites });
  const isGranted = await chrome.permissions.request(accessTo(...sites)).catch(() => false);
  if (!isGranted) await chrome.storage.session.remove("wishedSites");
  return isGranted;
}

/** Puts the sites last asked for on the list, if the access to them has arrived. */
export async function keepWishedSites() {
  /** @type {{ wishedSites?: string[] }} */
  const { wishedSites } = await chrome.storage.session.get("wishedSites");
  if (!wishedSites || !(await hasAccess(...wishedSites))) return;
  await chrome.storage.session.remove("wishedSites");
  for (const site of wishedSites) await setListEntry("reviewSites", site, "always");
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
 * Where the manifest runs one of the two content scripts.
 * @param {"reviews" | "youtube"} folder
 */
export function matchesOf(folder) {
  const entries = chrome.runtime.getManifest().content_scripts ?? [];
  return entries.find(({ js }) => js?.[0].includes(`${folder}/`))?.matches ?? [];
}

/**
 * The ids of the open tabs that match, among those whose address the extension may see.
 * @param {string[]} patterns
 */
export async function tabsOn(patterns) {
  return (await chrome.tabs.query({ url: patterns })).flatMap((tab) => tab.id ?? []);
}
