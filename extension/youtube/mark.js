/**
 * @import { Decision } from "./decide.js"
 * @import { Entry } from "./section.js"
 *
 * @typedef {object} Look All that a mark shows.
 * @property {Decision} decision
 * @property {{ label: string, reasons: string[] } | undefined} wording
 * @property {Entry["saving"]} saving
 * @property {string | undefined} listed "allow" or "block", if the author is on a list
 * @property {string | undefined} closesTo the mode that an opened comment can go back to
 *
 * @typedef {(entry: Entry, label: "spam" | "ham" | undefined) => void} Correct
 * @typedef {{ correct: Correct, setOpen: (isOpen: boolean) => void, findMenu: () => Element | undefined }} Controls
 */
import { button, element } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { Actions } from "./actions.js";
import { withCard } from "./card.js";

/**
 * A real comment has no badge, only a small flag that opens the same card.
 * @param {Look["wording"]} wording
 */
function badge(wording) {
  if (!wording) {
    return element("button", { type: "button", class: "winnow-action", "aria-label": t("markMore") }, "⚑");
  }
  const description = ["Winnow", ...wording.reasons].join(". ");
  return element(
    "button",
    { type: "button", class: "winnow-badge", "aria-description": description },
    wording.label,
  );
}

/**
 * All that Winnow adds to one comment.
 * @param {Entry} entry
 * @param {Look} look
 * @param {Controls} controls
 */
export function buildMark(entry, look, controls) {
  const { decision, wording, saving, listed, closesTo } = look;
  const actions = new Actions(entry, look, controls);
  const mark = element("span", { class: wording || saving ? "winnow-mark" : "winnow-mark winnow-quiet" });
  // A click on a comment means something to the site.
  mark.addEventListener("click", (event) => event.stopPropagation());
  mark.append(withCard(badge(wording), wording?.reasons ?? [], () => actions.inCard()));
  if (closesTo) {
    mark.append(
      button(t(`mode_${closesTo}`), () => controls.setOpen(false), { class: "winnow-action winnow-fold" }),
    );
  } else if (decision.spam) {
    mark.append(
      element("span", { class: "winnow-folded winnow-author" }, entry.comment.author ?? ""),
      button(t("actionShow"), () => controls.setOpen(true), {
        class: "winnow-folded winnow-action winnow-fold",
      }),
    );
  }
  mark.append(actions.main());
  // A correction outranks the lists, so nothing else would show that its author is on one.
  if (listed && decision.by === "correction") {
    mark.append(
      element(
        "span",
        { class: "winnow-listed" },
        t(`markListed_${listed}`),
        actions.unlist(t(`actionUnlist_${listed}`)),
      ),
    );
  }
  if (saving?.message) mark.append(element("span", { role: "alert" }, t("markNotSaved", saving.message)));
  return mark;
}

/**
 * Gives the keyboard's focus to the button of `mark` that has taken the place of `focused`.
 * @param {Element} focused
 * @param {HTMLElement} mark
 */
export function passFocus(focused, mark) {
  const role = focused.matches(".winnow-fold") ? ".winnow-fold" : ".winnow-main";
  /** @type {HTMLElement | null} */ (mark.querySelector(role))?.focus({ preventScroll: true });
}
