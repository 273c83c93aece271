import { callServer } from "./api.js";
import { paintIcon } from "./icon.js";
import { syncReviewSites } from "./review-sites.js";

chrome.runtime.onInstalled.addListener(syncReviewSites);
chrome.permissions.onAdded.addListener(syncReviewSites);
chrome.permissions.onRemoved.addListener(syncReviewSites);
chrome.storage.local.onChanged.addListener((changes) => {
  if (Object.keys(changes).some((key) => key.startsWith("reviewSites:"))) syncReviewSites();
});

chrome.runtime.onMessage.addListener((message, sender, respond) => {
  const tabId = sender.tab?.id;
  if (message.type === "status" && tabId !== undefined) paintIcon(tabId);
  // The frames of a tab cannot reach each other. Nobody listening is no error.
  if (message.type === "tab" && tabId !== undefined) chrome.tabs.sendMessage(tabId, message).catch(() => {});
  if (message.type !== "request") return false;
  callServer(message.endpoint, message.body).then(respond, (error) =>
    respond({ problem: "refused", message: error.message }),
  );
  return true; // Keeps the channel open for the answer.
});
