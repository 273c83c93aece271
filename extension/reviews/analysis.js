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
 * @typedef {object} Summary
 * @property {Record<Sentiment, number>} counts
 * @property {number | null} stars
 * @property {number | null} stars_given
 * @property {Topic[]} topics
 *
 * @typedef {{ results: Result[], summary: Summary }} Analysis
 */
import { askServer } from "../common/server.js";

const FIRST_BATCH = 4;

/** @param {Review} review */
const toItem = ({ title, text, rating }) => ({ title, text, rating: rating?.value, rating_max: rating?.max });

/** @param {Review} review */
const contentOf = (review) => JSON.stringify(toItem(review));

/**
 * @param {Review[]} reviews
 * @returns {Promise<Analysis>}
 */
const ask = (reviews) =>
  askServer("reviews", { reviews: reviews.map((review, id) => ({ id, ...toItem(review) })) });

/** Remembers the last answer by content, so that a page which only redraws its reviews costs no request. */
export class AnalysisCache {
  /** @type {Map<string, Result>} */
  #results = new Map();
  /** @type {{ contents: string, analysis: Analysis } | undefined} */
  #last;

  /**
   * The analysis of exactly these reviews, if it is at hand.
   * @param {Review[]} reviews
   */
  recall(reviews) {
    return reviews.map(contentOf).join() === this.#last?.contents ? this.#last.analysis : undefined;
  }

  /**
   * What is known of each review on its own.
   * @param {Review[]} reviews
   */
  recallResults(reviews) {
    return reviews.map((review) => this.#results.get(contentOf(review)));
  }

  /**
   * The summary needs every review, which takes longer. So the first of a long page, or the few that it has
   * just added, go ahead and get their badges at once.
   * @param {Review[]} reviews
   */
  async analyseAhead(reviews) {
    const fresh = reviews.filter((review) => !this.#results.has(contentOf(review)));
    if (fresh.length === 0 || reviews.length <= 2 * FIRST_BATCH) return;
    const batch = 2 * fresh.length > reviews.length ? fresh.slice(0, FIRST_BATCH) : fresh;
    this.#remember(batch, await ask(batch));
  }

  /** @param {Review[]} reviews */
  async analyse(reviews) {
    const analysis = await ask(reviews);
    this.#results.clear();
    this.#remember(reviews, analysis);
    this.#last = { contents: reviews.map(contentOf).join(), analysis };
    return analysis;
  }

  /**
   * @param {Review[]} reviews
   * @param {Analysis} analysis
   */
  #remember(reviews, { results }) {
    for (const [id, result] of results.entries()) {
      // What a review repeats depends on the list that it is in.
      this.#results.set(contentOf(reviews[id]), { ...result, duplicate_of: null });
    }
  }
}
