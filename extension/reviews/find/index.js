/**
 * @import { Piece, MappedText } from "../text.js"
 * @import { Rating } from "./rating.js"
 *
 * @typedef {object} Found
 * @property {Element} card the whole review, with its author and buttons
 * @property {Element} body the smallest element that holds its words
 * @property {Piece[]} pieces
 * @property {string} [title]
 * @property {Rating} [rating]
 * @property {string} layout the same for all reviews of one list
 *
 * @typedef {Found & MappedText} Review
 */
import { read } from "../text.js";
import { withoutCopies } from "./copies.js";
import { findByStructure } from "./general.js";
import { findByLayouts } from "./known.js";
import { SITES } from "./sites.js";

const REVIEW_CARDS = "[itemprop=review], [data-review-id]";
/** A smaller frame holds only a shop's seal, with its average rating. */
const TALLEST_SEAL = 250;
const FRAMED_WIDGET = "iframe:is([id*=review i]:not([id*=preview i]), [title*=reviews i])";

/** @param {string} host */
const layoutsOf = (host) => SITES.find((site) => site.host.test(host))?.layouts ?? [];

/** @param {Found[]} found */
function readAll(found) {
  return withoutCopies(
    found.map((review) => ({ ...review, ...read(review.pieces) })).filter(({ text }) => text),
  );
}

/**
 * The reviews on a page: by its site's selectors while they match, and otherwise by structure.
 * @param {Document} page
 * @param {string} host
 * @returns {Review[]}
 */
export function findReviews(page, host) {
  const known = readAll(findByLayouts(page, layoutsOf(host)));
  return known.length > 0 ? known : readAll(findByStructure(page));
}

/**
 * For a page where none were found: whether it shows reviews all the same.
 * @param {Document} page
 * @param {string} host
 */
export function hasUnreadReviews(page, host) {
  const selectors = [REVIEW_CARDS, ...layoutsOf(host).map((layout) => layout.card)];
  const cards = [...page.querySelectorAll(selectors.join())];
  const frames = [...page.querySelectorAll(FRAMED_WIDGET)];
  const isLarge = (/** @type {Element} */ frame) => frame.clientHeight > TALLEST_SEAL;
  return cards.some((card) => card.textContent.trim().length > 200) || frames.some(isLarge);
}
