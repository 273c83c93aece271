/** @import { Settings } from "../common/settings-format.js" */
import { watchSettings } from "../common/settings.js";
import { runsOn } from "../common/settings-format.js";
import { publishStatus } from "../common/status.js";
import { Page } from "./page.js";
import { locate } from "./surfaces.js";

/** @type {Settings | undefined} */
let settings;
/** @type {{ page: Page, controller: AbortController } | undefined} */
let current;
/** @type {Set<string | undefined>} */
const videosLeft = new Set();

function stop() {
  videosLeft.add(current?.page.videoId);
  current?.controller.abort();
  current = undefined;
}

/** Starts afresh whenever the address names another video. The site itself never reloads. */
function followAddress() {
  if (!settings) return;
  if (!runsOn(settings, location.hostname)) {
    stop();
    publishStatus({ feature: "comments", state: "off" });
    return;
  }
  const place = locate(location.href);
  if (current?.page.surface === place.surface && current.page.videoId === place.videoId) return;
  stop();
  const controller = new AbortController();
  const page = new Page({ ...place, videosLeft, onLeave: followAddress }, settings, controller.signal);
  current = { page, controller };
}

// Only the desktop site announces its navigations. Elsewhere the page notices by itself.
document.addEventListener("yt-navigate-finish", followAddress);

chrome.runtime.onMessage.addListener(({ type, id }) => {
  if (type === "corrected") current?.page.recheckCorrections(id);
});
// Corrections also change outside the browser, and while a tab sleeps.
document.addEventListener("visibilitychange", () => document.hidden || current?.page.recheckCorrections());

watchSettings((changed) => {
  if (changed.serverUrl !== settings?.serverUrl || changed.token !== settings.token) stop();
  settings = changed;
  current?.page.applySettings(settings);
  followAddress();
}).catch((error) => publishStatus({ feature: "comments", state: "refused", message: error.message }));
