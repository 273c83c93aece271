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
 * @typedef {object} Topic
 * @property {string} name
 * @property {number[]} positive_ids
 * @property {number[]} negative_ids
 * @property {{ text: string } | null} positive_quote
 * @property {{ text: string } | null} negative_quote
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

/** A new page's first reviews go ahead of the rest, so that badges show at once however long it is. */
export const FIRST_BATCH = 4;

/** @param {Review} review */
const toItem = ({ title, text, rating }) => ({ title, text, rating: rating?.value, rating_max: rating?.max });

/** @param {Review} review */
const contentOf = (review) => JSON.stringify(toItem(review));

/** Remembers the last answer by content, so that a page which only redraws its reviews costs no request. */
export class Analyst {
  /** @type {string[]} */
  #contents = [];
  /** @type {Analysis | undefined} */
  #analysis;

  /**
   * The analysis of exactly these reviews, if it is at hand.
   * @param {Review[]} reviews
   */
  recall(reviews) {
    const isSame = reviews.length === this.#contents.length;
    return isSame && reviews.every((review, id) => contentOf(review) === this.#contents[id])
      ? this.#analysis
      : undefined;
  }

  /**
   * The results that the last answer has for these reviews.
   * @param {Review[]} reviews
   * @returns {(Result | undefined)[]}
   */
  recallResults(reviews) {
    const known = new Map(this.#contents.map((content, id) => [content, this.#analysis?.results[id]]));
    return reviews.map((review) => {
      const result = known.get(contentOf(review));
      return result && { ...result, duplicate_of: null };
    });
  }

  /**
   * @param {Review[]} reviews
   * @returns {Promise<Analysis>}
   */
  async analyse(reviews) {
    const analysis = await askServer("reviews", {
      reviews: reviews.map((review, id) => ({ id, ...toItem(review) })),
    });
    this.#contents = reviews.map(contentOf);
    this.#analysis = analysis;
    return analysis;
  }
}
