/**
 * @import { Decision } from "./decide.js"
 * @import { Entry } from "./section.js"
 *
 * @typedef {(entry: Entry, label: "spam" | "ham" | undefined) => void} Correct
 * @typedef {{ correct: Correct, keepOpen: () => void, findMenu: () => Element | undefined }} Controls
 */
import { button, element } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { setListEntry } from "../common/settings.js";
import { withCard } from "./card.js";

/**
 * What the badge says and why. Undefined for an ordinary comment, which gets no badge.
 * @param {Entry} entry
 * @param {Decision} decision
 * @returns {{ label: string, reasons: string[] } | undefined}
 */
export function wordingOf({ verdict, comment }, { spam, by, phrase = "" }) {
  const author = comment.author ?? "";
  if (by === "correction") {
    return { label: t(spam ? "markedSpam" : "markedHam"), reasons: [t("reasonCorrection")] };
  }
  if (by === "phrase") return { label: t("markBlockedPhrase"), reasons: [t("reasonPhrase", phrase)] };
  if (by === "author" && spam) return { label: t("markBlocked"), reasons: [t("reasonBlocked", author)] };
  if (by === "author" && verdict?.spam)
    return { label: t("markAllowed"), reasons: [t("reasonAllowed", author)] };
  if (!spam) return undefined;
  const label = t(`kind_${verdict?.kind}`) || t("kind_other");
  return { label, reasons: verdict?.reasons?.map(({ text }) => text) ?? [] };
}

/**
 * The one button that reverses the decision.
 * @param {Entry} entry
 * @param {Decision} decision
 * @param {Controls} controls
 */
function mainButton(entry, { spam, by }, { correct, keepOpen }) {
  const { author = "" } = entry.comment;
  /** @type {[string, () => void]} */
  let choice = [t(spam ? "actionNotSpam" : "actionSpam"), () => correct(entry, spam ? "ham" : "spam")];
  if (by === "correction") choice = [t("actionUndo"), () => correct(entry, undefined)];
  if (by === "author" && (spam || entry.verdict?.spam)) {
    choice = [t("actionUndo"), () => setListEntry("authors", author, undefined)];
  }
  return action(...choice, keepOpen, "winnow-action winnow-main");
}

/**
 * @param {string} label
 * @param {() => void} act
 * @param {() => void} keepOpen
 */
function action(label, act, keepOpen, className = "winnow-action") {
  const onClick = () => {
    keepOpen();
    act();
  };
  return button(label, onClick, { class: className });
}

/**
 * @param {Entry} entry
 * @param {Decision} decision
 * @param {Controls} controls
 */
function cardActions({ comment: { author } }, { spam, by }, { keepOpen, findMenu }) {
  const actions = [];
  if (author && !(by === "author" && !spam)) {
    actions.push(action(t("actionAllow"), () => setListEntry("authors", author, "allow"), keepOpen));
  }
  if (author && spam && by !== "author") {
    actions.push(action(t("actionBlock"), () => setListEntry("authors", author, "block"), keepOpen));
  }
  // YouTube hides its menu from people who are signed out.
  const menu = /** @type {HTMLElement | undefined} */ (findMenu());
  if (spam && menu && !menu.closest("[hidden]"))
    actions.push(action(t("actionReport"), () => menu.click(), keepOpen));
  return actions;
}

/**
 * All that Winnow adds to one comment.
 * @param {Entry} entry
 * @param {Decision} decision
 * @param {Controls} controls
 */
export function buildMark(entry, decision, controls) {
  const wording = wordingOf(entry, decision);
  const isQuiet = !wording && !entry.notice;
  const mark = element("span", { class: isQuiet ? "winnow-mark winnow-quiet" : "winnow-mark" });
  // A click on a comment means something to the site.
  mark.addEventListener("click", (event) => event.stopPropagation());
  if (wording) {
    const badge = element(
      "button",
      {
        type: "button",
        class: "winnow-badge",
        "aria-description": ["Winnow", ...wording.reasons].join(". "),
      },
      wording.label,
    );
    mark.append(withCard(badge, wording.reasons, () => cardActions(entry, decision, controls)));
  }
  if (decision.spam) {
    mark.append(
      element("span", { class: "winnow-folded winnow-author" }, entry.comment.author ?? ""),
      button(t("actionShow"), controls.keepOpen, { class: "winnow-folded winnow-action" }),
    );
  }
  mark.append(mainButton(entry, decision, controls));
  if (entry.notice) mark.append(element("span", { role: "alert" }, entry.notice));
  return mark;
}
