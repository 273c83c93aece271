import { contentScript, grantedOrigins } from "../common/review-sites.js";

async function register() {
  const matches = await grantedOrigins();
  await chrome.scripting.unregisterContentScripts();
  if (matches.length === 0) return;
  const { js } = contentScript("reviews");
  const excludeMatches = contentScript("youtube").matches;
  await chrome.scripting.registerContentScripts([{ id: "reviews", js, matches, excludeMatches }]);
}

let previous = Promise.resolve();

/** Has the review script run on the sites that the person both chose and gave access to. */
export function syncReviewSites() {
  previous = previous.then(register).catch(console.error);
}
