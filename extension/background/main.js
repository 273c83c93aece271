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
  if (message.type === "status" && sender.tab?.id !== undefined) paintIcon(sender.tab.id);
  if (message.type !== "request") return false;
  callServer(message.endpoint, message.body).then(respond, (error) =>
    respond({ problem: "refused", message: error.message }),
  );
  return true; // Keeps the channel open for the answer.
});
