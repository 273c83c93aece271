/**
 * A review in boxes for what was liked and disliked. "The breakfast" says nothing without its box, so each
 * box's text is sent with a label that the server knows.
 *
 * @import { Piece } from "../text.js"
 * @typedef {{ element: Element, pieces: Piece[] }} Part
 */
import { pathUp } from "../tree.js";
import { NAMED, nameOf } from "./names.js";
import { SAYS } from "./phrases.js";

const LONGEST_CAPTION = 60;
const STEPS_UP = 3;

/** The text just before a box, past any icon or dot. @param {Element} box */
function captionOf(box) {
  for (let before = box.previousElementSibling; before; before = before.previousElementSibling) {
    const text = before.textContent.trim();
    if (/\p{L}/u.test(text)) return text.length <= LONGEST_CAPTION ? text : "";
  }
  return "";
}

/**
 * @param {Element} part
 * @param {Element} card
 */
function labelOf(part, card) {
  for (const box of pathUp(part, card).slice(0, -1).slice(0, STEPS_UP)) {
    const [name, caption] = [nameOf(box), captionOf(box)];
    if (NAMED.disliked.test(name) !== NAMED.liked.test(name))
      return NAMED.liked.test(name) ? "Liked: " : "Disliked: ";
    if (SAYS.disliked.test(caption)) return "Disliked: ";
    if (SAYS.liked.test(caption)) return "Liked: ";
  }
  return "";
}

/**
 * The pieces of each review of a list.
 * @param {{ card: Element, parts: Part[] }[]} reviews
 * @param {boolean} [hasBoxes] otherwise one review must have both: a lone "positive" may be the writer's vote
 * @returns {Piece[][]}
 */
export function joinParts(reviews, hasBoxes = false) {
  const mayHaveBoxes = hasBoxes || reviews.some(({ parts }) => parts.length > 1);
  const labels = reviews.map(({ card, parts }) =>
    parts.map(({ element }) => (mayHaveBoxes ? labelOf(element, card) : "")),
  );
  const isLabelled = hasBoxes || labels.some((own) => new Set(own.filter(Boolean)).size > 1);
  return reviews.map(({ parts }, row) =>
    parts.flatMap(({ pieces }, index) => {
      const label = labels[row][index];
      return isLabelled && label ? [label, ...pieces, "\n"] : [...pieces, "\n"];
    }),
  );
}
