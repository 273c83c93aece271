/** @import { Endpoint } from "../common/server.js" */
import { readStatuses } from "../common/status.js";
import { callServer } from "./api.js";
import { greet } from "./greeting.js";
import { paintIcon } from "./icon.js";
import { syncReviewSites } from "./review-sites.js";

/**
 * @param {number} tabId
 * @param {object} message
 */
function tell(tabId, message) {
  // Nobody listening is no error.
  chrome.tabs.sendMessage(tabId, message).catch(() => {});
}

/**
 * Other tabs may show the comment that a request corrects.
 * @param {Endpoint} endpoint
 * @param {any} body
 */
async function forward(endpoint, body) {
  const reply = await callServer(endpoint, body);
  if ("data" in reply && (endpoint === "correct" || endpoint === "undoCorrection")) {
    for (const { id } of await chrome.tabs.query({}))
      if (id) tell(id, { type: "corrected", id: body.comment.id });
  }
  return reply;
}

chrome.runtime.onInstalled.addListener(syncReviewSites);
chrome.permissions.onAdded.addListener(syncReviewSites);
chrome.permissions.onRemoved.addListener(syncReviewSites);
chrome.storage.session.onChanged.addListener(syncReviewSites);
chrome.storage.local.onChanged.addListener((changes) => {
  if (Object.keys(changes).some((key) => key.startsWith("reviewSites:"))) syncReviewSites();
});

/** @type {Record<string, (message: any, tabId: number, address: string) => unknown>} */
const HANDLERS = {
  request: ({ endpoint, body }) => forward(endpoint, body),
  status: (_, tabId) => void paintIcon(tabId),
  // The frames of a tab cannot reach each other.
  tab: (message, tabId) => tell(tabId, message),
  hello: (_, _tabId, address) => greet(address),
  report: (_, tabId) => readStatuses(tabId, "report"),
};

chrome.runtime.onMessage.addListener((message, { tab, url = "" }, respond) => {
  Promise.resolve(HANDLERS[message.type]?.(message, tab?.id ?? chrome.tabs.TAB_ID_NONE, url)).then(
    respond,
    (error) => respond({ problem: "refused", message: error.message }),
  );
  return true; // Keeps the channel open for the answer.
});
