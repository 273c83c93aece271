/**
 * The search for lists that show nothing but repeated prose. Only their words can say whether they are reviews.
 *
 * @import { Card } from "./card.js"
 * @import { CardReader } from "./read-cards.js"
 */
import { cachedByElement } from "../cache.js";
import { isInline } from "../text.js";
import { childrenOf, isElement, isOffLimits, isText, parentOf } from "../tree.js";
import { hasBylines } from "./evidence.js";
import { kindOf } from "./names.js";
import { SAYS } from "./phrases.js";
import { LONGEST_LABEL, SHORTEST_PROSE, sizeOf } from "./prose.js";
import { groupByPlace, levelsAbove, splitIntoLists } from "./repeats.js";

const WITHOUT_REVIEWS = new Set("nav svg button label h1 h2 pre".split(" "));

/**
 * @typedef {object} Outline
 * @property {{ element: Element }[]} blocks the elements that hold running text
 * @property {number} size of the inline text that is in no block yet
 * @property {boolean} mentionsReviews or ratings
 * @property {boolean} hasOffer a price, or a button to buy
 */

/** @type {(element: Element) => Outline} */
export const outlineOf = cachedByElement((element) => {
  /** @type {Outline} */
  const outline = { blocks: [], size: 0, mentionsReviews: false, hasOffer: false };
  for (const child of childrenOf(element)) {
    if (isText(child)) {
      const text = child.data.trim();
      outline.size += sizeOf({ text });
      if (text.length < 2 || text.length > LONGEST_LABEL) continue;
      outline.mentionsReviews ||= SAYS.reviews.test(text) || SAYS.rating.test(text);
      outline.hasOffer ||= SAYS.offer.test(text);
    } else if (isElement(child) && !isOffLimits(child)) {
      const inner = outlineOf(child);
      outline.mentionsReviews ||= inner.mentionsReviews;
      outline.hasOffer ||= inner.hasOffer;
      if (WITHOUT_REVIEWS.has(child.localName)) continue;
      for (const block of inner.blocks) outline.blocks.push(block);
      if (isInline(child) && child.localName !== "a") outline.size += inner.size;
    }
  }
  if (outline.size >= SHORTEST_PROSE && !isInline(element)) outline.blocks.push({ element });
  return outline;
});

/** @param {{ element: Element }} block */
const keyOf = ({ element }) => kindOf(element) || kindOf(parentOf(element) ?? element);

/**
 * A block may be a whole review, a paragraph of one, or its pros. The climb ends at cards that have a byline.
 * @param {Element} root
 * @param {CardReader} reader
 * @returns {Card[][]} they may overlap; those with bylines come first
 */
export function findProseLists(root, reader) {
  const blocks = outlineOf(root).blocks.filter(({ element }) => reader.claims.isFree(element));
  const [signed, unsigned] = /** @type {Card[][][]} */ ([[], []]);
  /** @type {Set<Element>} */
  const seen = new Set();
  for (const anchors of groupByPlace(blocks, keyOf)) {
    for (const level of levelsAbove(anchors.map(({ element }) => element))) {
      const lists = splitIntoLists(level).filter((list) => list.length > 1);
      const fresh = lists.filter((list) => !list.every((element) => seen.has(element)));
      const before = signed.length;
      for (const list of fresh) {
        const cards = reader.readWholeList(list);
        if (cards.length < 2) continue;
        if (hasBylines(cards)) {
          signed.push(cards);
          for (const { element } of cards) seen.add(element);
        } else {
          // Their neighbours are in other markup, and may be the bylines.
          const own = reader.read(list);
          unsigned.push(...Map.groupBy(own, ({ element }) => element.parentNode).values());
        }
      }
      if (signed.length > before || fresh.length < lists.length) break;
    }
  }
  return [...signed, ...unsigned.reverse()];
}
