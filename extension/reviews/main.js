/**
 * Whether this page is read. The top page decides, by why the script was started, and its frames follow it.
 *
 * @import { Settings } from "../common/settings-format.js"
 * @typedef {"known" | "chosen" | "asked"} Reason
 */
import { watchSettings } from "../common/settings.js";
import { ALL_SITES, entriesCovering, runsOn } from "../common/settings-format.js";
import { publishStatus } from "../common/status.js";

const isTop = window === window.top;

/** @type {Set<Reason>} */
const reasons = new Set();
/** @type {Settings | undefined} */
let settings;
let topIsRead = false;
/** @type {{ controller: AbortController, asked: boolean } | undefined} */
let running;

/** @param {Settings} settings */
const isChosen = ({ reviewSites }) =>
  reviewSites.has(ALL_SITES) || entriesCovering(reviewSites, location.hostname).length > 0;

/** @param {object} message */
const tellTab = (message) => chrome.runtime.sendMessage({ type: "tab", ...message }).catch(() => {});

/** @param {boolean} asked */
function run(asked) {
  const controller = new AbortController();
  // Loaded only now, since most frames are never read.
  import("./annotate.js").then(({ annotatePage }) => annotatePage(controller.signal, asked));
  return { controller, asked };
}

function update() {
  if (!settings) return;
  const isOn = runsOn(settings, location.hostname);
  const hasReason = reasons.has("known") || reasons.has("asked") || isChosen(settings);
  const isRead = isOn && (isTop ? hasReason : topIsRead);
  const asked = isTop && reasons.has("asked");
  // A frame that was never read has nothing to say about the page.
  if (!isRead && (isTop || running)) publishStatus({ feature: "reviews", state: "off" });
  if (!isRead || running?.asked !== asked) {
    running?.controller.abort();
    running = isRead ? run(asked) : undefined;
  }
  if (isTop) tellTab({ topIsRead: isRead });
}

/** @param {Reason} reason */
export function start(reason) {
  reasons.add(reason);
  update();
}

// Firefox starts an updated extension afresh in open pages, where the old one's work remains.
for (const leftover of document.querySelectorAll("winnow-badge, winnow-panel")) leftover.remove();
for (const card of document.querySelectorAll("[data-winnow-hidden]"))
  card.removeAttribute("data-winnow-hidden");

chrome.runtime.onMessage.addListener((message) => {
  if (message.type !== "tab" || isTop === "topIsRead" in message) return;
  topIsRead = message.topIsRead;
  update();
});
if (!isTop) tellTab({ frameStarted: true });

watchSettings((changed) => {
  // Unticking a site also ends an earlier request to read this page.
  if (settings && isChosen(settings) && !isChosen(changed)) reasons.delete("asked");
  settings = changed;
  update();
}).catch((error) => publishStatus({ feature: "reviews", state: "refused", message: error.message }));
