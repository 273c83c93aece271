/**
 * @import { Settings } from "../common/settings-format.js"
 * @import { Status } from "../common/status.js"
 */
import { t } from "../common/i18n.js";
import { byId } from "../common/own-page.js";
import { ALL_SITES, accessTo, contentScript } from "../common/review-sites.js";
import { setListEntry } from "../common/settings.js";

/** The host name of the tab's page; empty on the browser's own pages. */
let site = "";

/** @param {chrome.tabs.Tab} tab */
async function runOnce(tab) {
  const target = { tabId: tab.id ?? 0 };
  const { js, css } = contentScript("reviews");
  try {
    if (css.length > 0) await chrome.scripting.insertCSS({ target, files: css });
    await chrome.scripting.executeScript({ target, files: js });
  } catch {
    // Browsers keep extensions off some pages, such as their own stores.
    byId("status").textContent = t("statusPageUnreadable");
  }
}

/**
 * The browser's question may close the popup, so the choice is stored first and the background script
 * acts on the answer. Nothing is awaited before asking: it has to happen within the click.
 * @param {chrome.tabs.Tab} tab
 * @param {string} name
 * @param {boolean} isWanted
 */
async function setAlways(tab, name, isWanted) {
  const stored = setListEntry("reviewSites", name, isWanted ? "always" : undefined);
  if (!isWanted) {
    // Access that the manifest requires cannot be given back.
    await chrome.permissions.remove(accessTo(name)).catch(() => {});
    return;
  }
  const isGranted = await chrome.permissions.request(accessTo(name));
  await stored;
  await (isGranted ? runOnce(tab) : setListEntry("reviewSites", name, undefined));
}

/** @param {chrome.tabs.Tab} tab */
export function connectSiteControls(tab) {
  byId("run-once").addEventListener("click", () => runOnce(tab));
  byId("always-here").addEventListener("change", () => setAlways(tab, site, byId("always-here").checked));
  byId("all-sites").addEventListener("change", () => setAlways(tab, ALL_SITES, byId("all-sites").checked));
  byId("site-off").addEventListener("change", () => {
    setListEntry("sites", site, byId("site-off").checked ? "off" : undefined);
  });
}

/**
 * @param {chrome.tabs.Tab} tab
 * @param {Status | undefined} status
 * @param {Settings} settings
 */
export async function showSiteControls(tab, status, { enabled, sites, reviewSites }) {
  site = tab.url?.startsWith("http") ? new URL(tab.url).hostname : (status?.site ?? "");
  // A status may come from a YouTube chat that another site has embedded.
  const running = status?.site === site ? status.feature : undefined;
  byId("site").hidden = !site;
  byId("site-name").textContent = site;
  byId("site-off").checked = sites.has(site);
  byId("run-once").hidden = !site || !enabled || sites.has(site) || running !== undefined;
  for (const [id, name] of [
    ["always-here", site],
    ["all-sites", ALL_SITES],
  ]) {
    const input = byId(id);
    input.parentElement?.toggleAttribute("hidden", running === "comments");
    input.checked = reviewSites.has(name) && (await chrome.permissions.contains(accessTo(name)));
  }
}
