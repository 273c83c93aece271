/**
 * The search for lists of reviews: climb from repeated signs to cards, pick each card's body, weigh the evidence.
 *
 * @import { Card } from "./evidence.js"
 * @import { Verdict } from "./verdict.js"
 */
import { pathUp } from "../tree.js";
import { chooseBodies } from "./bodies.js";
import { groupSigns, levelsAbove, signsByAncestor, splitIntoLists, withNeighbours } from "./cards.js";
import { gatherEvidence, hasStars } from "./evidence.js";
import { textsBeside } from "./flat.js";
import { openingOf } from "./json-ld.js";
import { NAMED, nameOf } from "./names.js";
import { passagesOf } from "./passages.js";
import { isUnmistakable } from "./rating.js";
import { isReplyLabel } from "./replies.js";
import { collectSigns, mainRating } from "./signs.js";
import { announcesReviews } from "./surroundings.js";
import { judge } from "./verdict.js";

/** An element with more signs than this is a section of the page. */
const MOST_SIGNS = 80;

/** Replies and questions may stand in the list of reviews, in the same markup. @param {Card} card */
function isReplyOrQuestion(card) {
  const name = nameOf(card.element);
  return (
    !hasStars(card) &&
    (NAMED.reply.test(name) || NAMED.question.test(name) || card.passages.slice(0, 2).some(isReplyLabel))
  );
}

export class ListSearch {
  /** @type {{ cards: Card[], verdict: Verdict }[]} */
  #lists = [];
  /** @type {Set<Element>} */
  #taken = new Set();
  /** @type {Set<Element>} */
  #holdsTaken = new Set();
  /** @type {Set<Element>} */
  #refused = new Set();
  /** @type {Map<Element, Card["passages"]>} */
  #passages = new Map();
  #signs;
  #signsIn;
  #declared;

  /**
   * @param {Element} root
   * @param {Map<string, unknown>} declared the reviews in the page's JSON-LD
   */
  constructor(root, declared) {
    this.#signs = collectSigns(root);
    this.#signsIn = signsByAncestor(this.#signs);
    this.#declared = declared;
  }

  /** @returns {Card[][]} */
  run() {
    for (const anchors of groupSigns(this.#signs)) {
      for (const level of levelsAbove(anchors.filter((anchor) => this.#isFree(anchor)))) {
        const outcomes = splitIntoLists(level).map((list) => list.length > 1 && this.#consider(list));
        if (outcomes.includes(true)) break;
      }
    }
    if (this.#lists.length === 0) this.#findSingleReviews();
    const sure = this.#lists.filter(({ verdict }) => verdict === "sure");
    return (sure.length > 0 ? sure : this.#lists).map(({ cards }) => cards);
  }

  #findSingleReviews() {
    const starred = this.#signs.filter(({ rating }) => isUnmistakable(rating));
    for (const candidate of new Set(starred.flatMap(({ element }) => pathUp(element).slice(1, 7)))) {
      const isPersonal = this.#signsIn
        .get(candidate)
        ?.some(({ kind }) => kind === "date" || kind === "purchase");
      const isRefused = pathUp(candidate)
        .slice(0, 3)
        .some((ancestor) => this.#refused.has(ancestor));
      if (isPersonal && !isRefused && announcesReviews(candidate)) this.#consider([candidate]);
    }
  }

  /** @param {Element} element */
  #isFree(element) {
    return !this.#holdsTaken.has(element) && !pathUp(element).some((ancestor) => this.#taken.has(ancestor));
  }

  /**
   * @param {Element[]} elements
   * @returns {Card[]} those that could be a card, and have a body
   */
  #read(elements) {
    const candidates = elements.flatMap((element) => {
      const signs = this.#signsIn.get(element);
      if (!signs || signs.length > MOST_SIGNS || !this.#isFree(element)) return [];
      const passages = this.#passages.get(element) ?? passagesOf(element);
      this.#passages.set(element, passages);
      return { element, signs, passages };
    });
    return chooseBodies(candidates.map(({ passages }) => passages)).flatMap((body, index) => {
      if (body.length === 0) return [];
      const isDeclared = this.#declared.has(openingOf(body[0].text));
      return { ...candidates[index], body, isDeclared, stars: mainRating(candidates[index].signs) };
    });
  }

  /**
   * @param {Element[]} elements
   * @returns {boolean} whether they were cards with text, be they reviews or not
   */
  #consider(elements) {
    // Most of a shop's stars are on products. Turning those away unread halves the time.
    const hasOnlyStars = elements.every((element) =>
      this.#signsIn.get(element)?.every(({ rating }) => rating),
    );
    if (hasOnlyStars && this.#declared.size === 0 && !announcesReviews(elements[0])) return false;
    const found = this.#read(elements);
    if (found.length === 0) return this.#considerAsFlatList(elements);
    const verdict = judge(gatherEvidence(found));
    if (verdict) this.#take(found.length > 1 ? this.#wholeList(elements) : found, verdict);
    else if (found.length > 1) for (const { element } of found) this.#refused.add(element);
    return true;
  }

  /** @param {Element[]} lines */
  #considerAsFlatList(lines) {
    const texts = textsBeside(lines, this.#signsIn).map(({ text, signs }) => {
      this.#signsIn.set(text, signs);
      return text;
    });
    const cards = this.#read(texts);
    if (cards.length > 1) this.#take(cards, judge(gatherEvidence(cards)));
    return cards.length > 1;
  }

  /** @param {Element[]} elements */
  #wholeList(elements) {
    const cards = this.#read(withNeighbours(elements)).filter((card) => !isReplyOrQuestion(card));
    if (cards.every(hasStars) || !cards.some(hasStars)) return cards;
    // Under a recipe, the comments with stars are reviews and the rest are a discussion.
    const { discussion, announced, confirmed } = gatherEvidence(cards);
    return discussion && !announced && !confirmed ? cards.filter(hasStars) : cards;
  }

  /**
   * @param {Card[]} cards
   * @param {Verdict} verdict
   */
  #take(cards, verdict) {
    if (!verdict || cards.length === 0) return;
    for (const { element } of cards) {
      this.#taken.add(element);
      for (const holder of pathUp(element)) this.#holdsTaken.add(holder);
    }
    this.#lists.push({ cards, verdict });
  }
}
