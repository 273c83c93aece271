/**
 * @import { Settings } from "../common/settings-format.js"
 * @import { Status } from "../common/status.js"
 */
import { t } from "../common/i18n.js";
import { byId } from "../common/own-page.js";
import { ALL_SITES, accessTo, contentScript, dropSite } from "../common/review-sites.js";
import { setListEntry } from "../common/settings.js";
import { entriesCovering, runsOn } from "../common/settings-format.js";

/** The host name of the tab's page; empty on the browser's own pages. */
let site = "";
/** The list entries that switch it off. @type {string[]} */
let switchedOffBy = [];

/** @param {chrome.tabs.Tab} tab */
async function runOnce(tab) {
  const target = { tabId: tab.id ?? 0 };
  const { js } = contentScript("reviews");
  try {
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
  if (!isWanted) return dropSite(name);
  const stored = setListEntry("reviewSites", name, "always");
  const isGranted = await chrome.permissions.request(accessTo(name));
  await stored;
  await (isGranted ? runOnce(tab) : setListEntry("reviewSites", name, undefined));
}

/** @param {boolean} isOff */
function setOff(isOff) {
  if (isOff) setListEntry("sites", site, "off");
  else for (const name of switchedOffBy) setListEntry("sites", name, undefined);
}

/** @param {chrome.tabs.Tab} tab */
export function connectSiteControls(tab) {
  byId("run-once").addEventListener("click", () => runOnce(tab));
  byId("always-here").addEventListener("change", () => setAlways(tab, site, byId("always-here").checked));
  byId("all-sites").addEventListener("change", () => setAlways(tab, ALL_SITES, byId("all-sites").checked));
  byId("site-off").addEventListener("change", () => setOff(byId("site-off").checked));
}

/**
 * @param {chrome.tabs.Tab} tab
 * @param {Status | undefined} status
 * @param {Settings} settings
 */
export async function showSiteControls(tab, status, settings) {
  const { sites, reviewSites } = settings;
  site = tab.url?.startsWith("http") ? new URL(tab.url).hostname : (status?.site ?? "");
  // A status may come from a YouTube chat that another site has embedded.
  const running = status?.site === site ? status.feature : undefined;
  byId("site").hidden = !site;
  byId("site-name").textContent = site;
  switchedOffBy = entriesCovering(sites, site);
  byId("site-off").checked = switchedOffBy.length > 0;
  byId("run-once").hidden = !site || !runsOn(settings, site) || running !== undefined;
  for (const [id, name] of [
    ["always-here", site],
    ["all-sites", ALL_SITES],
  ]) {
    const input = byId(id);
    input.parentElement?.toggleAttribute("hidden", running === "comments");
    input.checked = reviewSites.has(name) && (await chrome.permissions.contains(accessTo(name)));
  }
}
