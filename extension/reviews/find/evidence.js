/**
 * What a list of cards shows, for and against its being reviews.
 *
 * @import { Passage } from "./passages.js"
 * @import { Card } from "./card.js"
 * @import { Evidence } from "./verdict.js"
 */
import { pathUp } from "../tree.js";
import { repeatedLabels } from "./boilerplate.js";
import {
  ASKS,
  asks,
  hasCount,
  hasLabel,
  hasLinkedTitle,
  hasMainHeading,
  hasPicture,
  hasSign,
  hasStars,
  hasVerdict,
  isParagraph,
  isQuoted,
  LONGEST_BYLINE,
  titlesOf,
} from "./card.js";
import { NAMED, nameOf } from "./names.js";
import { SAYS } from "./phrases.js";
import { sizeOf } from "./prose.js";
import { announcesReviews, headingAbove, isHeadedReviews, nameAround } from "./surroundings.js";

/** A shorter linked heading may be the reviewer's name. */
const SHORTEST_HEADLINE = 20;
const MOST_PASSAGES_OF_REVIEW = 30;

/**
 * Editors number their picks, and call their articles reviews of this and of that.
 * @param {Card[]} cards
 */
function haveEditorsTitles(cards) {
  const titles = new Set(cards.flatMap(titlesOf).map(({ text }) => text));
  return [...titles].filter((title) => SAYS.headline.test(title)).length * 2 > cards.length;
}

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

/** @param {Card[]} cards */
export const hasBylines = (cards) =>
  cards.filter((card) => hasStars(card) || hasSign("date")(card) || hasVerdict(card)).length * 2 >
    cards.length || haveNames(cards);

/** @param {Passage} passage */
const isSentence = (passage) => /\p{L}{2}[.!]|[。！]/u.test(passage.text) || sizeOf(passage) > LONGEST_BYLINE;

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
    quoted: most(isQuoted),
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
      NAMED.question.test(namedReview ? inside : `${inside} ${around}`) ||
      most(asks) ||
      (ASKS.test(heading) && !SAYS.reviews.test(heading)),
    discussion: NAMED.discussion.test(`${inside} ${around}`),
  };
}
