/**
 * The finder for any site, which works from markup and, where that leaves doubt, from words.
 *
 * @import { Card } from "./card.js"
 * @import { Review, Search } from "./index.js"
 * @import { Rating } from "./rating.js"
 */
import { read } from "../text.js";
import { commonAncestor } from "../tree.js";
import { withoutNotices } from "./boilerplate.js";
import { acceptByWords, candidatesAmong } from "./candidates.js";
import { declaredReviews, isArticle, openingOf } from "./json-ld.js";
import { ListSearch } from "./lists.js";
import { kindOf } from "./names.js";
import { previewsOf } from "./previews.js";
import { findProseLists, outlineOf } from "./prose-lists.js";
import { CardReader } from "./read-cards.js";
import { joinParts } from "./sides.js";

/** How far the best list may fall short of its score, when the person says that the page has reviews. */
const ALLOWANCE_WHEN_ASKED = 0.2;

/**
 * Five like icons are not five stars if one row is laid over another, or if the rows' classes colour them.
 * @param {Card[]} cards
 */
function mayBeFilledByStyleSheet(cards) {
  const rows = cards.map(({ signs }) => signs.filter(({ rating }) => rating?.form === "icons"));
  const classes = new Set(rows.flat().map(({ element }) => element.getAttribute("class")));
  return classes.size > 1 || rows.some((ofCard) => new Set(ofCard.map(({ element }) => element)).size > 1);
}

/**
 * The ratings of one list, where they can be believed.
 * @param {Card[]} cards
 * @returns {(Rating | undefined)[]}
 */
function ratingsOf(cards) {
  const ratings = cards.map(({ stars }) => stars?.rating);
  const values = ratings.map((rating) => rating?.value);
  // A number on only some of the cards counts votes.
  const isAllNumbers = cards.length > 2 && values.every(Boolean);
  const hasDoubtfulIcons = values.every((value) => !value || value === 5) && mayBeFilledByStyleSheet(cards);
  const max = values.some((value = 0) => value > 5) ? 10 : 5;
  return ratings.map((rating) => {
    const isDoubtful =
      rating?.form === "icons" ? hasDoubtfulIcons : rating?.form === "number" && !isAllNumbers;
    return rating?.value && !isDoubtful ? { ...rating, max: rating.max ?? max } : undefined;
  });
}

/** @param {Card} card */
function titleOf({ passages, body, stars }) {
  const titles = passages.filter(
    (passage) =>
      passage.role === "title" &&
      !body.includes(passage) &&
      passage.element !== stars?.element &&
      /\p{L}/u.test(passage.text),
  );
  const start = passages.indexOf(body[0]);
  return (
    titles.findLast((title) => passages.indexOf(title) < start) ??
    titles.find((title) => body[0].element.contains(title.element))
  )?.text;
}

/**
 * @param {Card[]} cards those of one list
 * @param {Review["foundBy"]} foundBy
 * @param {Map<string, Rating>} declared
 * @returns {Review[]}
 */
function toReviews(cards, foundBy, declared) {
  const ratings = ratingsOf(cards);
  const bodies = withoutNotices(
    joinParts(cards.map(({ element, body }) => ({ card: element, parts: body }))),
  );
  const layout = `${kindOf(cards[0].element)} ${cards[0].body[0].slot}`;
  return cards.map((card, index) => ({
    card: card.element,
    body: commonAncestor([...card.body, ...previewsOf(card.body, card.passages)].map((part) => part.element)),
    ...read(bodies[index]),
    title: titleOf(card),
    rating: ratings[index] ?? declared.get(openingOf(card.body[0].text)),
    layout,
    foundBy,
  }));
}

/**
 * @param {Document} page
 * @param {boolean} asked
 * @returns {Search}
 */
export function searchAnySite(page, asked) {
  const root = page.body ?? page.documentElement;
  const declared = declaredReviews(page);
  const reader = new CardReader(declared);
  const { lists, shortLists } = new ListSearch(root, reader, declared.size > 0);
  const isProved = (/** @type {(typeof lists)[0]} */ { cards, verdict }) =>
    verdict === "sure" || cards.length === 1;
  const accepted = lists.filter(isProved).map(({ cards }) => cards);
  const doubted = lists.filter((list) => !isProved(list)).map(({ cards }) => cards);

  const { mentionsReviews, hasOffer } = outlineOf(root);
  const context = {
    asked,
    hasReviews: lists.some(({ verdict }) => verdict === "sure"),
    mentionsReviews,
    hasOffer,
    isArticle: isArticle(page),
  };
  const candidates = candidatesAmong([...doubted, ...findProseLists(root, reader), ...shortLists], context);
  const byMarkup = accepted.flatMap((cards) => toReviews(cards, "markup", declared));
  return {
    samples: candidates.map(({ sample }) => sample),
    reviews(scoreOf) {
      const byWords = acceptByWords(candidates, scoreOf, accepted, asked ? ALLOWANCE_WHEN_ASKED : 0);
      return [...byMarkup, ...byWords.flatMap((cards) => toReviews(cards, "words", declared))];
    },
  };
}
