/**
 * The finder for any site, which works from structure alone.
 *
 * @import { Card } from "./evidence.js"
 * @import { Found } from "./index.js"
 * @import { Rating } from "./rating.js"
 */
import { commonAncestor } from "../tree.js";
import { withoutNotices } from "./boilerplate.js";
import { declaredReviews, openingOf } from "./json-ld.js";
import { ListSearch } from "./lists.js";
import { kindOf } from "./names.js";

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
 * @param {Document} page
 * @returns {Found[]}
 */
export function findByStructure(page) {
  const declared = declaredReviews(page);
  return new ListSearch(page.body ?? page.documentElement, declared).run().flatMap((cards) => {
    const ratings = ratingsOf(cards);
    const bodies = withoutNotices(
      cards.map(({ body }) => body.flatMap((part) => [...part.pieces, /** @type {const} */ ("\n")])),
    );
    return cards.map((card, index) => ({
      card: card.element,
      body: commonAncestor(card.body.map((part) => part.element)),
      pieces: bodies[index],
      title: titleOf(card),
      rating: ratings[index] ?? declared.get(openingOf(card.body[0].text)),
      layout: `${kindOf(cards[0].element)} ${cards[0].body[0].slot}`,
    }));
  });
}
