/** What the popup and the options page share. */
/** @import { Problem, ServerError } from "../common/server.js" */
import { t } from "../common/i18n.js";
import { askServer } from "../common/server.js";
import { describeMisfit } from "./version.js";

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/** Fills each element that has `data-text` with the string of that name. */
export function translatePage() {
  document.documentElement.lang = t("language");
  for (const target of document.querySelectorAll("[data-text]")) {
    target.textContent = t(target.getAttribute("data-text") ?? "");
  }
}

/** @returns {Promise<{ state: "ready" | "misfit" | Problem, text: string }>} */
export async function checkServer() {
  try {
    const { version } = await askServer("health");
    const misfit = describeMisfit(version);
    return misfit ? { state: "misfit", text: misfit } : { state: "ready", text: t("serverReady", version) };
  } catch (error) {
    const { problem, message } = /** @type {ServerError} */ (error);
    return { state: problem, text: message };
  }
}

/**
 * Writes `text` only if it is new, so that a screen reader does not repeat it.
 * @param {HTMLElement} target
 * @param {{ state: string, text: string }} report
 */
export function showReport(target, { state, text }) {
  target.dataset.state = state;
  if (target.textContent !== text) target.textContent = text;
}
