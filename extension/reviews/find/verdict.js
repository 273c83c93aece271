/**
 * Whether a list of cards holds reviews. Listings have stars too, and comments have dates and prose.
 *
 * @import { Card } from "./evidence.js"
 * @typedef {ReturnType<typeof observe>} Observed
 * @typedef {"sure" | "likely" | undefined} Verdict "likely" counts only on a page without a sure list.
 */
import { observe } from "./evidence.js";

const MOST_PASSAGES_OF_LONE_REVIEW = 30;

/**
 * With stars, the danger is a listing of products, films or articles.
 * @param {Observed} seen
 */
function areRatedReviews(seen) {
  if (seen.confirmed) return !(seen.counted && seen.averaged);
  if (seen.counted) return seen.dated && seen.named && !seen.averaged && !seen.headlined;
  if (seen.averaged) return seen.dated && seen.announced && (seen.bodyNamed || !seen.linked);
  const areTeasers =
    seen.headlined && !(seen.announced && (seen.bodyNamed || seen.votable || !seen.pictured));
  if (areTeasers && !seen.personal) return false;
  if (seen.priced) return seen.dated && seen.announced;
  const hasWriter = seen.personal || seen.signed || seen.bodyNamed || seen.talk;
  if (seen.dated) return hasWriter || seen.announced || !seen.linked;
  return seen.announced ? hasWriter || !seen.linked : seen.personal && seen.signed;
}

/**
 * Without stars, the danger is comments, questions and teasers.
 * @param {Observed} seen
 * @returns {Verdict}
 */
function judgeUnrated(seen) {
  if (seen.questions || seen.counted) return undefined;
  if (seen.confirmed) return "sure";
  if (!seen.announced || seen.priced || (seen.headlined && !seen.bodyNamed)) return undefined;
  if (seen.talk && !(seen.scored && seen.namedNearby)) return undefined;
  if (seen.named && seen.scored && seen.dated) return "sure";
  const hasWriter = seen.personal || seen.signed || seen.votable || seen.scored || seen.namedNearby;
  return (seen.dated && hasWriter) || (seen.named && seen.signed) ? "likely" : undefined;
}

/**
 * A review that stands alone has no list to vouch for it, and an editor's verdict looks much the same.
 * @param {Card} card
 * @param {Observed} seen
 */
function isLoneReview(card, seen) {
  const isArticle = card.element.querySelector("h1") || card.passages.length > MOST_PASSAGES_OF_LONE_REVIEW;
  const isOwnRating = seen.starred && !seen.averaged && !seen.counted && !seen.priced;
  const isCalledReview = seen.named || (seen.announced && seen.personal && !seen.linked);
  return isOwnRating && !isArticle && (seen.confirmed || (isCalledReview && seen.dated));
}

/**
 * @param {Card[]} cards those of one list that have a body
 * @returns {Verdict}
 */
export function judge(cards) {
  const seen = observe(cards);
  if (seen.forum && !(seen.starred && seen.named)) return undefined;
  if (seen.editorial && !seen.confirmed) return undefined;
  if (seen.priced && seen.headlined && !seen.announced) return undefined;
  if (cards.length === 1) return isLoneReview(cards[0], seen) ? "likely" : undefined;
  if (seen.starred) return areRatedReviews(seen) ? "sure" : undefined;
  return judgeUnrated(seen);
}
