/**
 * What a site prints on every card, told from reviewers' words by its repetition.
 *
 * @import { Passage } from "./passages.js"
 * @import { Piece } from "../text.js"
 */

const SHORTEST_NOTICE = 25;

/** "12 people found this helpful" is the same label on every card. @param {Passage} passage */
export const wordingOf = ({ text }) => text.slice(0, 200).replace(/[\d.,]+/g, "");

/**
 * The rows of a histogram differ in their numbers alone.
 * @param {Passage[]} passages
 */
export function isTemplate(passages) {
  return (
    new Set(passages.map(wordingOf)).size === 1 && passages.some(({ text }) => text !== passages[0].text)
  );
}

/**
 * The passages that are worded alike three times, or twice in a list of two.
 * @param {Passage[][]} cards
 */
export function repeatedLabels(cards) {
  const fewest = cards.length === 2 ? 2 : 3;
  const wordings = [...Map.groupBy(cards.flat(), wordingOf).values()];
  return new Set(wordings.filter((alike) => alike.length >= fewest).flat());
}

/** @param {Piece} piece */
const textOf = (piece) => (typeof piece === "string" ? "" : piece.data.trim());

/**
 * Leave out a notice that stands inside every body, such as "Collected as part of a promotion".
 * @param {Piece[][]} bodies
 */
export function withoutNotices(bodies) {
  const texts = bodies.map((pieces) => new Set(pieces.map(textOf).filter(Boolean)));
  if (texts.length < 3) return bodies;
  const shared = texts.reduce((common, own) => common.intersection(own));
  if (texts.some((own) => own.size === shared.size)) return bodies;
  const isOwn = (/** @type {Piece} */ piece) =>
    textOf(piece).length < SHORTEST_NOTICE || !shared.has(textOf(piece));
  return bodies.map((pieces) => pieces.filter(isOwn));
}
