/**
 * Reading reviews by a known site's selectors.
 *
 * @import { Review } from "./index.js"
 * @import { Layout } from "./sites.js"
 */

import { cachedByElement } from "../cache.js";
import { piecesOf, read } from "../text.js";
import { commonAncestor, isOffLimits, pathUp } from "../tree.js";
import { isInterfaceText } from "./controls.js";
import { joinParts } from "./sides.js";
import { mainRating, signsIn } from "./signs.js";

/**
 * The innermost matches, since selectors name a wrapper as well as its content in case either is missing.
 * @param {Element[]} elements in page order
 */
const innermost = (elements) =>
  elements.filter((element, index) => !element.contains(elements[index + 1] ?? null));

/**
 * @param {Element} card
 * @param {Layout} layout
 */
function ratingOf(card, { rating: selector, outOf = 5 }) {
  if (selector === null) return undefined;
  const places = selector ? [...card.querySelectorAll(selector)] : [card];
  const rating = mainRating(places.flatMap(signsIn))?.rating;
  // Without a selector to vouch for it, a bare number is more likely a count of votes.
  return rating?.value && (selector || rating.form !== "number")
    ? { ...rating, max: rating.max ?? outOf }
    : undefined;
}

/**
 * @param {Element} card
 * @param {Layout} layout
 * @returns {Review[]} one, or none for a card without words
 */
function readCard(card, layout) {
  const isSkipped = (/** @type {Element} */ element) => Boolean(layout.skip && element.matches(layout.skip));
  const isReadable = (/** @type {Element} */ element) =>
    !pathUp(element, card).some((line) => isSkipped(line) || isOffLimits(line));
  const select = (/** @type {string} */ selector) =>
    innermost([...card.querySelectorAll(selector)].filter(isReadable));
  const piecesIn = (/** @type {Element} */ part) =>
    piecesOf(part, (child) => isSkipped(child) || isInterfaceText(child));

  const bodies = select(layout.body).slice(0, layout.inParts ? undefined : 1);
  const parts = bodies
    .map((element) => ({ element, pieces: piecesIn(element) }))
    .filter(({ pieces }) => read(pieces).text);
  if (parts.length === 0) return [];
  const [title] = layout.title ? select(layout.title) : [];
  return [
    {
      card,
      body: commonAncestor(bodies),
      ...read(joinParts([{ card, parts }], layout.inParts)[0]),
      title: title && read(piecesIn(title)).text,
      rating: ratingOf(card, layout),
      layout: layout.card,
      foundBy: "row",
      isOfShop: layout.isOfShop,
    },
  ];
}

/** @type {(card: Element) => Map<Layout, Review[]>} */
const readingsOf = cachedByElement(() => new Map());

/**
 * @param {Document} page
 * @param {Layout[]} layouts
 */
export function findByLayouts(page, layouts) {
  return layouts.flatMap((layout) => {
    const cards = [...page.querySelectorAll(layout.card)].filter((card) => !pathUp(card).some(isOffLimits));
    // Of nested cards the outer one is the whole review, with its author and buttons.
    return cards
      .filter((card) => !card.parentElement?.closest(layout.card))
      .flatMap((card) => {
        const reviews = readingsOf(card).get(layout) ?? readCard(card, layout);
        readingsOf(card).set(layout, reviews);
        return reviews;
      });
  });
}
