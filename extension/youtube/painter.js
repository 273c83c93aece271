/**
 * @import { Settings } from "../common/settings-format.js"
 * @import { Status } from "../common/status.js"
 * @import { Decision } from "./decide.js"
 * @import { Correct } from "./mark.js"
 * @import { Entry } from "./section.js"
 * @import { Markup } from "./surfaces.js"
 */
import { decide } from "./decide.js";
import { buildMark, wordingOf } from "./mark.js";
import { tagSpam, untag, updateRowsAround } from "./mode-tags.js";
import { find } from "./read-comment.js";
import { SummaryLines } from "./summary-lines.js";
import { WorkQueue } from "./work-queue.js";

/** Puts decisions on the page as attributes and one mark per comment. The style sheets do the rest. */
export class Painter {
  /** @type {Map<Element, { entry: Entry, look: string, mark: HTMLElement, row?: Element }>} */
  #painted = new Map();
  /** @type {Set<Entry>} */
  #judged = new Set();
  /** @type {Set<Entry>} */
  #spam = new Set();
  /** Shown in every mode: just acted on, so that Undo stays in reach, or opened. @type {WeakSet<Entry>} */
  #open = new WeakSet();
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
    this.#lines = new SummaryLines(markup, () => repaint([...this.#spam]), signal);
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
    return isLinkedTo || this.#open.has(entry) ? "dim" : this.settings.mode;
  }

  /**
   * @param {Element} element
   * @param {Entry} entry
   * @param {Decision} decision
   */
  #paintElement(element, entry, decision) {
    const wording = wordingOf(entry, decision);
    const mode = decision.spam ? this.#modeOf(entry) : undefined;
    const look = JSON.stringify([decision, wording, entry.notice, mode]);
    const before = this.#painted.get(element);
    if (before?.entry === entry && before.look === look && before.mark.isConnected) return;
    const hadFocus = before?.mark.contains(document.activeElement);
    this.erase(element);

    const keepOpen = () => {
      this.#open.add(entry);
      this.paint(entry);
    };
    const findMenu = () => find(element, this.markup.menu);
    const mark = buildMark(entry, decision, { correct: this.correct, keepOpen, findMenu });
    (find(element, wording ? this.markup.badgeSlot : this.markup.buttonSlot) ?? element).append(mark);
    element.toggleAttribute("data-winnow-corner", mark.parentElement === element);
    element.setAttribute("data-winnow", decision.spam ? "spam" : "ham");
    const row = mode ? tagSpam(element, mark, mode, this.markup) : undefined;
    updateRowsAround(element);
    this.#painted.set(element, { entry, look, mark, row });
    if (hadFocus) /** @type {HTMLElement | null} */ (mark.querySelector(".winnow-main"))?.focus();
  }
}
