/**
 * @import { ServerError } from "../common/server.js"
 * @import { Entry } from "./section.js"
 */
import { askServer } from "../common/server.js";

/**
 * Store the person's own verdict on the server, or remove it when `label` is undefined. What the page then
 * shows comes from the server's next verdict, so it is never a guess.
 * @param {Entry} entry
 * @param {"spam" | "ham" | undefined} label
 * @param {AbortSignal} signal
 */
export async function correct(entry, label, signal) {
  const { section } = entry;
  const body = { comment: section.toSend(entry), video: section.video, label };
  entry.saving = { state: "sending" };
  while (entry.saving.state === "sending" && !signal.aborted) {
    try {
      await askServer(label ? "correct" : "undoCorrection", body);
      entry.saving = { state: "sent" };
    } catch (error) {
      const { problem, message } = /** @type {ServerError} */ (error);
      // A request that timed out may yet be carried out. Repeating it is harmless, and settles the matter.
      if (problem !== "slow") entry.saving = { state: problem, message };
    }
  }
  section.pending.add(entry);
}
