/**
 * Pages show one review twice: as a highlight, in a dialog, as a carousel's clone, on a second page. Two people who wrote the
 * same words are two reviews.
 *
 * @import { Review } from "./index.js"
 */
import { openingOf } from "./json-ld.js";
import { SHORTEST_PROSE } from "./prose.js";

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
  // Side by side, two nameless people may well both write "Good" on one day.
  const isLoadedTwice = copy.text.length >= SHORTEST_PROSE;
  return (
    (isElsewhere || isLoadedTwice) &&
    withoutSpacing(copy.card.textContent) === withoutSpacing(original.card.textContent)
  );
}

/** @param {Review} review */
const isHiddenOrClone = ({ card }) =>
  Number(card.matches(CLONE) || card.closest("[hidden], [aria-hidden=true]") !== null);

/**
 * Whether most of a list quotes parts of longer reviews.
 * @param {Review[]} list
 * @param {Review[]} reviews
 */
function areExcerpts(list, reviews) {
  const others = reviews
    .filter(({ layout }) => layout !== list[0].layout)
    .map(({ text }) => withoutSpacing(text));
  const quoting = list
    .map(({ text }) => withoutSpacing(text))
    .filter((text) => others.some((other) => other !== text && other.includes(text)));
  return quoting.length * 2 > list.length;
}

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
  const lists = Map.groupBy(reviews, ({ layout }) => layout);
  for (const list of lists.size > 1 ? lists.values() : []) {
    if (list[0].foundBy === "words" && areExcerpts(list, reviews))
      for (const review of list) copies.add(review);
  }
  return reviews.filter((review) => !copies.has(review));
}
