/**
 * Pages show one review twice: as a highlight, in a dialog, as a carousel's clone. Two people who wrote the
 * same words are two reviews.
 *
 * @import { Review } from "./index.js"
 */
import { openingOf } from "./json-ld.js";

const CLONE = "[class*=clone], [class*=duplicate], [aria-hidden=true], [inert]";

/** @param {string | null} text */
const withoutSpacing = (text) => text?.replace(/[\s.…"“”]+/g, "") ?? "";

/**
 * @param {Review} copy
 * @param {Review} original
 */
function isCopy(copy, original) {
  if (copy.layout !== original.layout)
    return withoutSpacing(original.text).startsWith(withoutSpacing(copy.text).slice(0, -3));
  const isElsewhere = copy.card.parentNode !== original.card.parentNode || copy.card.matches(CLONE);
  return isElsewhere && withoutSpacing(copy.card.textContent) === withoutSpacing(original.card.textContent);
}

/** @param {Review} review */
const isHiddenOrClone = ({ card }) =>
  Number(card.matches(CLONE) || card.closest("[hidden], [aria-hidden=true]") !== null);

/**
 * Each review once, as its fullest copy.
 * @param {Review[]} reviews
 */
export function withoutCopies(reviews) {
  const copies = new Set();
  for (const alike of Map.groupBy(reviews, (review) => openingOf(review.text)).values()) {
    if (alike.length === 1) continue;
    const ranked = alike.toSorted(
      (a, b) => b.text.length - a.text.length || isHiddenOrClone(a) - isHiddenOrClone(b),
    );
    for (const [index, review] of ranked.entries()) {
      if (ranked.slice(0, Math.min(index, 20)).some((better) => isCopy(review, better))) copies.add(review);
    }
  }
  return reviews.filter((review) => !copies.has(review));
}
