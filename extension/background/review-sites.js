import { grantedOrigins, keepWishedSites, matchesOf, tabsOn } from "../private/review-sites.js";

const SCRIPT = "/reviews/start-chosen.js";

/** @param {string[]} matches */
async function startInOpenTabs(matches) {
  const onYouTube = await tabsOn(matchesOf("youtube"));
  for (const tabId of await tabsOn(matches)) {
    if (onYouTube.includes(tabId)) continue;
    // Not awaited, since a sleeping tab answers only when it wakes. An error page takes no script.
    chrome.scripting.executeScript({ target: { tabId, allFrames: true }, files: [SCRIPT] }).catch(() => {});
  }
}

async function sync() {
  await keepWishedSites();
  const matches = await grantedOrigins();
  await chrome.scripting.unregisterContentScripts();
  if (matches.length === 0) return;
  await chrome.scripting.registerContentScripts([
    {
      id: "reviews",
      js: [SCRIPT],
      matches,
      excludeMatches: matchesOf("youtube"),
      allFrames: true,
      matchOriginAsFallback: true,
      runAt: "document_end",
    },
  ]);
  await startInOpenTabs(matches);
}

let previous = Promise.resolve();

/** Has the review script run, now and on later visits, on the sites that the person chose and gave access to. */
export function syncReviewSites() {
  previous = previous.then(sync).catch(console.error);
}
