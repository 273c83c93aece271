import { accessTo, contentScript } from "../common/review-sites.js";
import { loadSettings } from "../common/settings.js";

async function register() {
  const { reviewSites } = await loadSettings();
  const matches = [];
  for (const access of [...reviewSites.keys()].map(accessTo)) {
    // An imported list may name something that is no host at all.
    if (await chrome.permissions.contains(access).catch(() => false)) matches.push(...access.origins);
  }
  await chrome.scripting.unregisterContentScripts();
  if (matches.length === 0) return;
  const { js, css } = contentScript("reviews");
  const excludeMatches = contentScript("youtube").matches;
  await chrome.scripting.registerContentScripts([{ id: "reviews", js, css, matches, excludeMatches }]);
}

let previous = Promise.resolve();

/** Has the review script run on the sites that the person both chose and gave access to. */
export function syncReviewSites() {
  previous = previous.then(register).catch(console.error);
}
