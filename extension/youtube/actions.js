/**
 * @import { Controls, Look } from "./mark.js"
 * @import { Entry } from "./section.js"
 */
import { button, element } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { setListEntry } from "../common/settings.js";

/** The list that each author was on before the last choice in this page, for Undo. @type {Map<string, string | undefined>} */
const listedBefore = new Map();

/** The buttons with which a person overrules the decision on one comment. */
export class Actions {
  /**
   * @param {Entry} entry
   * @param {Look} look
   * @param {Controls} controls
   */
  constructor(entry, look, controls) {
    this.entry = entry;
    this.author = entry.comment.author ?? "";
    this.look = look;
    this.controls = controls;
  }

  /** The one button that reverses the decision. */
  main() {
    const main = this.#reversal();
    main.classList.add("winnow-main");
    return main;
  }

  inCard() {
    if (!chrome.runtime?.id) return [element("span", {}, t("reloadPage"))];
    const { decision, wording, listed } = this.look;
    // Where room is short, a real comment's main button is not shown.
    const actions = wording ? [] : [this.#reversal()];
    if (this.author && wording && listed !== "allow") actions.push(this.#list("actionAllow", "allow"));
    if (this.author && listed !== "block") actions.push(this.#list("actionBlock", "block"));
    if (!wording && listed === "allow") actions.push(this.unlist(t("actionUnlist_allow")));
    // YouTube hides its menu from people who are signed out.
    const menu = /** @type {HTMLElement | undefined} */ (this.controls.findMenu());
    if (decision.spam && menu && !menu.closest("[hidden]")) {
      actions.push(this.#button(t("actionReport"), () => menu.click()));
    }
    return actions;
  }

  /** @param {string} label */
  unlist(label) {
    return this.#button(label, () => {
      setListEntry("authors", this.author, listedBefore.get(this.author));
      listedBefore.delete(this.author);
    });
  }

  #reversal() {
    const { decision, wording, saving } = this.look;
    if (saving && !saving.message) {
      // Not `disabled`, which would drop the keyboard's focus.
      return element(
        "button",
        { type: "button", class: "winnow-action", "aria-disabled": "true" },
        t("markSaving"),
      );
    }
    if (decision.by === "correction") return this.#correction("actionUndo", undefined);
    if (decision.by === "author" && wording) return this.unlist(t("actionUndo"));
    return decision.spam ? this.#correction("actionNotSpam", "ham") : this.#correction("actionSpam", "spam");
  }

  /**
   * @param {string} key
   * @param {"spam" | "ham" | undefined} label
   */
  #correction(key, label) {
    return this.#button(t(key), () => this.controls.correct(this.entry, label));
  }

  /**
   * @param {string} key
   * @param {"allow" | "block"} list
   */
  #list(key, list) {
    return this.#button(t(key), () => {
      listedBefore.set(this.author, this.look.listed);
      setListEntry("authors", this.author, list);
    });
  }

  /**
   * @param {string} label
   * @param {() => void} act
   */
  #button(label, act) {
    const onClick = () => {
      this.controls.setOpen(true);
      act();
    };
    return button(label, onClick, { class: "winnow-action" });
  }
}
