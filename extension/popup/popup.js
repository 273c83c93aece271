/**
 * @import { Settings } from "../common/settings-format.js"
 * @import { Status } from "../common/status.js"
 */
import { t } from "../common/i18n.js";
import { saveSettings, watchSettings } from "../common/settings.js";
import { runsOn } from "../common/settings-format.js";
import { combineStatuses, readStatuses } from "../common/status.js";
import { describeStatus } from "../common/status-text.js";
import { byId, checkServer, showReport, translatePage } from "../private/own-page.js";
import { COMMAND } from "./command.js";
import { connectSiteControls, showSiteControls } from "./site-controls.js";

const SERVER_CHECK_MS = 2000;

/** Opened as an ordinary page, the popup is about the tab that `?tab=` names. */
async function findTab() {
  const named = new URLSearchParams(location.search).get("tab");
  if (named) return chrome.tabs.get(Number(named));
  const [active] = await chrome.tabs.query({ active: true, currentWindow: true });
  return active;
}

/** @param {Settings} settings */
function showChoices({ enabled, mode, sensitivity }) {
  byId("enabled").checked = enabled;
  for (const input of byId("choices").querySelectorAll("input")) {
    input.checked = input.value === (input.name === "mode" ? mode : sensitivity);
  }
}

/**
 * @param {Status | undefined} status
 * @param {Settings} settings
 */
function headline(status, settings) {
  if (!status || status.state === "off") {
    return t(runsOn(settings, status?.site ?? "") ? "popupNotRunning" : "statusOff");
  }
  // How to start the server has a line of its own.
  return status.state === "offline" ? t("serverOff") : describeStatus(status);
}

/**
 * @param {chrome.tabs.Tab} tab
 * @param {Settings} settings
 */
async function showPage(tab, settings) {
  const status = combineStatuses(await readStatuses(tab.id ?? 0));
  const { counts, diagnostic = "" } = status ?? {};
  byId("status").textContent = headline(status, settings);
  byId("counts").hidden = !counts || status?.state !== "ready";
  byId("counts").textContent = counts
    ? t("popupCounts", counts.positive, counts.neutral, counts.negative)
    : "";
  byId("diagnosis").hidden = !diagnostic;
  byId("diagnostic").value = diagnostic;
  await showSiteControls(tab, status, settings);
}

async function followServer() {
  const report = await checkServer();
  showReport(byId("server"), report);
  byId("start-hint").hidden = report.state !== "offline";
  setTimeout(followServer, SERVER_CHECK_MS);
}

/**
 * @param {string} id
 * @param {() => string} read
 */
function copyOnClick(id, read) {
  byId(id).addEventListener("click", async () => {
    await navigator.clipboard.writeText(read());
    byId(id).textContent = t("popupCopied");
  });
}

translatePage();
byId("command").textContent = `${COMMAND} serve`;
followServer();
copyOnClick("copy-command", () => byId("command").textContent);
copyOnClick("copy-diagnostic", () => byId("diagnostic").value);
byId("options").addEventListener("click", () => chrome.runtime.openOptionsPage());
byId("enabled").addEventListener("change", () => saveSettings({ enabled: byId("enabled").checked }));
byId("choices").addEventListener("change", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  saveSettings({ [name]: value });
});

const tab = await findTab();
connectSiteControls(tab);
let refresh = async () => {};
chrome.runtime.onMessage.addListener(({ type }, sender) => {
  if (type === "status" && sender.tab?.id === tab.id) refresh();
});
try {
  await watchSettings((settings) => {
    showChoices(settings);
    refresh = () => showPage(tab, settings);
    refresh().then(() => document.body.removeAttribute("aria-busy"));
  });
} catch (error) {
  byId("status").textContent = /** @type {Error} */ (error).message;
  for (const input of document.querySelectorAll("input")) input.disabled = true;
  document.body.removeAttribute("aria-busy");
}
