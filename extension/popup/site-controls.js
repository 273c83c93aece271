/**
 * @import { Settings } from "../common/settings-format.js"
 * @import { Status } from "../common/status.js"
 */
import { t } from "../common/i18n.js";
import { setListEntry } from "../common/settings.js";
import { ALL_SITES, entriesCovering, runsOn } from "../common/settings-format.js";
import { byId } from "../private/own-page.js";
import { askForSites, dropSite, hasAccess, matchesOf, tabsOn } from "../private/review-sites.js";

/** The review script is in the page, but shows nothing there. @type {unknown[]} */
const IDLE_STATES = ["off", "empty", "unreadable"];

/** The host name of the tab's page; empty on the browser's own pages. */
let site = "";
/** The list entries that switch it off. @type {string[]} */
let switchedOffBy = [];

/** @param {chrome.tabs.Tab} tab */
async function runOnce(tab) {
  const target = { tabId: tab.id ?? 0, allFrames: true };
  try {
    await chrome.scripting.executeScript({ target, files: ["/reviews/start-asked.js"] });
  } catch {
    // Browsers keep extensions off some pages, such as their own stores.
    byId("status").textContent = t("statusPageUnreadable");
  }
}

/**
 * @param {HTMLInputElement} input
 * @param {string} name
 */
async function setAlways(input, name) {
  if (input.checked) input.checked = await askForSites(name);
  else await dropSite(name);
}

/** @param {boolean} isOff */
function setOff(isOff) {
  if (isOff) setListEntry("sites", site, "off");
  else for (const name of switchedOffBy) setListEntry("sites", name, undefined);
}

/** @param {chrome.tabs.Tab} tab */
export function connectSiteControls(tab) {
  byId("run-once").addEventListener("click", () => runOnce(tab));
  byId("always-here").addEventListener("change", () => setAlways(byId("always-here"), site));
  byId("all-sites").addEventListener("change", () => setAlways(byId("all-sites"), ALL_SITES));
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
  const isIdle = !running || (running === "reviews" && IDLE_STATES.includes(status?.state));
  byId("run-once").hidden = !site || !runsOn(settings, site) || !isIdle;
  const isKnown = (await tabsOn(matchesOf("reviews"))).includes(tab.id ?? 0);
  await showAlways(byId("always-here"), site, reviewSites, running !== "comments" && !isKnown);
  await showAlways(byId("all-sites"), ALL_SITES, reviewSites, running !== "comments");
}

/**
 * @param {HTMLInputElement} input
 * @param {string} name
 * @param {Settings["reviewSites"]} reviewSites
 * @param {boolean} makesADifference
 */
async function showAlways(input, name, reviewSites, makesADifference) {
  input.checked = reviewSites.has(name) && (await hasAccess(name));
  input.parentElement?.toggleAttribute("hidden", !makesADifference && !input.checked);
}
