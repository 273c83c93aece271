/**
 * The server's view of a page's reviews. A review's id is its place in the list.
 *
 * @import { Review } from "./find/index.js"
 * @typedef {"negative" | "neutral" | "positive"} Sentiment
 *
 * @typedef {object} Result
 * @property {Sentiment} sentiment
 * @property {number} stars
 * @property {{ start: number, end: number, polarity: number }[]} sentences
 * @property {boolean} mismatch
 * @property {number | null} duplicate_of
 *
 * @typedef {{ review_id: number, text: string }} Quote
 *
 * @typedef {object} Topic
 * @property {string} name
 * @property {number[]} positive_ids
 * @property {number[]} negative_ids
 * @property {Quote | null} positive_quote
 * @property {Quote | null} negative_quote
 *
 * @typedef {{ text: string, review_ids: number[], quote: Quote | null }} Discount
 *
 * @typedef {object} Summary
 * @property {Record<Sentiment, number>} counts
 * @property {number | null} stars
 * @property {number | null} stars_given
 * @property {number | null} stars_given_undiscounted
 * @property {Topic[]} topics
 * @property {Discount[]} discounts
 *
 * @typedef {{ results: Result[], summary: Summary }} Analysis
 */
import { askServer } from "../common/server.js";
import { bylineOf } from "./find/byline.js";

const FIRST_BATCH = 4;
/** The server's limit for one request. */
const MOST_REVIEWS = 5000;

/** @param {Review} review */
const toItem = ({ card, title, text, rating }) => ({
  title,
  text,
  rating: rating?.value,
  rating_max: rating?.max,
  ...bylineOf(card),
});

/** @param {Review} review */
const contentOf = (review) => JSON.stringify(toItem(review));

/** Remembers answers by content, so that a page which only redraws its reviews costs no request. */
export class AnalysisCache {
  /** @type {Map<string, Result>} */
  #results = new Map();
  /** @type {{ contents: string, analysis: Analysis } | undefined} */
  #last;
  #onSlow;
  #signal;

  /**
   * @param {() => void} onSlow
   * @param {AbortSignal} signal
   */
  constructor(onSlow, signal) {
    this.#onSlow = onSlow;
    this.#signal = signal;
  }

  /**
   * What is known of each review on its own.
   * @param {Review[]} reviews
   */
  recallResults(reviews) {
    return reviews.map((review) => this.#results.get(contentOf(review)));
  }

  /** @param {Review[]} reviews */
  keepOnly(reviews) {
    const contents = new Set(reviews.map(contentOf));
    for (const content of this.#results.keys()) if (!contents.has(content)) this.#results.delete(content);
  }

  /**
   * The summary needs every review, which takes longer. So the first of a long page, or the few that it has
   * just added, go ahead and get their badges at once.
   * @param {Review[]} reviews
   * @returns {Promise<boolean>} whether any went ahead
   */
  async analyseAhead(reviews) {
    const fresh = this.#unknownAmong(reviews.slice(0, MOST_REVIEWS));
    if (fresh.length === 0 || reviews.length <= 2 * FIRST_BATCH) return false;
    await this.#ask(2 * fresh.length > reviews.length ? fresh.slice(0, FIRST_BATCH) : fresh);
    return true;
  }

  /** For reviews that need a mark and no summary. @param {Review[]} reviews */
  async analyseNew(reviews) {
    const fresh = this.#unknownAmong(reviews);
    if (fresh.length > 0) await this.#ask(fresh);
  }

  /** @param {Review[]} reviews */
  async analyse(reviews) {
    const contents = reviews.map(contentOf).join();
    if (this.#last?.contents !== contents) this.#last = { contents, analysis: await this.#ask(reviews) };
    return this.#last.analysis;
  }

  /** @param {Review[]} reviews */
  #unknownAmong(reviews) {
    return reviews.filter((review) => !this.#results.has(contentOf(review)));
  }

  /** @param {Review[]} reviews */
  async #ask(reviews) {
    const items = reviews.map((review, id) => ({ id, ...toItem(review) }));
    /** @type {Analysis} */
    const analysis = await askServer("reviews", { reviews: items }, this.#onSlow);
    this.#signal.throwIfAborted();
    for (const [id, result] of analysis.results.entries()) {
      // What a review repeats depends on the list that it is in.
      this.#results.set(contentOf(reviews[id]), { ...result, duplicate_of: null });
    }
    return analysis;
  }
}
