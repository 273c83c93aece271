/**
 * A review's text as a person reads it, and the way back from an offset in it to the page.
 *
 * @typedef {Text | "\n"} Piece A text node, or the end of a line.
 * @typedef {{ node: Text, from: number, at: number }} Run Words that start at `from` in the node, `at` in the text.
 * @typedef {{ text: string, runs: Run[] }} MappedText
 */
import { childrenOf, isElement, isOffLimits, isText } from "./tree.js";

// Told by tag and not by style, so that reading a page never forces a layout.
const INLINE = new Set(
  `a abbr b bdi bdo cite code del em font g-emoji i img ins mark q s small span strike strong sub sup time u
   wbr`.split(/\s+/),
);

/** @param {Element} element */
export const isInline = (element) => INLINE.has(element.localName);

/**
 * @param {Element} element
 * @param {(descendant: Element) => boolean} leaveOut
 * @param {Piece[]} pieces
 */
export function piecesOf(element, leaveOut, pieces = []) {
  for (const child of childrenOf(element)) {
    if (isText(child)) pieces.push(child);
    if (!isElement(child) || isOffLimits(child) || child.localName === "svg") continue;
    const ownLine = !isInline(child);
    if (ownLine) pieces.push("\n");
    if (child.firstChild && !leaveOut(child)) piecesOf(child, leaveOut, pieces);
    if (ownLine) pieces.push("\n");
  }
  return pieces;
}

/**
 * Join pieces into a text with single spaces and line breaks.
 * @param {Piece[]} pieces
 * @returns {MappedText}
 */
export function read(pieces) {
  let text = "";
  let gap = "";
  const runs = [];
  for (const node of pieces) {
    if (node === "\n") {
      gap = "\n";
      continue;
    }
    for (const { 0: found, 1: words, index } of node.data.matchAll(/(\S+(?: \S+)*)|\s+/g)) {
      if (words) {
        if (text) text += gap;
        runs.push({ node, from: index, at: text.length });
        text += words;
        gap = "";
      } else if (gap !== "\n") {
        // A line break with indentation after it is the template's; one without is the writer's.
        gap = found.endsWith("\n") ? "\n" : " ";
      }
    }
  }
  return { text, runs };
}

/**
 * A live range for each span. The server counts code points, and the DOM counts UTF-16 units.
 * @param {MappedText} reading
 * @param {{ start: number, end: number }[]} spans
 */
export function rangesOf({ text, runs }, spans) {
  const units = [0];
  for (const character of text) units.push(units[units.length - 1] + character.length);

  /** @type {(unit: number, run: Run | undefined) => [Text, number]} */
  const position = (unit, { node, from, at } = runs[0]) => [node, Math.min(from + unit - at, node.length)];
  return spans.map((span) => {
    const [start, end] = [units[span.start], units[span.end]];
    const first = runs.findLast((run) => run.at <= start);
    const last = runs.findLast((run) => run.at < end);
    const range = new Range();
    range.setStart(...position(start, first));
    range.setEnd(...position(end, last));
    return range;
  });
}
