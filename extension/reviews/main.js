import { watchSettings } from "../common/settings.js";
import { publishStatus } from "../common/status.js";
import { annotatePage } from "./annotate.js";

/** @type {AbortController | undefined} */
let running;

watchSettings((settings) => {
  if (settings.enabled && !settings.sites.has(location.hostname)) {
    if (running) return;
    running = new AbortController();
    annotatePage(running.signal);
  } else {
    running?.abort();
    running = undefined;
    publishStatus({ feature: "reviews", state: "off" });
  }
}).catch((error) => publishStatus({ feature: "reviews", state: "refused", message: error.message }));
