/**
 * From elements that may be cards to cards with a body.
 *
 * @import { Card } from "./card.js"
 * @import { Sign } from "./signs.js"
 */
import { pathUp } from "../tree.js";
import { chooseBodies } from "./bodies.js";
import { hasStars } from "./card.js";
import { gatherEvidence } from "./evidence.js";
import { openingOf } from "./json-ld.js";
import { NAMED, nameOf } from "./names.js";
import { passagesOf } from "./passages.js";
import { withNeighbours } from "./repeats.js";
import { isReplyLabel } from "./replies.js";
import { mainRating, signsIn } from "./signs.js";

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

/** Elements that belong to a list already. No other card may hold one, or lie in one. */
export class Claims {
  /** @type {Set<Element>} */
  #cards = new Set();
  /** @type {Set<Element>} */
  #holders = new Set();

  /** @param {Card[]} cards */
  add(cards) {
    for (const { element } of cards) {
      this.#cards.add(element);
      for (const holder of pathUp(element)) this.#holders.add(holder);
    }
  }

  /** @param {Element} element */
  isFree(element) {
    if (this.#cards.size === 0) return true;
    return !this.#holders.has(element) && !pathUp(element).some((ancestor) => this.#cards.has(ancestor));
  }
}

export class CardReader {
  claims = new Claims();
  #declared;

  /** @param {Map<string, unknown>} declared the reviews in the page's JSON-LD */
  constructor(declared) {
    this.#declared = declared;
  }

  /**
   * @param {Element[]} elements
   * @param {{ mayBeShort?: boolean, signsOf?: (element: Element) => Sign[] }} [options]
   * @returns {Card[]} those that could be a card, and have a body
   */
  read(elements, { mayBeShort = false, signsOf = signsIn } = {}) {
    const cards = elements
      .filter((element) => signsOf(element).length <= MOST_SIGNS && this.claims.isFree(element))
      .map((element) => ({ element, signs: signsOf(element), passages: passagesOf(element) }));
    const bodies = chooseBodies(
      cards.map(({ passages }) => passages),
      mayBeShort,
    );
    return bodies.flatMap((body, index) => {
      if (body.length === 0) return [];
      const isDeclared = this.#declared.has(openingOf(body[0].text));
      return { ...cards[index], body, isDeclared, stars: mainRating(cards[index].signs) };
    });
  }

  /**
   * Also the neighbours that lack the sign by which `elements` were found.
   * @param {Element[]} elements
   */
  readWholeList(elements) {
    const cards = this.read(withNeighbours(elements)).filter((card) => !isReplyOrQuestion(card));
    if (cards.every(hasStars) || !cards.some(hasStars)) return cards;
    // Under a recipe, the comments with stars are reviews and the rest are a discussion.
    const { discussion, announced, confirmed } = gatherEvidence(cards);
    return discussion && !announced && !confirmed ? cards.filter(hasStars) : cards;
  }
}
