/** Moving through the flags and deciding on them. A stop is a group's heading or a comment. */
import { ask } from "./server.js";
import { all, inTurn, notify, one, showStatus, showTab, view } from "./view.js";

const COMMENTS_AT_ONCE = 20;

/** @type {string[][]} The ids of each decision made here, for undoing. */
const decided = [];

/** @param {HTMLElement} element a group or a comment */
function idsOf(element) {
  /** @type {string[]} */
  const ids = JSON.parse(element.dataset.ids ?? "[]");
  return ids;
}

/** @param {HTMLElement} element */
function groupOf(element) {
  return /** @type {HTMLElement} */ (element.closest(".group"));
}

export function currentStop() {
  return /** @type {HTMLElement | undefined} */ (document.activeElement?.closest(".stop") ?? undefined);
}

/** @param {number} step */
export function move(step) {
  const [stops, current] = [all(".stop"), currentStop()];
  stops[current ? stops.indexOf(current) + step : 0]?.focus();
}

/**
 * @param {HTMLElement} stop
 * @param {string} decision
 * @param {boolean} wholeGroup
 */
export function decide(stop, decision, wholeGroup) {
  const group = groupOf(stop);
  const ids = idsOf(wholeGroup || !stop.matches("article") ? group : stop);
  const rest = idsOf(group).length > ids.length ? idsOf(group).filter((id) => id !== ids[0]) : [];
  const leaving = rest.length > 0 ? stop : group;
  const place = all(".stop").findIndex((each) => leaving.contains(each));
  leaving.remove();
  group.dataset.ids = JSON.stringify(rest);
  if (rest.length > 0) showSize(group);
  const stops = all(".stop");
  (stops[place] ?? stops.at(-1))?.focus();
  remember(ids);
  inTurn(async () => {
    try {
      await ask("/actions/decide", { ids, decision });
    } catch (error) {
      await showTab(); // Nothing was decided, so the comments come back.
      throw error;
    }
    notify("");
    if (rest.length > 0 && all("article", group).length === 0) await showMore(group);
    await (one(".stop") ? showStatus() : showTab());
  });
}

export function undo() {
  const ids = decided.pop();
  if (!ids) return;
  one("#undo").toggleAttribute("disabled", decided.length === 0);
  inTurn(async () => {
    await ask("/actions/undo", { ids });
    await showTab();
    all(".stop")
      .find((stop) => idsOf(stop.matches("article") ? stop : groupOf(stop))[0] === ids[0])
      ?.focus();
  });
}

export function forgetDecisions() {
  decided.length = 0;
  one("#undo").toggleAttribute("disabled", true);
}

/** @param {HTMLElement} element within the group */
export async function showMore(element) {
  const group = groupOf(element);
  const ids = idsOf(group).slice(all("article", group).length).slice(0, COMMENTS_AT_ONCE);
  const comments = await ask(`/views/${view.tab}/comments`, { ids });
  all(".comments", group)[0].insertAdjacentHTML("beforeend", comments);
  showSize(group);
}

/** @param {string[]} ids */
function remember(ids) {
  decided.push(ids);
  one("#undo").toggleAttribute("disabled", false);
}

/** @param {HTMLElement} group */
function showSize(group) {
  const size = idsOf(group).length;
  const hidden = size - all("article", group).length;
  all(".size", group)[0].textContent = `${size.toLocaleString()} comment${size === 1 ? "" : "s"}`;
  const [more] = all(".more", group);
  more.hidden = hidden === 0;
  more.textContent = `Show ${hidden.toLocaleString()} more`;
}
