/**
 * What a list of cards shows, for and against its being reviews.
 *
 * @import { Passage } from "./passages.js"
 * @import { Sign } from "./signs.js"
 * @import { Evidence } from "./verdict.js"
 * @typedef {object} Card
 * @property {Element} element
 * @property {Sign[]} signs
 * @property {Sign | undefined} stars the sign of its overall rating
 * @property {Passage[]} passages
 * @property {Passage[]} body
 * @property {boolean} isDeclared whether the page's JSON-LD has its text as a review
 */
import { pathUp } from "../tree.js";
import { repeatedLabels } from "./boilerplate.js";
import { NAMED, nameOf } from "./names.js";
import { SAYS } from "./phrases.js";
import { sizeOf } from "./prose.js";
import { isUnmistakable } from "./rating.js";
import { announcesReviews, headingAbove, isHeadedReviews, nameAround } from "./surroundings.js";

const LONGEST_BYLINE = 50;
const ASKS = /[?？]$/;
const LONGEST_NAME = 25;
/** A shorter linked heading may be the reviewer's name. */
const SHORTEST_HEADLINE = 20;
const MOST_PASSAGES_OF_REVIEW = 30;

/** @param {Card} card */
export const hasStars = ({ stars }) => isUnmistakable(stars?.rating);

/** @type {(kind: Sign["kind"]) => (card: Card) => boolean} */
const hasSign = (kind) => (card) => card.signs.some((sign) => sign.kind === kind);

/** @type {(phrase: RegExp, longest?: number) => (card: Card) => boolean} */
const hasLabel =
  (phrase, longest = 40) =>
  (card) =>
    card.passages.some(
      (passage) => passage.text.length < longest && !card.body.includes(passage) && phrase.test(passage.text),
    );

/** A count after the stars makes them many people's average. @param {Card} card */
function hasCount({ stars, element }) {
  for (const ancestor of stars ? pathUp(stars.element, element).slice(0, -1).slice(0, 3) : []) {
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
const hasMainHeading = ({ element }) => element.querySelector("h1") !== null;

/** @param {Card} card */
const hasPicture = ({ element }) => element.querySelector("picture, figure img, a img") !== null;

/** @param {Card} card */
const asks = (card) =>
  card.passages.some(({ text }) => ASKS.test(text) && text.length > 15 && !SAYS.helpful.test(text)) ||
  hasLabel(SAYS.question)(card);

/**
 * Whether most cards have a name beside their text: something short that differs between cards.
 * @param {Card[]} cards
 */
function haveNames(cards) {
  const labels = repeatedLabels(cards.map(({ passages }) => passages));
  const isName = (/** @type {Passage} */ passage) =>
    passage.text.length <= LONGEST_BYLINE &&
    /\p{L}/u.test(passage.text) &&
    !passage.isDateLine &&
    !labels.has(passage);
  const hasName = (/** @type {Card} */ card) => {
    const others = [...card.body, ...titlesOf(card)];
    return card.passages.some(
      (passage) => passage.role === "author" || (isName(passage) && !others.includes(passage)),
    );
  };
  return cards.filter(hasName).length * 2 > cards.length;
}

const hasVerdict = hasLabel(SAYS.verdict, 2 * LONGEST_BYLINE);

/** @param {Card[]} cards */
export const hasBylines = (cards) =>
  cards.filter((card) => hasStars(card) || hasSign("date")(card) || hasVerdict(card)).length * 2 >
    cards.length || haveNames(cards);

/** @param {Passage} passage */
const isSentence = (passage) => /[.!。！]/.test(passage.text) || sizeOf(passage) > LONGEST_BYLINE;

/** The running text of an article, unless it is a quotation. @param {Card} card */
const isParagraph = ({ element, body }) => element.localName === "p" && !/^["“„«「]/.test(body[0].text);

/**
 * What most of the cards show.
 * @param {Card[]} cards
 * @returns {Evidence}
 */
export function gatherEvidence(cards) {
  const most = (/** @type {(card: Card) => unknown} */ test) => cards.filter(test).length * 2 >= cards.length;
  const [{ element, body, passages }] = cards;
  const inside = pathUp(body[0].element, element).map(nameOf).join(" ");
  const around = nameAround(element);
  const heading = headingAbove(element);
  const namedReview = NAMED.review.test(inside);
  return {
    single: cards.length === 1,
    namedReview,
    namedNearby: namedReview || NAMED.review.test(around),
    announced: namedReview || announcesReviews(element),
    headed: isHeadedReviews(element),
    wordedVerdict: most(hasVerdict),
    name: haveNames(cards),
    byline: hasBylines(cards),
    confirmed: most(hasSign("purchase")) || most((card) => card.isDeclared),
    stars: most(hasStars),
    score: most((card) => card.stars),
    date: most(hasSign("date")),
    author: most((card) => card.passages.some(({ role }) => role === "author")),
    votes: most((card) => card.element.querySelector("button") || hasLabel(SAYS.helpful)(card)),
    firstPerson: cards.filter((card) => SAYS.firstPerson.test(card.body[0].text)).length * 3 >= cards.length,
    namedBody: most(hasSign("body")),
    average: most(({ stars }) => (stars?.rating?.value ?? 0) % 0.5 !== 0),
    ratingCount: most(hasCount),
    price: most(hasLabel(SAYS.offer)),
    linkedTitle: most(hasLinkedTitle(1)),
    headline: most(hasLinkedTitle(SHORTEST_HEADLINE)),
    editorial: haveEditorsTitles(cards),
    article:
      cards.length === 1
        ? hasMainHeading(cards[0]) || passages.length > MOST_PASSAGES_OF_REVIEW
        : cards.filter(hasMainHeading).length === 1,
    fragments: !cards.some(({ body }) => body.some(isSentence)),
    paragraphs: most(isParagraph),
    conversation: SAYS.conversation.test(heading),
    picture: most(hasPicture),
    forum: most(hasLabel(SAYS.forum)) || NAMED.notReview.test(nameOf(element)),
    questions:
      NAMED.question.test(namedReview ? inside : `${inside} ${around}`) || most(asks) || ASKS.test(heading),
    discussion: NAMED.discussion.test(`${inside} ${around}`),
  };
}
