/**
 * Which of a page's reviews the panel counts. The others are only marked.
 *
 * @import { Review } from "./find/index.js"
 */
import { isAboutShop } from "./find/surroundings.js";
import { withoutOwnFilter } from "./paint/filter.js";

/**
 * Whether the site shows each card, whatever the panel's filter does to it.
 * @param {Element[]} cards
 */
export const shownBySite = (cards) => withoutOwnFilter(() => cards.map(isRendered));

/** An element with `display: contents` has no box of its own. @type {(card: Element) => boolean} */
const isRendered = (card) =>
  card.checkVisibility() ||
  (getComputedStyle(card).display === "contents" && [...card.children].some(isRendered));

/**
 * Those on show, or all while they are in a closed tab; and of these the product's, if there are any.
 * @param {Review[]} reviews
 */
export function chooseCounted(reviews) {
  const isShown = shownBySite(reviews.map(({ card }) => card));
  const shown = isShown.includes(true) ? reviews.filter((_, index) => isShown[index]) : reviews;
  const lists = [...Map.groupBy(reviews, ({ card }) => card.parentNode).values()];
  const shopLists =
    lists.length > 1 ? lists.filter(([first]) => first.isOfShop || isAboutShop(first.card)) : [];
  const ofShop = new Set(shopLists.flat());
  const ofProduct = shown.filter((review) => !ofShop.has(review));
  const counted = ofProduct.length > 0 ? ofProduct : shown;
  const isCounted = new Set(counted);
  return {
    counted,
    others: reviews.filter((review) => !isCounted.has(review)),
    shopReviews: shown.length - counted.length,
  };
}
