/**
 * Where Winnow's elements go, so that they disturb no grid, row or carousel of the site's.
 *
 * @import { Review } from "../find/index.js"
 */
import { commonAncestor, parentOf, pathUp } from "../tree.js";
import { schemeAround } from "./scheme.js";

/**
 * Whether the children of `parent` stand one below the other, so that one more disturbs nothing.
 * @param {Element} parent
 */
function stacksChildren(parent) {
  const { display, flexDirection } = getComputedStyle(parent);
  return display.includes("flex")
    ? flexDirection === "column"
    : !/grid|table(?!-cell)|contents|box/.test(display);
}

/**
 * How to put a badge above a review's words. Measures now and writes later, so layout is computed once.
 * @param {Review} review
 * @returns {(badge: HTMLElement) => void}
 */
export function findBadgePlace({ card, body }) {
  const scheme = schemeAround(body);
  // Step out of the wrappers that clip the text to a few lines.
  let outer = body;
  const isWrapper = (/** @type {Element} */ parent) =>
    parent !== card && (parent.childElementCount === 1 || !stacksChildren(parent));
  while (outer !== card && outer.parentElement && isWrapper(outer.parentElement)) outer = outer.parentElement;
  const fitsBefore = outer !== card && (!outer.parentElement || stacksChildren(outer.parentElement));
  return (badge) => {
    badge.style.colorScheme = scheme;
    if (!fitsBefore) return outer.prepend(badge);
    if (outer.slot) badge.slot = outer.slot;
    outer.before(badge);
  };
}

/**
 * The element that the panel goes before: the first review, or the list, grid or carousel that it is in.
 * @param {Review[]} reviews
 */
export function findPanelPlace(reviews) {
  const cards = reviews.filter(({ layout }) => layout === reviews[0].layout).map(({ card }) => card);
  const line = pathUp(cards[0], document.body).slice(0, -1);
  const firstOfList = Math.max(0, pathUp(cards[0]).indexOf(commonAncestor(cards)) - 1);
  // Content far wider than its parent is a carousel's.
  const hasRoom = (/** @type {Element | null} */ parent) =>
    parent &&
    stacksChildren(parent) &&
    !parent.matches("ul, ol, [role=list]") &&
    parent.scrollWidth <= parent.clientWidth + 40;
  const standsBeside = (/** @type {Element} */ child) =>
    /inline-/.test(getComputedStyle(child).display) || getComputedStyle(child).float !== "none";
  return (
    line.slice(firstOfList).find((child) => hasRoom(parentOf(child)) && !standsBeside(child)) ?? cards[0]
  );
}
