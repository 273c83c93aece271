/** @import { Lists, Options, Settings } from "./settings-format.js" */
import { t } from "./i18n.js";
import { entryKey, parseSettings, SETTINGS_VERSION } from "./settings-format.js";

/** @param {Record<string, unknown>} stored */
export function refuseUnknownVersion({ version = SETTINGS_VERSION }) {
  if (version !== SETTINGS_VERSION) throw new Error(t("settingsTooNew", String(version)));
}

/**
 * @param {(keyof Options)[]} [only] spares reading the lists, which can be long
 * @returns {Promise<Settings>}
 */
export async function loadSettings(only) {
  const stored = await chrome.storage.local.get(only ? ["version", ...only] : null);
  refuseUnknownVersion(stored);
  return parseSettings(stored);
}

/**
 * Call `listener` with the settings now, and again after every change in any tab.
 * @param {(settings: Settings) => void} listener
 */
export async function watchSettings(listener) {
  const notify = async () => listener(await loadSettings());
  chrome.storage.local.onChanged.addListener(notify);
  await notify();
}

/**
 * Write the given keys and no others.
 * @param {Partial<Options> | Record<string, unknown>} changes
 */
export async function saveSettings(changes) {
  refuseUnknownVersion(await chrome.storage.local.get("version"));
  await chrome.storage.local.set({ ...changes, version: SETTINGS_VERSION });
}

/**
 * Put `name` on a list, or take it off when `value` is undefined.
 * @param {keyof Lists} list
 * @param {string} name
 * @param {string | undefined} value
 */
export async function setListEntry(list, name, value) {
  const key = entryKey(list, name);
  if (value) return saveSettings({ [key]: value });
  refuseUnknownVersion(await chrome.storage.local.get("version"));
  await chrome.storage.local.remove(key);
}
