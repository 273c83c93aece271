/**
 * Whether a list of cards holds reviews. Listings have stars too, and comments have dates and prose.
 *
 * @import { Passage } from "./passages.js"
 * @import { Sign } from "./signs.js"
 * @typedef {object} Card
 * @property {Element} element
 * @property {Sign[]} signs
 * @property {Sign | undefined} stars the sign of its overall rating
 * @property {Passage[]} passages
 * @property {Passage[]} body
 * @property {boolean} isDeclared whether the page's JSON-LD has its text as a review
 */
import { lineage } from "../tree.js";
import { NAMED, nameOf } from "./names.js";
import { SAYS } from "./phrases.js";
import { TRUST } from "./rating.js";

const COUNT =
  /^\W*\(\s*\d[\d.,\s]*k?\+?\s*\)|^\W*\d[\d.,\s]*k?\+?\s*(\S+ )?(reviews|ratings|votes|avis|bewertungen|reseñas|opini|recensi|avalia|отзыв|件)/i;

/** @param {Card} card */
export const hasStars = ({ stars }) => TRUST[stars?.rating?.form ?? "unread"] > TRUST.number;

/** @type {(kind: Sign["kind"]) => (card: Card) => boolean} */
const hasSign = (kind) => (card) => card.signs.some((sign) => sign.kind === kind);

/** @type {(phrase: RegExp) => (card: Card) => boolean} */
const hasLabel = (phrase) => (card) =>
  card.passages.some(
    (passage) => passage.text.length < 40 && !card.body.includes(passage) && phrase.test(passage.text),
  );

/** A count after the stars makes them many people's average. @param {Card} card */
function hasCount({ stars, element }) {
  if (!stars) return false;
  for (const ancestor of lineage(stars.element, element).slice(0, 3)) {
    for (let next = ancestor === element ? null : ancestor.nextSibling; next; next = next.nextSibling) {
      const text = next.textContent?.trim().replace(/^\d[.,]\d\s+/, "");
      if (text && !/^\d([.,]\d)?$/.test(text)) return COUNT.test(text);
    }
  }
  return false;
}

/** @param {Card} card */
function hasAverage({ stars }) {
  const { value = 0, max = 5 } = stars?.rating ?? {};
  return max === 5 && value <= 5 && value % 0.5 !== 0;
}

/** @param {Card} card */
const hasHeadlineLink = ({ passages }) =>
  passages.some(({ role, element, text }) => role === "title" && text.length > 20 && element.closest("a"));

/** @param {Card} card */
const asks = (card) => /[?？]\s*$/.test(card.body[0].text) || hasLabel(SAYS.question)(card);

/**
 * Whether the nearest heading above the list announces reviews.
 * @param {Element} card
 */
function isUnderReviewHeading(card) {
  for (const ancestor of lineage(card).slice(0, 6)) {
    for (let before = ancestor.previousElementSibling; before; before = before.previousElementSibling) {
      const heading = before.matches("h1, h2, h3, h4") ? before : before.querySelector("h2, h3");
      const text = heading?.textContent.trim();
      if (text) return text.length < 60 && SAYS.reviews.test(text);
    }
  }
  return false;
}

/**
 * What the markup calls a card, from its body outwards: within the card, and in the few wrappers around it.
 * @param {Card} card
 */
function namesAround({ element, body }) {
  const inside = lineage(body[0].element, element).map(nameOf).join(" ");
  const wrappers = lineage(element)
    .slice(1, 6)
    .filter((wrapper) => !wrapper.matches("html, body, main"));
  const subjects = [NAMED.review, NAMED.question, NAMED.discussion];
  const around = wrappers.map(nameOf).find((name) => subjects.some((subject) => subject.test(name))) ?? "";
  return { inside, around };
}

/** @param {Card} card */
export function isNamedComment(card) {
  const { inside, around } = namesAround(card);
  return NAMED.discussion.test(inside) && !NAMED.review.test(`${inside} ${around}`);
}

/**
 * @param {Card[]} cards those of one list that have a body
 * @returns {"reviews" | "likely" | undefined} "likely" lists count only on a page that has no surer one
 */
export function judge(cards) {
  const most = (/** @type {(card: Card) => unknown} */ test) => cards.filter(test).length * 2 >= cards.length;
  const { inside, around } = namesAround(cards[0]);
  if (most(hasLabel(SAYS.forum)) || NAMED.notReview.test(nameOf(cards[0].element)) || most(hasCount))
    return undefined;

  const isDated = most(hasSign("date"));
  const isBought = most(hasSign("purchase"));
  const isNamed = NAMED.review.test(inside);
  const isAnnounced = isNamed || NAMED.review.test(around) || isUnderReviewHeading(cards[0].element);
  const isForSale = most(hasLabel(SAYS.price));
  const isSigned = most((card) => card.passages.some(({ role }) => role === "author"));

  if (cards.length === 1) {
    const [card] = cards;
    const isArticle = card.element.querySelector("h1") || card.passages.length > 30;
    const isOwnRating = hasStars(card) && !hasAverage(card) && !isForSale;
    const isPersonal = isBought || card.isDeclared || (isNamed && (isDated || isSigned));
    return isOwnRating && isPersonal && !isArticle ? "likely" : undefined;
  }
  if (most(hasStars)) {
    if (isBought || most((card) => card.isDeclared)) return "reviews";
    if (isForSale || most(hasAverage))
      return isDated && isAnnounced && !most(hasHeadlineLink) ? "reviews" : undefined;
    return isDated || (isAnnounced && (isNamed || !most(hasHeadlineLink))) ? "reviews" : undefined;
  }

  if (NAMED.question.test(inside) || (NAMED.question.test(around) && !isNamed) || most(asks))
    return undefined;
  if (isBought || most((card) => card.isDeclared)) return "reviews";
  const hasScore = most((card) => card.stars);
  if (!isAnnounced || isForSale || most(hasHeadlineLink)) return undefined;
  if (NAMED.discussion.test(`${inside} ${around}`) && !(hasScore && NAMED.review.test(`${inside} ${around}`)))
    return undefined;
  return isDated || (isNamed && isSigned) ? "likely" : undefined;
}
