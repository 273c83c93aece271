/**
 * The summary above the reviews, and its filter. It is part of the page's flow, so it covers nothing.
 *
 * @import { Analysis } from "../analysis.js"
 * @import { Review } from "../find/index.js"
 * @import { Choice } from "./summary.js"
 */
import { button, element } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { renderDiscounts } from "./discounts.js";
import { showAll, showOnly } from "./filter.js";
import { findPanelPlace } from "./places.js";
import { schemeAround } from "./scheme.js";
import { shadowHost } from "./styles.js";
import { choicesOf, renderSummary } from "./summary.js";

/** In a smaller frame, the open panel would leave no room for the reviews. */
const LOWEST_ROOMY_FRAME = 500;

export class Panel {
  #headline = element("span", { class: "headline", role: "status" });
  #content = element("div", { class: "content" });
  #footnote = element("p", { class: "footnote" });
  #showAll = button(t("reviewShowAll"), () => this.#choose(this.#chosen), { class: "all", hidden: "" });
  #details = element(
    "details",
    window === window.top || innerHeight >= LOWEST_ROOMY_FRAME ? { open: "" } : {},
    element("summary", {}, element("b", {}, "Winnow"), this.#headline),
    this.#content,
    this.#footnote,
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
   * @param {number} shopReviews how many are left out, as being about the shop
   */
  showSummary(reviews, analysis, shopReviews) {
    this.#place(reviews);
    this.#footnote.textContent = shopReviews > 0 ? t("reviewShopLeftOut", shopReviews) : "";
    if (analysis !== this.#analysis) {
      const focused = this.#content.querySelector(":focus")?.getAttribute("data-choice") ?? undefined;
      this.#analysis = analysis;
      this.#choices = choicesOf(analysis);
      this.#content.replaceChildren(
        ...renderSummary(analysis.summary, reviews),
        ...renderDiscounts(analysis.summary, reviews),
      );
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
    this.#choices = new Map();
    this.#content.replaceChildren();
    this.#footnote.textContent = "";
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
    const cards = this.#reviews.map(({ card }) => card);
    if (choice)
      showOnly(
        cards,
        cards.filter((_, id) => kept.has(id)),
      );
    else showAll();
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
