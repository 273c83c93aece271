/** @import { Status } from "../common/status.js" */
import { combineStatuses, readStatuses } from "../common/status.js";
import { describeStatus } from "../common/status-text.js";
import { describeMisfit } from "../private/version.js";
import { callServer } from "./api.js";
import { reloadIfUpdated } from "./update.js";

const VERSION_CHECK_MS = 60_000;

const RED = "#b3261e";
const GREEN = "#1d6b4f";
const AMBER = "#8a5300";
const GREY = "#5f6368";
const NO_BADGE = { text: "", color: GREY };

/** @param {Status} status */
function badgeFor({ feature, state, total, spam }) {
  if (state === "offline") return { text: "off", color: GREY };
  if (state === "refused" || state === "unreadable") return { text: "!", color: AMBER };
  if (state === "slow") return { text: "…", color: AMBER };
  if (state !== "ready") return NO_BADGE;
  const count = (feature === "comments" ? spam : total) ?? 0;
  return { text: count > 999 ? "999+" : String(count), color: spam ? RED : GREEN };
}

/** @type {{ until: number, problem: Promise<string | undefined> } | undefined} */
let versionCheck;

function versionProblem() {
  if (!versionCheck || Date.now() > versionCheck.until) {
    reloadIfUpdated();
    const problem = callServer("health").then(
      (reply) => ("data" in reply ? describeMisfit(reply.data.version) : undefined),
      () => undefined,
    );
    versionCheck = { until: Date.now() + VERSION_CHECK_MS, problem };
  }
  return versionCheck.problem;
}

chrome.storage.local.onChanged.addListener(({ serverUrl }) => {
  if (serverUrl) versionCheck = undefined;
});

/** @param {number} tabId */
export async function paintIcon(tabId) {
  const status = combineStatuses(await readStatuses(tabId));
  await show(tabId, status);
  if (status?.state !== "ready" && status?.state !== "refused") return;
  const message = await versionProblem();
  if (message) await show(tabId, { ...status, state: "refused", message });
}

/**
 * @param {number} tabId
 * @param {Status | undefined} status undefined once the last frame with one has gone
 */
async function show(tabId, status) {
  const { text, color } = status ? badgeFor(status) : NO_BADGE;
  // These fail only when the tab has closed meanwhile.
  await Promise.allSettled([
    chrome.action.setBadgeText({ tabId, text }),
    chrome.action.setBadgeBackgroundColor({ tabId, color }),
    chrome.action.setTitle({ tabId, title: status ? `Winnow: ${describeStatus(status)}` : "Winnow" }),
  ]);
}
