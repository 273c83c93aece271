import { element } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { refuseUnknownVersion, saveSettings } from "../common/settings.js";
import { fold, isValid, SETTINGS_VERSION } from "../common/settings-format.js";

/**
 * Lists get passed around. So a file never holds the token, and never decides where text is sent.
 * @param {Record<string, unknown>} stored
 */
function portable({ serverUrl, token, version, ...rest }) {
  return rest;
}

/** @param {string} key someone may have typed it into the file, in any letter case */
function foldKey(key) {
  return key.replace(/(?<=:).+/s, fold);
}

export async function exportSettings() {
  const settings = { version: SETTINGS_VERSION, ...portable(await chrome.storage.local.get(null)) };
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(settings, null, 2)], { type: "application/json" }),
  );
  element("a", { href, download: "winnow-settings.json" }).click();
}

/**
 * Adds a file's settings to the present ones: all of them, or with an error none.
 * @param {File} file
 * @returns {Promise<number>} how many there were
 */
export async function importSettings(file) {
  const stored = await new Response(file).json().catch(() => undefined);
  if (stored?.version === undefined) throw new Error(t("importNotSettings", file.name));
  refuseUnknownVersion(stored);
  const settings = portable(stored);
  const invalid = Object.keys(settings).find((key) => !isValid(key, settings[key]));
  if (invalid !== undefined) throw new Error(t("importInvalid", invalid));
  await saveSettings(
    Object.fromEntries(Object.entries(settings).map(([key, value]) => [foldKey(key), value])),
  );
  return Object.keys(settings).length;
}
