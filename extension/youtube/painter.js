/**
 * @import { Settings } from "../common/settings-format.js"
 * @import { Status } from "../common/status.js"
 * @import { Decision } from "./decide.js"
 * @import { Correct, Look } from "./mark.js"
 * @import { Entry } from "./section.js"
 * @import { Markup } from "./surfaces.js"
 */
import { fold } from "../common/settings-format.js";
import { decide } from "./decide.js";
import { buildMark, passFocus } from "./mark.js";
import { tagSpam, untag, updateRowsAround } from "./mode-tags.js";
import { find } from "./read-comment.js";
import { SummaryLines } from "./summary-lines.js";
import { wordingOf } from "./wording.js";
import { WorkQueue } from "./work-queue.js";

/** Puts decisions on the page as attributes and one mark per comment. The style sheets do the rest. */
export class Painter {
  /** @type {Map<Element, { entry: Entry, key: string, mark: HTMLElement, row?: Element }>} */
  #painted = new Map();
  /** @type {Set<Entry>} */
  #judged = new Set();
  /** @type {Set<Entry>} */
  #spam = new Set();
  /** Opened or closed by the person. Acting on one opens it, so that Undo stays in reach. @type {WeakMap<Entry, boolean>} */
  #isOpen = new WeakMap();
  #lines;

  /**
   * @param {Markup} markup
   * @param {Settings} settings
   * @param {{ correct: Correct, repaint: (entries: Entry[]) => void }} page
   * @param {AbortSignal} signal
   */
  constructor(markup, settings, { correct, repaint }, signal) {
    this.markup = markup;
    this.settings = settings;
    this.correct = correct;
    const actions = { onToggle: () => repaint([...this.#spam]), flagged: () => this.#flaggedElements() };
    this.#lines = new SummaryLines(markup, actions, signal);
    signal.addEventListener("abort", () => this.#eraseAll());
  }

  #eraseAll() {
    const finished = new AbortController();
    const queue = new WorkQueue(() => finished.abort(), finished.signal);
    for (const [element, { mark }] of this.#painted) {
      // The next page's painter may get to an element first.
      queue.add(() => mark.parentNode && this.erase(element));
    }
  }

  /** The creator's own comments are never offered for removal. */
  #flaggedElements() {
    const entries = [...this.#spam].filter((entry) => !entry.section.toSend(entry).by_creator);
    return entries.flatMap(({ elements }) => [...elements]);
  }

  /** @param {Settings} settings */
  applySettings(settings) {
    // Whoever picks a mode wants to see it at work.
    if (settings.mode !== this.settings.mode) {
      this.#lines.revealed = false;
      this.#isOpen = new WeakMap();
    }
    this.settings = settings;
  }

  get counts() {
    return { total: this.#judged.size, spam: this.#spam.size };
  }

  /** @param {Status} status */
  showSummary(status) {
    this.#lines.show(status, this.settings.mode);
  }

  /** @param {Entry} entry */
  paint(entry) {
    const decision = entry.elements.size > 0 ? decide(entry, this.settings) : undefined;
    this.#judged[decision ? "add" : "delete"](entry);
    this.#spam[decision?.spam ? "add" : "delete"](entry);
    for (const element of entry.elements) {
      this.#lines.addAbove(element);
      if (decision) this.#paintElement(element, entry, decision);
      else this.erase(element);
    }
  }

  /** @param {Element} element */
  erase(element) {
    const painted = this.#painted.get(element);
    this.#painted.delete(element);
    if (!element.hasAttribute("data-winnow")) return;
    element.removeAttribute("data-winnow");
    element.removeAttribute("data-winnow-corner");
    // Marks that we did not put there are left by an earlier Winnow, or came with a copied element.
    (painted?.mark ?? element.querySelector(".winnow-mark"))?.remove();
    untag(element, painted?.row, this.markup);
  }

  /** @param {Entry} entry */
  #modeOf(entry) {
    if (this.#lines.revealed) return "show";
    const isLinkedTo = new URLSearchParams(location.search).get("lc") === entry.comment.id;
    return (this.#isOpen.get(entry) ?? isLinkedTo) ? "dim" : this.settings.mode;
  }

  /**
   * @param {Element} element
   * @param {Entry} entry
   * @param {Decision} decision
   */
  #paintElement(element, entry, decision) {
    const mode = decision.spam ? this.#modeOf(entry) : undefined;
    /** @type {Look} */
    const look = {
      decision,
      wording: wordingOf(entry, decision),
      saving: entry.saving,
      listed: this.settings.authors.get(fold(entry.comment.author ?? "")),
      closesTo: mode === "dim" && this.settings.mode !== "dim" ? this.settings.mode : undefined,
    };
    const key = JSON.stringify([look, mode]);
    const before = this.#painted.get(element);
    if (before?.entry === entry && before.key === key && before.mark.isConnected) return;
    const focused = before?.mark.contains(document.activeElement) ? document.activeElement : null;
    this.erase(element);

    const mark = buildMark(entry, look, {
      correct: this.correct,
      setOpen: (isOpen) => {
        this.#isOpen.set(entry, isOpen);
        this.paint(entry);
      },
      findMenu: () => find(element, this.markup.menu),
    });
    const { badgeSlot, buttonSlot } = this.markup;
    // A corner has no room for the news of a correction.
    const slot = look.wording || (look.saving && !buttonSlot) ? badgeSlot : buttonSlot;
    (find(element, slot) ?? element).append(mark);
    if (mark.parentElement === element) element.setAttribute("data-winnow-corner", this.markup.corner ?? "");
    element.setAttribute("data-winnow", decision.spam ? "spam" : "ham");
    const row = mode ? tagSpam(element, mark, mode, this.markup) : undefined;
    updateRowsAround(element);
    this.#painted.set(element, { entry, key, mark, row });
    if (focused) passFocus(focused, mark);
  }
}
