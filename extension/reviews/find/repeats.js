/**
 * Repeated cards, found by climbing from signs that repeat.
 *
 * @import { Sign } from "./signs.js"
 */
import { parentOf } from "../tree.js";
import { kindOf } from "./names.js";
import { isUnmistakable } from "./rating.js";

/** Past this many of one sign, an element is a list and not a card. */
const MOST_SIGNS_PER_CARD = 8;

/** @param {Sign} sign */
function rank({ kind, rating }) {
  if (rating) return isUnmistakable(rating) ? 0 : 4;
  return kind === "purchase" ? 1 : kind === "date" ? 2 : 3;
}

/**
 * Items whose elements have the same key, and lie at the same place in the tree.
 * @template {{ element: Element }} Item
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 */
export function groupByPlace(items, keyOf) {
  /** @type {Map<Element, string>} */
  const paths = new Map();
  /** @type {(element: Element | null) => string} */
  const pathOf = (element) => {
    if (!element) return "";
    if (!paths.has(element)) paths.set(element, `${pathOf(parentOf(element))}/${element.localName}`);
    return paths.get(element) ?? "";
  };
  return [...Map.groupBy(items, (item) => `${keyOf(item)} ${pathOf(item.element)}`).values()];
}

/**
 * The elements of signs that are alike, those most typical of reviews first.
 * @param {Sign[]} signs
 */
export function groupSigns(signs) {
  const anchors = signs.filter(({ rating }) => rating?.form !== "number");
  // A rating's class may be its value, so its parent's is taken.
  const keyOf = (/** @type {Sign} */ sign) =>
    `${rank(sign)} ${kindOf(sign.rating ? (parentOf(sign.element) ?? sign.element) : sign.element)}`;
  return groupByPlace(anchors, keyOf)
    .toSorted((a, b) => rank(a[0]) - rank(b[0]) || b.length - a.length)
    .map((group) => group.map((sign) => sign.element));
}

/**
 * Climb from all `anchors` in step. Just before two paths meet, each stands on a card, or on a part of one.
 * @param {Element[]} anchors
 * @returns {Generator<Element[]>} the smallest candidates first
 */
export function* levelsAbove(anchors) {
  let level = [...new Set(anchors)];
  while (level.length > 1 && level.length * MOST_SIGNS_PER_CARD >= anchors.length) {
    const parents = [...new Set(level.map(parentOf))].filter((parent) => parent !== null);
    if (parents.length < level.length) yield level;
    level = parents;
  }
}

/**
 * Sort candidates into lists, by what holds them.
 * @param {Element[]} cards
 */
export function splitIntoLists(cards) {
  return [...Map.groupBy(cards, (card) => kindOf(parentOf(card) ?? card)).values()];
}

/**
 * The cards and their like neighbours, which may lack the sign that the others were found by.
 * @param {Element[]} cards
 */
export function withNeighbours(cards) {
  const kinds = new Set(cards.map(kindOf));
  const known = new Set(cards);
  const siblings = [...new Set(cards.map((card) => card.parentNode))].flatMap((list) => [
    ...(list?.children ?? []),
  ]);
  return siblings.filter(
    (sibling) =>
      known.has(sibling) || (sibling.localName === cards[0].localName && kinds.has(kindOf(sibling))),
  );
}
