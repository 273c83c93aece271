/**
 * The summary above the reviews, and its filter. It is part of the page's flow, so it covers nothing.
 *
 * @import { Analysis } from "../analysis.js"
 * @import { Review } from "../find/index.js"
 * @import { Choice } from "./summary.js"
 */
import { button, element } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { findPanelPlace, withWrappers } from "./places.js";
import { schemeAround, shadowHost, stylePageAround } from "./styles.js";
import { choicesOf, renderSummary } from "./summary.js";

export class Panel {
  #headline = element("span", { class: "headline", role: "status" });
  #content = element("div", { class: "content" });
  #showAll = button(t("reviewShowAll"), () => this.#choose(this.#chosen), { class: "all", hidden: "" });
  #details = element(
    "details",
    { open: "" },
    element("summary", {}, element("b", {}, "Winnow"), this.#headline),
    this.#content,
  );
  #host = shadowHost(
    "panel",
    element("section", { "aria-label": t("reviewPanel") }, this.#details, this.#showAll),
  );

  /** @type {Review[]} */
  #reviews = [];
  /** @type {Analysis | undefined} */
  #analysis;
  /** @type {Map<string, Choice>} */
  #choices = new Map();
  /** @type {string | undefined} */
  #chosen;
  /** @type {Element[]} */
  #hidden = [];
  #path = "";

  constructor() {
    this.#content.addEventListener("click", ({ target }) => {
      const key = /** @type {Element} */ (target).closest("button")?.dataset.choice;
      if (key) this.#choose(key);
    });
  }

  /**
   * @param {Review[]} reviews
   * @param {Analysis} analysis
   */
  showSummary(reviews, analysis) {
    this.#place(reviews);
    if (analysis !== this.#analysis) {
      const focused = this.#content.querySelector(":focus")?.getAttribute("data-choice") ?? undefined;
      this.#analysis = analysis;
      this.#choices = choicesOf(analysis);
      this.#content.replaceChildren(...renderSummary(analysis.summary, reviews));
      this.#buttonOf(focused)?.focus({ preventScroll: true });
    }
    if (!this.#buttonOf(this.#chosen)) this.#chosen = undefined;
    this.#applyFilter();
  }

  /**
   * Say why there is no summary. A page that never had reviews gets no panel; the toolbar speaks for it.
   * @param {Review[]} reviews
   * @param {string} message
   */
  showMessage(reviews, message) {
    if (reviews.length > 0) this.#place(reviews);
    else if (location.pathname !== this.#path) this.#host.remove();
    this.#clear();
    this.#headline.textContent = message;
  }

  remove() {
    this.#clear();
    this.#host.remove();
  }

  #clear() {
    this.#analysis = undefined;
    this.#chosen = undefined;
    this.#content.replaceChildren();
    this.#applyFilter();
  }

  /** @param {Review[]} reviews */
  #place(reviews) {
    const [{ card, body }] = reviews;
    const isInPlace = this.#host.isConnected && card === this.#reviews[0]?.card;
    this.#reviews = reviews;
    this.#path = location.pathname;
    this.#host.style.colorScheme = schemeAround(body);
    if (isInPlace || !card.isConnected) return;
    const next = findPanelPlace(reviews);
    this.#host.slot = next.slot;
    if (next.previousElementSibling !== this.#host) next.before(this.#host);
  }

  /** @param {string | undefined} key */
  #buttonOf(key) {
    return [...this.#content.querySelectorAll("button")].find(
      (choice) => choice.dataset.choice === key && !choice.disabled,
    );
  }

  /** @param {string | undefined} key */
  #choose(key) {
    this.#chosen = key === this.#chosen ? undefined : key;
    this.#applyFilter();
    this.#buttonOf(key)?.focus({ preventScroll: true });
  }

  #applyFilter() {
    const choice = this.#choices.get(this.#chosen ?? "");
    const kept = new Set(choice?.ids);
    for (const wrapper of this.#hidden) wrapper.removeAttribute("data-winnow-hidden");
    this.#hidden = this.#reviews
      .filter((_, id) => choice && !kept.has(id))
      .map(({ card }) => withWrappers(card));
    for (const wrapper of this.#hidden) {
      stylePageAround(wrapper);
      wrapper.setAttribute("data-winnow-hidden", "");
    }
    for (const option of this.#content.querySelectorAll("button")) {
      option.setAttribute("aria-pressed", String(option.dataset.choice === this.#chosen));
    }
    this.#showAll.hidden = !choice;
    const total = this.#analysis?.results.length ?? 0;
    const headline = choice
      ? t("reviewFiltered", kept.size, total, choice.label)
      : t(total === 1 ? "reviewCoversOne" : "reviewCovers", total);
    // Screen readers announce every write.
    if (this.#analysis && headline !== this.#headline.textContent) this.#headline.textContent = headline;
  }
}
