import { t } from "../common/i18n.js";
import { loadSettings, saveSettings, watchSettings } from "../common/settings.js";
import { DEFAULTS, isValid } from "../common/settings-format.js";
import { byId, checkServer, showReport, translatePage } from "../private/own-page.js";
import { applyChanges, exportSettings, readChanges } from "./backup.js";
import { confirmChanges } from "./import-preview.js";
import { buildLists } from "./lists.js";
import { serverAddress } from "./typed-input.js";

/** The address and token as last put into the form. */
let shown = { serverUrl: "", token: "" };

/** @param {{ serverUrl: string, token: string }} settings */
async function showServer({ serverUrl, token }) {
  // A field is left alone, with whatever is being typed in it, unless its own setting has changed.
  if (serverUrl === shown.serverUrl && token === shown.token) return;
  if (serverUrl !== shown.serverUrl) byId("server-url").value = serverUrl;
  if (token !== shown.token) byId("token").value = token;
  shown = { serverUrl, token };
  await reportServer();
}

async function reportServer() {
  const asked = shown;
  const report = await checkServer();
  if (asked === shown) showReport(byId("server"), report);
}

async function saveServer() {
  const serverUrl = serverAddress(byId("server-url").value.trim() || DEFAULTS.serverUrl);
  const token = byId("token").value.trim();
  if (!serverUrl) throw new Error(t("optionsBadAddress", DEFAULTS.serverUrl));
  if (!isValid("token", token)) throw new Error(t("optionsBadToken"));
  const { protocol, hostname } = new URL(serverUrl);
  // For the addresses that the manifest names, the browser agrees without asking.
  const isAllowed = await chrome.permissions.request({ origins: [`${protocol}//${hostname}/*`] });
  if (!isAllowed) throw new Error(t("optionsNoAccess", hostname));
  await saveSettings({ serverUrl, token });
  byId("server-url").value = serverUrl;
  await reportServer();
}

/**
 * @param {string} id
 * @returns {(error: Error) => void}
 */
function failureIn(id) {
  return ({ message }) => {
    byId(id).hidden = false;
    showReport(byId(id), { state: "refused", text: message });
  };
}

async function importChosenFile() {
  const [file] = byId("import-file").files ?? [];
  if (!file) return;
  byId("import-preview").replaceChildren();
  byId("import-result").replaceChildren();
  const changes = await readChanges(file).finally(() => {
    byId("import-file").value = "";
  });
  const report = (/** @type {string} */ text) => showReport(byId("import-result"), { state: "ready", text });
  if (changes.length === 0) return report(t("importNothingNew"));
  const accepted = await confirmChanges(byId("import-preview"), changes);
  if (accepted.length === 0) return;
  await applyChanges(accepted);
  report(t("importDone", accepted.length));
}

translatePage();
const showLists = buildLists(byId("lists"));
byId("server-form").addEventListener("submit", (event) => {
  event.preventDefault();
  saveServer().catch(failureIn("server"));
});
byId("export").addEventListener("click", exportSettings);
byId("import").addEventListener("click", () => byId("import-file").click());
byId("import-file").addEventListener("change", () => importChosenFile().catch(failureIn("import-result")));
for (const event of [chrome.permissions.onAdded, chrome.permissions.onRemoved]) {
  event.addListener(async () => showLists(await loadSettings()));
}
window.addEventListener("unhandledrejection", ({ reason }) => failureIn("problem")(reason));

await watchSettings((settings) => {
  showLists(settings);
  showServer(settings);
}).catch((error) => {
  failureIn("problem")(error);
  document.querySelector("main")?.remove();
});
document.body.removeAttribute("aria-busy");
