import { currentStop, decide, move, showMore, undo } from "./flags.js";
import { confirmSending, dialog } from "./sending.js";
import { all, inTurn, one, showTab, view } from "./view.js";

/** @type {Record<string, () => void>} */
const KEYS = { arrowdown: () => move(1), arrowup: () => move(-1), u: undo, s: confirmSending };

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || dialog.open) return;
  const [key, stop] = [event.key.toLowerCase(), currentStop()];
  if (key.startsWith("arrow") && !one(".stop")) return;
  const button = stop && all("[data-key]", stop).find((each) => each.dataset.key === key);
  if (!button && !KEYS[key]) return;
  event.preventDefault();
  // A key that is held down must not decide on comments that nobody has seen.
  if (event.repeat && !key.startsWith("arrow")) return;
  if (button) decide(stop, button.dataset.decision ?? "", event.shiftKey);
  else KEYS[key]();
});

addEventListener("click", ({ target, detail: clicks }) => {
  const button = target instanceof Element && target.closest("button");
  // The second half of a double click lands on the next comment, which has moved up unseen.
  if (!button || clicks > 1) return;
  const { tab, by, decision } = button.dataset;
  const stop = button.closest(".stop");
  if (decision && stop instanceof HTMLElement) decide(stop, decision, false);
  else if (button.matches(".more")) inTurn(() => showMore(button));
  else if (button.id === "undo") undo();
  else if (button.id === "send") confirmSending();
  else if (button.id === "next") {
    view.pages = String(Number(view.pages) + 1);
    inTurn(() => showTab(all(".group").length));
  } else if (tab || by) {
    one("main").replaceChildren();
    Object.assign(view, { tab: tab ?? view.tab, by: by ?? view.by, pages: "1" });
    inTurn(showTab);
  }
});

inTurn(showTab);
