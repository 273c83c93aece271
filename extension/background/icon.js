/** @import { Status } from "../common/status.js" */
import { combineStatuses, readStatuses } from "../common/status.js";
import { describeStatus } from "../common/status-text.js";

const RED = "#b3261e";
const GREEN = "#1d6b4f";
const AMBER = "#8a5300";
const GREY = "#5f6368";

/** @param {Status} status */
function badgeFor({ feature, state, total, spam }) {
  if (state === "offline") return { text: "off", color: GREY };
  if (state === "refused" || state === "unreadable") return { text: "!", color: AMBER };
  if (state !== "ready") return { text: "", color: GREY };
  const count = (feature === "comments" ? spam : total) ?? 0;
  return { text: count > 999 ? "999+" : String(count), color: spam ? RED : GREEN };
}

/** @param {number} tabId */
export async function paintIcon(tabId) {
  const status = combineStatuses(await readStatuses(tabId));
  if (!status) return;
  const { text, color } = badgeFor(status);
  // These fail only when the tab has closed meanwhile.
  await Promise.allSettled([
    chrome.action.setBadgeText({ tabId, text }),
    chrome.action.setBadgeBackgroundColor({ tabId, color }),
    chrome.action.setTitle({ tabId, title: `Winnow: ${describeStatus(status)}` }),
  ]);
}
