/**
 * How pages reach the server: through the background script, which alone makes requests.
 *
 * @typedef {"health" | "comments" | "reviews" | "reviewLists" | "correct" | "undoCorrection"} Endpoint
 * @typedef {"offline" | "slow" | "refused"} Problem Nobody was there, no answer came in time, or it was an error.
 * @typedef {{ data: any } | { problem: Problem, message: string }} Reply
 */
import { t } from "./i18n.js";

const SLOW_MS = 3000;
const RETRY_MS = { offline: 1500, slow: 1500, refused: 10_000 };

/** Read now, because a page that outlives its extension can no longer reach the strings. */
const RELOAD_MESSAGE = t("reloadPage");

export class ServerError extends Error {
  /**
   * @param {Problem} problem
   * @param {string} message
   */
  constructor(problem, message) {
    super(message);
    this.problem = problem;
  }
}

/**
 * The server's JSON answer. The body is cut down to the server's limits on its way.
 * @param {Endpoint} endpoint
 * @param {object} [body]
 * @param {() => void} [onSlow] called if the answer keeps the person waiting
 * @throws {ServerError}
 */
export async function askServer(endpoint, body, onSlow) {
  if (!chrome.runtime?.id) throw new ServerError("refused", RELOAD_MESSAGE);
  /** @type {Reply | undefined} */
  let reply;
  const slowTimer = onSlow && setTimeout(onSlow, SLOW_MS);
  try {
    reply = await chrome.runtime.sendMessage({ type: "request", endpoint, body });
  } catch {
    // The browser stopped the background script in mid-request. The next message starts it again.
  }
  clearTimeout(slowTimer);
  if (!reply) throw new ServerError("offline", t("serverOff"));
  if ("problem" in reply) throw new ServerError(reply.problem, reply.message);
  return reply.data;
}

/**
 * Resolves when a request that failed with `error` is worth repeating, or soon after `signal` aborts.
 * @param {ServerError} error
 * @param {AbortSignal} signal
 */
export async function serverRecovery(error, signal) {
  while (!signal.aborted) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS[error.problem]));
    if (await askServer("health").catch(() => false)) return;
  }
}
