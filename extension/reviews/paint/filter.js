/** Hiding the reviews that the panel's filter leaves out. */
import { withNeighbours } from "../find/repeats.js";
import { signsIn } from "../find/signs.js";
import { pathUp } from "../tree.js";
import { stylePageAround } from "./styles.js";

const HIDDEN = "data-winnow-hidden";

/** @type {Element[]} */
let hidden = [];

/** @param {boolean} isHidden */
function setHidden(isHidden) {
  for (const element of hidden) element.toggleAttribute(HIDDEN, isHidden);
}

/**
 * A card with the wrappers that hold nothing else, whose borders would stay behind.
 * @param {Element} card
 */
const withWrappers = (card) =>
  pathUp(card).find((inner) => inner.parentElement?.childElementCount !== 1) ?? card;

/**
 * Hide the other cards, and with them their lists' cards that have no text or repeat another.
 * @param {Element[]} cards
 * @param {Element[]} kept
 */
export function showOnly(cards, kept) {
  const [all, shown] = [cards, kept].map((some) => new Set(some.map(withWrappers)));
  const isCard = (/** @type {Element} */ element) => all.has(element) || signsIn(element).length > 0;
  const lists = [...Map.groupBy(all, ({ parentNode }) => parentNode).values()];
  showAll();
  hidden = lists.flatMap(withNeighbours).filter((element) => isCard(element) && !shown.has(element));
  for (const element of hidden) stylePageAround(element);
  setHidden(true);
}

export function showAll() {
  setHidden(false);
  hidden = [];
}

/**
 * Nothing is drawn in between, so nothing flickers.
 * @template Result
 * @param {() => Result} measure
 */
export function withoutOwnFilter(measure) {
  setHidden(false);
  const result = measure();
  setHidden(true);
  return result;
}
