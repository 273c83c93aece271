/** @typedef {{ key: string, before: unknown, after: unknown }} Change `before` is undefined for a new entry. */
import { element } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { loadSettings, refuseUnknownVersion, saveSettings } from "../common/settings.js";
import { fold, isValid, SETTINGS_VERSION, storedValue } from "../common/settings-format.js";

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
 * What a file's settings would change. It is refused whole if any of them is invalid.
 * @param {File} file
 * @returns {Promise<Change[]>}
 */
export async function readChanges(file) {
  const stored = await new Response(file).json().catch(() => undefined);
  if (stored?.version === undefined) throw new Error(t("importNotSettings", file.name));
  refuseUnknownVersion(stored);
  const settings = portable(stored);
  const invalid = Object.keys(settings).find((key) => !isValid(key, settings[key]));
  if (invalid !== undefined) throw new Error(t("importInvalid", invalid));
  const present = await loadSettings();
  return Object.entries(settings)
    .map(([key, after]) => ({ key: foldKey(key), before: storedValue(present, key), after }))
    .filter(({ before, after }) => before !== after);
}

/** @param {Change[]} changes */
export function applyChanges(changes) {
  return saveSettings(Object.fromEntries(changes.map(({ key, after }) => [key, after])));
}
