/** Shows the current tab and the counts around it. */
import { ask } from "./server.js";

/** @type {Record<string, string>} */
const WAITING = { hold: "to hold", reject: "to reject", ban: "to reject and ban", restore: "to restore" };

export const view = { tab: "queue", by: "campaign", pages: "1" };

let work = Promise.resolve();

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {string} selector */
export function one(selector) {
  return all(selector)[0];
}

/**
 * @param {string} text
 * @param {boolean} isTrouble
 */
export function notify(text, isTrouble = false) {
  one("#notice").textContent = text;
  one("#notice").classList.toggle("warning", isTrouble);
}

/**
 * Keys come faster than answers, so requests go one at a time, in order.
 * @param {() => Promise<void>} task
 */
export function inTurn(task) {
  work = work.then(task).catch((error) => notify(error.message, true));
}

export async function showStatus() {
  const { channel, synced, queue, held, waiting } = await ask("/views/status");
  one("#channel").textContent = channel ?? "Your channel";
  one("#synced").textContent = synced ? `Synced ${synced}` : "No sync has finished: run winnow channel sync";
  one("#queue-count").textContent = queue.toLocaleString();
  one("#held-count").textContent = held.toLocaleString();
  const parts = Object.entries(waiting).map(([action, n]) => `${n.toLocaleString()} ${WAITING[action]}`);
  one("#waiting").textContent = parts.join(" · ") || "Nothing waits to be sent";
  one("#send").toggleAttribute("disabled", parts.length === 0);
}

/** @param {number} place of the group that gets the focus */
export async function showTab(place = 0) {
  const main = one("main");
  for (const tab of all("[data-tab]")) tab.ariaCurrent = tab.dataset.tab === view.tab ? "page" : null;
  main.ariaBusy = "true";
  try {
    main.innerHTML = await ask(`/views/${view.tab}?${new URLSearchParams(view)}`);
    (all(".stop", all(".group")[place])[0] ?? main).focus();
    await showStatus();
  } finally {
    main.ariaBusy = "false";
  }
}
