/**
 * How much a list's words must read like reviews, given what its markup and its page show.
 *
 * @import { Evidence } from "./verdict.js"
 * @typedef {object} PageContext
 * @property {boolean} asked the person has said that the page has reviews
 * @property {boolean} hasReviews its markup has proved another list
 * @property {boolean} mentionsReviews or ratings, anywhere
 * @property {boolean} hasOffer a price, or a button to buy
 * @property {boolean} isArticle it declares itself a post or a piece of news
 */
import { judge } from "./verdict.js";

/** At 0.5 the words do not tell, as in a language that the server does not know. */
export const NEEDED = {
  notAgainst: 0.3,
  neutral: 0.4,
  leaning: 0.5,
  clear: 0.62,
  certain: 0.78,
  never: Infinity,
};

/** @param {Evidence} has */
function isSomethingElse(has) {
  const isAverage = has.stars && has.average && !has.announced;
  const isListing =
    isAverage ||
    (has.price && !(has.date && has.announced)) ||
    (has.ratingCount && (has.average || has.linkedTitle || !has.date));
  const isTalk = has.forum || has.questions || has.conversation;
  const areLabels = has.fragments && !has.stars && !(has.namedReview && has.byline);
  return isListing || areLabels || isTalk || has.editorial || has.article || has.paragraphs;
}

/**
 * @param {Evidence} has
 * @param {PageContext} page
 */
function neededWithByline(has, page) {
  const isCalledReviews = has.headed || has.wordedVerdict || has.confirmed || has.namedNearby;
  const areComments = has.discussion && !has.headed && !has.wordedVerdict;
  // Comments under an article give opinions too, and teasers quote them.
  if (page.isArticle && areComments) return NEEDED.never;
  if (has.headline)
    return isCalledReviews && (has.votes || (has.name && (has.firstPerson || has.discussion)))
      ? NEEDED.clear
      : NEEDED.never;
  if (page.hasReviews || page.isArticle) return isCalledReviews ? NEEDED.clear : NEEDED.never;
  if (has.headed) return has.namedReview ? NEEDED.notAgainst : NEEDED.neutral;
  if ((isCalledReviews || has.stars) && !areComments) return NEEDED.leaning;
  if (isCalledReviews || has.quoted || page.mentionsReviews || page.hasOffer) return NEEDED.clear;
  return areComments ? NEEDED.certain : NEEDED.never;
}

/**
 * Without a byline they may be the sections of an editor's review, or a product's selling points.
 * @param {Evidence} has
 * @param {PageContext} page
 */
function neededWithoutByline(has, page) {
  if (page.hasReviews || page.isArticle || has.headline) return NEEDED.never;
  if (has.headed) return has.namedReview ? NEEDED.leaning : NEEDED.clear;
  return has.namedReview && has.firstPerson ? NEEDED.certain : NEEDED.never;
}

/**
 * @param {Evidence} has
 * @param {PageContext} page
 */
export function neededScore(has, page) {
  const isOther = isSomethingElse(has);
  const needed = isOther ? NEEDED.never : (has.byline ? neededWithByline : neededWithoutByline)(has, page);
  if (page.hasReviews) return needed;
  if (has.byline && judge(has)) return Math.min(needed, NEEDED.neutral);
  if (!page.asked) return needed;
  if (has.byline) return Math.min(needed, isOther ? NEEDED.certain : NEEDED.clear);
  const mayBeReviews = !page.isArticle && !has.fragments && (has.headed || !has.paragraphs);
  return mayBeReviews ? Math.min(needed, NEEDED.certain) : needed;
}
