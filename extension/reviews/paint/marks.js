/**
 * What each review gets in the page: `data-winnow`, a badge, and tints on its clearest sentences.
 *
 * @import { Result } from "../analysis.js"
 * @import { Review } from "../find/index.js"
 * @typedef {{ review: Review, look: string, badge: HTMLElement, tints: [Highlight, Range][] }} Mark
 */
import { rangesOf } from "../text.js";
import { createBadge } from "./badge.js";
import { findBadgePlace } from "./places.js";
import { schemeAround } from "./scheme.js";
import { stylePageAround } from "./styles.js";

const CLEAR_POLARITY = 0.6;

const praise = new Highlight();
const complaint = new Highlight();

/**
 * @param {Review} review
 * @param {Result} result
 * @returns {Mark["tints"]}
 */
function tintsOf(review, result) {
  const clear = result.sentences.filter(({ polarity }) => Math.abs(polarity) >= CLEAR_POLARITY);
  return rangesOf(review, clear).map((range, index) => [
    clear[index].polarity > 0 ? praise : complaint,
    range,
  ]);
}

/**
 * @param {Mark} mark
 * @param {Review} review
 */
function isIntact({ review: marked, badge, tints }, review) {
  const hasSameNodes =
    marked.text === review.text && marked.runs.every((run, index) => run.node === review.runs[index]?.node);
  // Moving or rewriting a text node collapses the ranges in it.
  return (
    hasSameNodes &&
    badge.isConnected &&
    review.body.hasAttribute("data-winnow") &&
    !tints.some(([, range]) => range.collapsed)
  );
}

export class Marks {
  /** @type {Map<Element, Mark>} */
  #byBody = new Map();

  /**
   * Mark the reviews that have a result, and no others. Marks that are still right are left alone.
   * @param {Review[]} reviews
   * @param {(Result | undefined)[]} results
   */
  show(reviews, results) {
    const outdated = new Map(this.#byBody);
    const additions = [];
    // Marks are drawn again when the theme changes.
    const scheme = reviews[0] && schemeAround(reviews[0].body);
    for (const [id, review] of reviews.entries()) {
      const result = results[id];
      if (!result || !review.body.isConnected) continue;
      const look = JSON.stringify([{ ...result, id: null }, review.rating, scheme]);
      const mark = this.#byBody.get(review.body);
      if (mark?.look === look && isIntact(mark, review)) outdated.delete(review.body);
      else additions.push({ review, result, look });
    }
    for (const mark of outdated.values()) this.#remove(mark);

    const places = additions.map(({ review }) => findBadgePlace(review));
    for (const [index, { review, result, look }] of additions.entries()) {
      const badge = createBadge(review, result, reviews[result.duplicate_of ?? -1]?.card);
      places[index](badge);
      this.#add({ review, look, badge, tints: tintsOf(review, result) });
      review.body.setAttribute("data-winnow", result.sentiment);
    }
  }

  /** @param {Mark} mark */
  #add(mark) {
    stylePageAround(mark.review.body);
    CSS.highlights.set("winnow-positive", praise);
    CSS.highlights.set("winnow-negative", complaint);
    for (const [highlight, range] of mark.tints) highlight.add(range);
    this.#byBody.set(mark.review.body, mark);
  }

  /** @param {Mark} mark */
  #remove({ review, badge, tints }) {
    for (const [highlight, range] of tints) highlight.delete(range);
    badge.remove();
    review.body.removeAttribute("data-winnow");
    this.#byBody.delete(review.body);
  }
}
