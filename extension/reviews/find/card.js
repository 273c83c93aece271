/**
 * One card of a list, and what it shows.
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
import { pathUp } from "../tree.js";
import { SAYS } from "./phrases.js";
import { isUnmistakable } from "./rating.js";

export const LONGEST_BYLINE = 50;
export const ASKS = /[?？]$/;
const LONGEST_NAME = 25;

/** @param {Card} card */
export const hasStars = ({ stars }) => isUnmistakable(stars?.rating);

/** @type {(kind: Sign["kind"]) => (card: Card) => boolean} */
export const hasSign = (kind) => (card) => card.signs.some((sign) => sign.kind === kind);

/** @type {(phrase: RegExp, longest?: number) => (card: Card) => boolean} */
export const hasLabel =
  (phrase, longest = 40) =>
  (card) =>
    card.passages.some(
      (passage) => passage.text.length < longest && !card.body.includes(passage) && phrase.test(passage.text),
    );

/** A count after the stars makes them many people's average. @param {Card} card */
export function hasCount({ stars, element }) {
  for (const ancestor of stars ? pathUp(stars.element, element).slice(0, -1).slice(0, 3) : []) {
    for (let next = ancestor.nextSibling; next; next = next.nextSibling) {
      const text = next.textContent?.trim().replace(/^\d([.,]\d)?(\s+(?=[(\d])|$)/, "");
      if (text) return SAYS.count.test(text);
    }
  }
  return false;
}

/** A long link that opens a card is its title, whatever its markup. @param {Card} card */
export const titlesOf = ({ passages }) =>
  passages.filter(
    ({ role, text }, index) =>
      role === "title" || (role === "link" && index === 0 && text.length > LONGEST_NAME),
  );

/** @type {(shortest: number) => (card: Card) => boolean} */
export const hasLinkedTitle = (shortest) => (card) =>
  titlesOf(card).some(({ element, text }) => text.length >= shortest && element.closest("a"));

/** @param {Card} card */
export const hasMainHeading = ({ element }) => element.querySelector("h1") !== null;

/** @param {Card} card */
export const hasPicture = ({ element }) => element.querySelector("picture, figure img, a img") !== null;

/** @param {Card} card */
export const asks = (card) =>
  card.passages.some(({ text }) => ASKS.test(text) && text.length > 15 && !SAYS.helpful.test(text)) ||
  hasLabel(SAYS.question)(card);

export const hasVerdict = hasLabel(SAYS.verdict, 2 * LONGEST_BYLINE);

/** @param {Card} card */
export const isQuoted = ({ body: [{ text, element }] }) =>
  /^["“„«「]/.test(text) || element.closest("blockquote, q") !== null;

/** The running text of an article. @param {Card} card */
export const isParagraph = (card) => card.element.localName === "p" && !isQuoted(card);
