/**
 * @import { Endpoint, Reply } from "../common/server.js"
 * @import { Settings } from "../common/settings-format.js"
 */
import { t } from "../common/i18n.js";
import { loadSettings } from "../common/settings.js";
import { encodeWithinLimits } from "./limits.js";

/** Browsers stop a background script whose request has had no answer for 30 seconds. */
const LONGEST_WAIT_MS = 28_000;

/** @type {Record<Endpoint, { method: string, path: string, timeout: number }>} */
const ENDPOINTS = {
  health: { method: "GET", path: "/v1/health", timeout: 4000 },
  comments: { method: "POST", path: "/v1/comments", timeout: 15_000 },
  reviews: { method: "POST", path: "/v1/reviews", timeout: LONGEST_WAIT_MS },
  reviewLists: { method: "POST", path: "/v1/review-lists", timeout: LONGEST_WAIT_MS },
  correct: { method: "POST", path: "/v1/feedback", timeout: 10_000 },
  undoCorrection: { method: "DELETE", path: "/v1/feedback", timeout: 10_000 },
};

/** Kept until it changes, so that no batch waits for the storage. @type {Promise<Settings> | undefined} */
let connection;

chrome.storage.local.onChanged.addListener(() => {
  connection = undefined;
});

/**
 * @param {Error} error
 * @returns {Reply}
 */
function explainSilence({ name }) {
  if (name === "TimeoutError") return { problem: "slow", message: t("serverSlow") };
  return { problem: "offline", message: t("serverOff") };
}

/**
 * @param {Response} response
 * @returns {Promise<Reply>}
 */
async function readReply(response) {
  if (response.status === 401) return { problem: "refused", message: t("serverNeedsToken") };
  const data = await response.json().catch(() => undefined);
  if (response.ok && data) return { data };
  const reason = data?.error?.message;
  return {
    problem: "refused",
    message: reason ? t("serverRefused", reason) : t("serverForeign", response.status),
  };
}

/**
 * @param {Endpoint} endpoint
 * @param {object} [body]
 * @returns {Promise<Reply>}
 */
export async function callServer(endpoint, body) {
  const { method, path, timeout } = ENDPOINTS[endpoint];
  // A health check may follow a new address so closely that it overtakes the news of the change.
  if (!connection || endpoint === "health") connection = loadSettings(["serverUrl", "token"]);
  const { serverUrl, token } = await connection;
  const headers = new Headers(body && { "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const request = fetch(serverUrl.replace(/\/$/, "") + path, {
    method,
    headers,
    body: body && encodeWithinLimits(body),
    signal: AbortSignal.timeout(timeout),
    cache: "no-store",
    credentials: "omit",
    // What people read goes to the address they chose and nowhere else.
    redirect: "manual",
  });
  return request.then(readReply, explainSilence);
}
