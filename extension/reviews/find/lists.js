/**
 * The search by markup: climb from repeated signs to cards, pick each card's body, weigh the evidence.
 *
 * @import { Card } from "./card.js"
 * @import { CardReader } from "./read-cards.js"
 * @import { Verdict } from "./verdict.js"
 */
import { pathUp } from "../tree.js";
import { gatherEvidence } from "./evidence.js";
import { textsBeside } from "./flat.js";
import { isUnmistakable } from "./rating.js";
import { groupSigns, levelsAbove, splitIntoLists } from "./repeats.js";
import { signsIn } from "./signs.js";
import { announcesReviews } from "./surroundings.js";
import { judge } from "./verdict.js";

export class ListSearch {
  /** @type {{ cards: Card[], verdict: Verdict }[]} */
  lists = [];
  /** Cards with signs and only a few words, which the markup cannot tell from labels. @type {Card[][]} */
  shortLists = [];
  /** @type {Set<Element>} */
  #refused = new Set();
  #reader;
  #hasDeclaredReviews;

  /**
   * @param {Element} root
   * @param {CardReader} reader
   * @param {boolean} hasDeclaredReviews
   */
  constructor(root, reader, hasDeclaredReviews) {
    this.#reader = reader;
    this.#hasDeclaredReviews = hasDeclaredReviews;
    for (const anchors of groupSigns(signsIn(root))) {
      for (const level of levelsAbove(anchors.filter((anchor) => reader.claims.isFree(anchor)))) {
        const outcomes = splitIntoLists(level).map((list) => list.length > 1 && this.#consider(list));
        if (outcomes.includes(true)) break;
      }
    }
    if (this.lists.length === 0) this.#findSingleReviews(root);
  }

  /** @param {Element} root */
  #findSingleReviews(root) {
    const starred = signsIn(root).filter(({ rating }) => isUnmistakable(rating));
    for (const candidate of new Set(starred.flatMap(({ element }) => pathUp(element).slice(1, 7)))) {
      const isPersonal = signsIn(candidate).some(({ kind }) => kind === "date" || kind === "purchase");
      const isRefused = pathUp(candidate)
        .slice(0, 3)
        .some((ancestor) => this.#refused.has(ancestor));
      if (isPersonal && !isRefused && announcesReviews(candidate)) this.#consider([candidate]);
    }
  }

  /**
   * @param {Element[]} elements
   * @returns {boolean} whether they were cards with text, be they reviews or not
   */
  #consider(elements) {
    // Most of a shop's stars are on products. Turning those away unread halves the time.
    const hasOnlyStars = elements.every((element) => signsIn(element).every(({ rating }) => rating));
    if (hasOnlyStars && !this.#hasDeclaredReviews && !announcesReviews(elements[0])) return false;
    const found = this.#reader.read(elements);
    if (found.length === 0) {
      if (this.#considerAsFlatList(elements)) return true;
      this.shortLists.push(this.#reader.read(elements, { mayBeShort: true }));
      return false;
    }
    const verdict = judge(gatherEvidence(found));
    if (verdict) this.#take(found.length > 1 ? this.#reader.readWholeList(elements) : found, verdict);
    else if (found.length > 1) for (const { element } of found) this.#refused.add(element);
    return true;
  }

  /** @param {Element[]} lines */
  #considerAsFlatList(lines) {
    const texts = new Map(textsBeside(lines).map(({ text, signs }) => [text, signs]));
    const cards = this.#reader.read([...texts.keys()], { signsOf: (text) => texts.get(text) ?? [] });
    if (cards.length > 1) this.#take(cards, judge(gatherEvidence(cards)));
    return cards.length > 1;
  }

  /**
   * @param {Card[]} cards
   * @param {Verdict} verdict
   */
  #take(cards, verdict) {
    if (!verdict || cards.length === 0) return;
    this.#reader.claims.add(cards);
    this.lists.push({ cards, verdict });
  }
}
