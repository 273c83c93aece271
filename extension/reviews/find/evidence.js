/**
 * What a list of cards shows, for and against its being reviews.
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
import { isUnmistakable } from "./rating.js";
import { announcesReviews, headingAbove, nameAround } from "./surroundings.js";

const ASKS = /[?？]$/;
const LONGEST_NAME = 25;

/** @param {Card} card */
export const hasStars = ({ stars }) => isUnmistakable(stars?.rating);

/** @type {(kind: Sign["kind"]) => (card: Card) => boolean} */
const hasSign = (kind) => (card) => card.signs.some((sign) => sign.kind === kind);

/** @type {(phrase: RegExp) => (card: Card) => boolean} */
const hasLabel = (phrase) => (card) =>
  card.passages.some(
    (passage) => passage.text.length < 40 && !card.body.includes(passage) && phrase.test(passage.text),
  );

/** A count after the stars makes them many people's average. @param {Card} card */
function hasCount({ stars, element }) {
  for (const ancestor of stars ? lineage(stars.element, element).slice(0, -1).slice(0, 3) : []) {
    for (let next = ancestor.nextSibling; next; next = next.nextSibling) {
      const text = next.textContent?.trim().replace(/^\d([.,]\d)?(\s+(?=[(\d])|$)/, "");
      if (text) return SAYS.count.test(text);
    }
  }
  return false;
}

/** A long link that opens a card is its title, whatever its markup. @param {Card} card */
const titlesOf = ({ passages }) =>
  passages.filter(
    ({ role, text }, index) =>
      role === "title" || (role === "link" && index === 0 && text.length > LONGEST_NAME),
  );

/** @type {(shortest: number) => (card: Card) => boolean} */
const hasLinkedTitle = (shortest) => (card) =>
  titlesOf(card).some(({ element, text }) => text.length >= shortest && element.closest("a"));

/**
 * Editors number their picks, and call their articles reviews of this and of that.
 * @param {Card[]} cards
 */
function haveEditorsTitles(cards) {
  const titles = new Set(cards.flatMap(titlesOf).map(({ text }) => text));
  return [...titles].filter((title) => SAYS.headline.test(title)).length * 2 > cards.length;
}

/** @param {Card} card */
const hasPicture = ({ element }) => element.querySelector("picture, figure img, a img") !== null;

/** @param {Card} card */
const asks = (card) =>
  card.passages.some(({ text }) => ASKS.test(text) && text.length > 15 && !SAYS.helpful.test(text)) ||
  hasLabel(SAYS.question)(card);

/**
 * What most of the cards show.
 * @param {Card[]} cards
 */
export function observe(cards) {
  const most = (/** @type {(card: Card) => unknown} */ test) => cards.filter(test).length * 2 >= cards.length;
  const [{ element, body }] = cards;
  const inside = lineage(body[0].element, element).map(nameOf).join(" ");
  const around = nameAround(element);
  const named = NAMED.review.test(inside);
  return {
    named,
    namedNearby: named || NAMED.review.test(around),
    announced: named || announcesReviews(element),
    confirmed: most(hasSign("purchase")) || most((card) => card.isDeclared),
    starred: most(hasStars),
    scored: most((card) => card.stars),
    dated: most(hasSign("date")),
    signed: most((card) => card.passages.some(({ role }) => role === "author")),
    votable: most((card) => card.element.querySelector("button") || hasLabel(SAYS.helpful)(card)),
    personal: cards.filter((card) => SAYS.firstPerson.test(card.body[0].text)).length * 3 >= cards.length,
    bodyNamed: most(hasSign("body")),
    // Signs of something else.
    averaged: most(({ stars }) => (stars?.rating?.value ?? 0) % 0.5 !== 0),
    counted: most(hasCount),
    priced: most(hasLabel(SAYS.offer)),
    linked: most(hasLinkedTitle(1)),
    // A short linked heading may be the reviewer's name.
    headlined: most(hasLinkedTitle(20)),
    editorial: haveEditorsTitles(cards),
    pictured: most(hasPicture),
    forum: most(hasLabel(SAYS.forum)) || NAMED.notReview.test(nameOf(element)),
    questions:
      NAMED.question.test(named ? inside : `${inside} ${around}`) ||
      most(asks) ||
      ASKS.test(headingAbove(element)),
    talk: NAMED.discussion.test(`${inside} ${around}`),
  };
}
