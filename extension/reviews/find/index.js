/**
 * @import { MappedText } from "../text.js"
 * @import { Rating } from "./rating.js"
 *
 * @typedef {object} Found
 * @property {Element} card the whole review, with its author and buttons
 * @property {Element} body the smallest element that holds its words
 * @property {string} [title]
 * @property {Rating} [rating]
 * @property {string} layout the same for all reviews of one list
 * @property {"row" | "markup" | "words"} foundBy
 * @property {boolean} [isOfShop] by its site's row
 *
 * @typedef {Found & MappedText} Review
 *
 * @typedef {object} Search
 * @property {string[][]} samples texts of each list that its words must decide
 * @property {(scoreOf: (sample: string[]) => number | undefined) => Review[]} reviews
 */
import { withoutCopies } from "./copies.js";
import { searchAnySite } from "./general.js";
import { findByLayouts } from "./known.js";
import { rowOf } from "./sites.js";

/**
 * The reviews on a page: by its site's selectors while they match, and otherwise by markup and words.
 * @param {Document} page
 * @param {string} host
 * @param {boolean} [asked] whether the person has said that the page has reviews
 * @returns {Search}
 */
export function searchPage(page, host, asked = false) {
  const known = withoutCopies(findByLayouts(page, rowOf(host)?.layouts ?? []));
  if (known.length > 0) return { samples: [], reviews: () => known };
  const { samples, reviews } = searchAnySite(page, asked);
  return { samples, reviews: (scoreOf) => withoutCopies(reviews(scoreOf)) };
}
