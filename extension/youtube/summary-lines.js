/**
 * @import { Status } from "../common/status.js"
 * @import { Markup } from "./surfaces.js"
 */
import { button, element } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { describeStatus } from "../common/status-text.js";
import { find } from "./read-comment.js";

/**
 * Writing the same text again would wake every observer of the page, ours too.
 * @param {Element} target
 * @param {string} text
 */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** The line above each list of comments, with the switch that shows the spam whatever the mode. */
export class SummaryLines {
  /** @type {Map<Element, HTMLElement>} */
  #lineByRows = new Map();
  revealed = false;

  /**
   * @param {Markup} markup
   * @param {{ onToggle: () => void, flagged: () => Element[] }} painter
   * @param {AbortSignal} signal
   */
  constructor(markup, { onToggle, flagged }, signal) {
    this.markup = markup;
    this.onToggle = onToggle;
    this.flagged = flagged;
    signal.addEventListener("abort", () => {
      for (const line of this.#lineByRows.values()) line.remove();
    });
  }

  /** @param {Element} comment */
  addAbove(comment) {
    const rows = comment.closest(this.markup.rows);
    if (!rows || this.#lineByRows.has(rows)) return;
    const parts = [
      element("b", {}, "Winnow"),
      element("span"),
      button("", () => this.#reveal(!this.revealed), { class: "winnow-action" }),
      button(t("lineSelect"), () => this.#selectFlagged(), { class: "winnow-action" }),
    ];
    const className = this.markup.tight ? "winnow-line winnow-tight" : "winnow-line";
    this.#lineByRows.set(rows, element("div", { class: className }, ...parts));
  }

  /** @param {boolean} revealed */
  #reveal(revealed) {
    this.revealed = revealed;
    this.onToggle();
  }

  /** The site's own checkboxes on the flagged comments, where it has any. */
  #checkboxes() {
    const { checkbox } = this.markup;
    const boxes = checkbox ? this.flagged().flatMap((comment) => find(comment, checkbox) ?? []) : [];
    return /** @type {HTMLElement[]} */ (boxes);
  }

  #selectFlagged() {
    // Nobody should remove a comment that they cannot see.
    this.#reveal(true);
    for (const box of this.#checkboxes()) if (!box.hasAttribute("checked")) box.click();
  }

  /**
   * @param {Status} status
   * @param {string} mode
   */
  show(status, mode) {
    for (const [rows, line] of this.#lineByRows) {
      if (!rows.isConnected || status.state === "empty") {
        line.remove();
        if (!rows.isConnected) this.#lineByRows.delete(rows);
        continue;
      }
      if (line.parentNode !== rows.parentNode) rows.before(line);
      const [, summary, toggle, select] = line.children;
      setText(summary, describeStatus(status));
      setText(toggle, t(this.revealed ? `lineAgain_${mode}` : "lineReveal"));
      toggle.toggleAttribute("hidden", !status.spam);
      select.toggleAttribute("hidden", this.#checkboxes().length === 0);
    }
  }
}
