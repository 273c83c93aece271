/**
 * The finder for any site. It climbs from repeated signs to cards, picks each card's body, and keeps the
 * lists that look like reviews.
 *
 * @import { Card } from "./evidence.js"
 * @import { Found } from "./index.js"
 * @import { Rating } from "./rating.js"
 */
import { commonAncestor, lineage } from "../tree.js";
import { chooseBodies } from "./bodies.js";
import { groupSigns, levelsAbove, signsByAncestor, splitIntoLists, withNeighbours } from "./cards.js";
import { hasStars, isNamedComment, judge } from "./evidence.js";
import { declaredReviews, openingOf } from "./json-ld.js";
import { kindOf, NAMED, nameOf } from "./names.js";
import { passagesOf } from "./passages.js";
import { collectSigns, mainRating } from "./signs.js";

/** An element with more signs than this is a section of the page. */
const MOST_SIGNS = 80;

class Search {
  /** @type {{ cards: Card[], verdict: "reviews" | "likely" }[]} */
  lists = [];
  /** Cards that were judged to be reviews, and everything that holds one. @type {Set<Element>} */
  #taken = new Set();
  /** @type {Set<Element>} */
  #holders = new Set();
  /** @type {Map<Element, Card["passages"]>} */
  #passages = new Map();

  /** @param {Document} page */
  constructor(page) {
    this.signs = collectSigns(page.body);
    this.signsIn = signsByAncestor(this.signs);
    this.declared = declaredReviews(page);
  }

  /** @param {Element} element */
  #isFree(element) {
    return !this.#holders.has(element) && !lineage(element).some((ancestor) => this.#taken.has(ancestor));
  }

  /**
   * @param {Element[]} elements
   * @returns {Card[]} those that have a body
   */
  #read(elements) {
    const passages = elements.map((element) => this.#passages.get(element) ?? passagesOf(element));
    const bodies = chooseBodies(passages);
    return elements.flatMap((element, index) => {
      this.#passages.set(element, passages[index]);
      const body = bodies[index];
      if (body.length === 0) return [];
      const signs = this.signsIn.get(element) ?? [];
      const isDeclared = this.declared.has(openingOf(body[0].text));
      return { element, signs, stars: mainRating(signs), passages: passages[index], body, isDeclared };
    });
  }

  /**
   * @param {Element[]} elements
   * @returns {boolean} whether they were cards with text, be they reviews or not
   */
  #consider(elements) {
    const isCandidate = (/** @type {Element} */ element) =>
      (this.signsIn.get(element)?.length ?? 0) <= MOST_SIGNS && this.#isFree(element);
    let cards = this.#read(elements.filter(isCandidate));
    if (cards.length === 0) return false;
    const verdict = judge(cards);
    if (!verdict) return true;
    // Under a recipe, comments with stars are reviews and those without are talk.
    const isTalk = isNamedComment(cards[0]) && cards.some(hasStars);
    if (cards.length > 1 && !isTalk) cards = this.#read(withNeighbours(elements).filter(isCandidate));
    for (const { element } of cards) {
      this.#taken.add(element);
      for (const holder of lineage(element)) this.#holders.add(holder);
    }
    this.lists.push({ cards, verdict });
    return true;
  }

  findLists() {
    for (const anchors of groupSigns(this.signs)) {
      for (const level of levelsAbove(anchors.filter((anchor) => this.#isFree(anchor)))) {
        const lists = splitIntoLists(level).filter((list) => list.length > 1);
        if (lists.map((list) => this.#consider(list)).includes(true)) break;
      }
    }
  }

  /** A review that stands alone has no list to vouch for it, so its markup must say what it is. */
  findLoneReviews() {
    const tried = new Set();
    for (const { element, rating } of this.signs) {
      if (!rating?.value || rating.form === "number" || !this.#isFree(element)) continue;
      for (const ancestor of lineage(element).slice(1, 7)) {
        if (tried.has(ancestor)) break;
        tried.add(ancestor);
        if (NAMED.review.test(nameOf(ancestor)) && this.#consider([ancestor]) && this.#taken.has(ancestor))
          break;
      }
    }
  }
}

/**
 * The ratings of one list, where they can be believed.
 * @param {Card[]} cards
 * @returns {(Rating | undefined)[]}
 */
function ratingsOf(cards) {
  const ratings = cards.map(({ stars }) => stars?.rating);
  const values = ratings.map((rating) => rating?.value);
  // Five like icons on every card may be coloured by a style sheet, and a number on only some counts votes.
  const isAllFull = values.every((value) => !value || value === 5);
  const isAllNumbers = values.every(Boolean);
  const max = values.some((value = 0) => value > 5) ? 10 : 5;
  return ratings.map((rating) => {
    const isDoubtful = rating?.form === "icons" ? isAllFull : rating?.form === "number" && !isAllNumbers;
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
  const search = new Search(page);
  search.findLists();
  if (search.lists.length === 0) search.findLoneReviews();
  const sure = search.lists.filter(({ verdict }) => verdict === "reviews");
  return (sure.length > 0 ? sure : search.lists).flatMap(({ cards }) => {
    const ratings = ratingsOf(cards);
    return cards.map((card, index) => ({
      card: card.element,
      body: commonAncestor(card.body.map((part) => part.element)),
      pieces: card.body.flatMap((part) => [...part.pieces, /** @type {const} */ ("\n")]),
      title: titleOf(card),
      rating: ratings[index] ?? search.declared.get(openingOf(card.body[0].text)),
      layout: `${kindOf(cards[0].element)} ${cards[0].body[0].slot}`,
    }));
  });
}
