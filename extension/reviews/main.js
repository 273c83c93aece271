import { watchSettings } from "../common/settings.js";
import { runsOn } from "../common/settings-format.js";
import { publishStatus } from "../common/status.js";
import { annotatePage } from "./annotate.js";

// Firefox starts an updated extension afresh in open pages, where the old one's work remains.
for (const leftover of document.querySelectorAll("winnow-badge, winnow-panel")) leftover.remove();
for (const card of document.querySelectorAll("[data-winnow-hidden]"))
  card.removeAttribute("data-winnow-hidden");

/** @type {AbortController | undefined} */
let running;

watchSettings((settings) => {
  if (runsOn(settings, location.hostname)) {
    if (running) return;
    running = new AbortController();
    annotatePage(running.signal);
  } else {
    running?.abort();
    running = undefined;
    publishStatus({ feature: "reviews", state: "off" });
  }
}).catch((error) => publishStatus({ feature: "reviews", state: "refused", message: error.message }));
