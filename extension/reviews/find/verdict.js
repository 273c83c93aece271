/**
 * Whether a list of cards holds reviews. Listings have stars too, and comments have dates and prose.
 *
 * @typedef {object} Evidence What most cards of a list show. From `average` on, it speaks against reviews.
 * @property {boolean} single the list has one card
 * @property {boolean} namedReview the markup calls the card, or a part around its text, a review
 * @property {boolean} namedNearby that, or it calls the list's wrapper so
 * @property {boolean} announced that, or the heading above says "Reviews"
 * @property {boolean} headed the heading, or other short text just above, says "Reviews"
 * @property {boolean} wordedVerdict "recommends", "thumbs down"
 * @property {boolean} quoted the texts stand in quotation marks
 * @property {boolean} name something short beside the text, which differs between cards
 * @property {boolean} byline a name, date, stars or verdict
 * @property {boolean} confirmed a "verified purchase" label, or the page's JSON-LD has the text as a review
 * @property {boolean} stars something that can only be a rating
 * @property {boolean} score stars, or a number that may be a rating
 * @property {boolean} date
 * @property {boolean} author
 * @property {boolean} votes a button, or "Helpful?"
 * @property {boolean} firstPerson
 * @property {boolean} namedBody a class such as "review-text"
 * @property {boolean} average a rating such as 4.3
 * @property {boolean} ratingCount "(120)" after the stars
 * @property {boolean} price or a button to buy
 * @property {boolean} linkedTitle
 * @property {boolean} headline a linked title that is too long for a name
 * @property {boolean} editorial titles such as "1. The best" or "Acme kettle review"
 * @property {boolean} article one card has the page's main heading, or is alone and very long
 * @property {boolean} fragments no card has a whole sentence
 * @property {boolean} paragraphs the cards are plain paragraphs
 * @property {boolean} conversation the heading says so, or "Replies to"
 * @property {boolean} picture
 * @property {boolean} forum
 * @property {boolean} questions
 * @property {boolean} discussion the markup calls them comments or posts
 *
 * @typedef {"sure" | "likely" | undefined} Verdict "likely" needs words that agree, unless it is a single review.
 */

/**
 * With stars, the danger is a listing of products, films or articles.
 * @param {Evidence} has
 */
function areRatedReviews(has) {
  if (has.confirmed) return !(has.ratingCount && has.average);
  if (has.ratingCount) return has.date && has.namedReview && !has.average && !has.headline;
  if (has.average) return has.date && has.announced && (has.namedBody || !has.linkedTitle);
  const areTeasers = has.headline && !(has.announced && (has.namedBody || has.votes || !has.picture));
  if (areTeasers && !has.firstPerson) return false;
  if (has.price) return has.date && has.announced;
  const hasWriter = has.firstPerson || has.author || has.namedBody || has.discussion;
  if (has.date) return hasWriter || has.announced || !has.linkedTitle;
  return has.announced ? hasWriter || !has.linkedTitle : has.firstPerson && has.author;
}

/**
 * Without stars, the danger is comments, questions and teasers.
 * @param {Evidence} has
 * @returns {Verdict}
 */
function judgeUnrated(has) {
  if (has.questions || has.ratingCount) return undefined;
  if (has.confirmed) return "sure";
  if (!has.announced || has.price || (has.headline && !has.namedBody)) return undefined;
  if (has.discussion && !(has.score && has.namedNearby)) return undefined;
  if (has.namedReview && has.score && has.date) return "sure";
  const hasWriter = has.firstPerson || has.author || has.votes || has.score || has.namedNearby;
  return (has.date && hasWriter) || (has.namedReview && has.author) ? "likely" : undefined;
}

/**
 * A review that stands alone has no list to vouch for it, and an editor's verdict looks much the same.
 * @param {Evidence} has
 */
function isSingleReview(has) {
  const isOwnRating = has.stars && !has.average && !has.ratingCount && !has.price;
  const isCalledReview = has.namedReview || (has.announced && has.firstPerson && !has.linkedTitle);
  return isOwnRating && !has.article && (has.confirmed || (isCalledReview && has.date));
}

/**
 * @param {Evidence} has
 * @returns {Verdict}
 */
export function judge(has) {
  if (has.forum && !(has.stars && has.namedReview)) return undefined;
  if (has.editorial && !has.confirmed) return undefined;
  if (has.price && has.headline && !has.announced) return undefined;
  if (has.single) return isSingleReview(has) ? "likely" : undefined;
  if (has.stars) return areRatedReviews(has) ? "sure" : undefined;
  return judgeUnrated(has);
}
