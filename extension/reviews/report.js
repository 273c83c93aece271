/**
 * What was read on a page and how, for `winnow doctor --live`. It holds none of the page's text.
 *
 * @import { Review } from "./find/index.js"
 */
import { rowOf } from "./find/sites.js";
import { closedWidgets } from "./find/unread.js";

const PARTS = /** @type {const} */ (["body", "title", "rating"]);

/** @param {Review[]} reviews */
export function reportOn(reviews) {
  const row = rowOf(location.hostname);
  const selectors = (row?.layouts ?? []).flatMap((layout, number) => {
    const cards = [...document.querySelectorAll(layout.card)];
    const inside = PARTS.flatMap((part) => {
      const selector = layout[part];
      if (!selector) return [];
      return {
        layout: number,
        part,
        selector,
        matches: cards.filter((card) => card.querySelector(selector)).length,
      };
    });
    return [{ layout: number, part: "card", selector: layout.card, matches: cards.length }, ...inside];
  });
  return {
    row: row?.name ?? null,
    foundBy: [...new Set(reviews.map(({ foundBy }) => foundBy))],
    reviews: reviews.length,
    titles: reviews.filter(({ title }) => title).length,
    ratings: reviews.filter(({ rating }) => rating?.value).length,
    unreadFrames: reviews.length > 0 ? 0 : closedWidgets(document).length,
    selectors,
  };
}
