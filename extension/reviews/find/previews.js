/**
 * Sites keep a shortened text beside the full one, which is hidden until "Read more".
 *
 * @import { Passage } from "./passages.js"
 */

/** A shorter text may recur in a longer one by chance, unless it opens it. */
const SHORTEST_EXCERPT = 20;

/** @param {Passage} passage */
const stemOf = ({ text }) => text.slice(0, 300).replace(/^[\s.…"“]+|[\s.…"”]+$/g, "");

/**
 * @param {Passage} short
 * @param {Passage} full
 */
function isPreview(short, full) {
  const stem = stemOf(short);
  const at = short === full || short.text.length > full.text.length + 3 ? -1 : full.text.indexOf(stem);
  return at === 0 || (at > 0 && stem.length >= SHORTEST_EXCERPT);
}

/**
 * The full text, if `passage` is only its preview.
 * @param {Passage} passage
 * @param {Passage[]} passages those of its card
 */
export function fullText(passage, passages) {
  const isLonger = (/** @type {Passage} */ other) => other.text.length > passage.text.length;
  const mayBeCut = passage.text.length >= SHORTEST_EXCERPT;
  return passages.find((other) => mayBeCut && isLonger(other) && isPreview(passage, other)) ?? passage;
}

/**
 * Of two that show the same, the first stays.
 * @param {Passage[]} parts
 */
export function withoutPreviews(parts) {
  return parts.filter(
    (part, index) =>
      !parts.some((other, at) => isPreview(part, other) && (at < index || !isPreview(other, part))),
  );
}

/**
 * The previews of a body, which must carry its mark while the body is hidden.
 * @param {Passage[]} body
 * @param {Passage[]} passages those of its card
 */
export function previewsOf(body, passages) {
  return passages.filter(
    (passage) =>
      passage.role !== "title" &&
      passage.text.length >= SHORTEST_EXCERPT &&
      !body.includes(passage) &&
      body.some((part) => isPreview(passage, part)),
  );
}
