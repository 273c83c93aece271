/**
 * A review's text as a person reads it, and the way back from an offset in it to the page.
 *
 * @typedef {Text | string} Piece A text node, "\n" for the end of a line, or a label that is not on the page.
 * @typedef {{ node: Text, from: number, at: number, end: number }} Run Words at `from` in the node, `at` to `end` in the text.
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

/** Elsewhere a line break only formats the page's source. @param {Text} node */
const showsLineBreaks = ({ parentElement }) =>
  parentElement !== null && /^(preserve|break)/.test(getComputedStyle(parentElement).whiteSpaceCollapse);

/**
 * Join pieces into a text with single spaces and line breaks.
 * @param {Piece[]} pieces
 * @returns {MappedText}
 */
export function read(pieces) {
  let text = "";
  let gap = "";
  let isAtStart = true;
  const runs = [];
  for (const node of pieces) {
    if (node === "\n") {
      gap = "\n";
      continue;
    }
    if (typeof node === "string") {
      text += (text && gap) + node;
      gap = "";
      isAtStart = true;
      continue;
    }
    for (const { 0: found, 1: words, index } of node.data.matchAll(/(\S+(?: \S+)*)|\s+/g)) {
      if (words) {
        if (!isAtStart) text += gap;
        isAtStart = false;
        runs.push({ node, from: index, at: text.length, end: text.length + words.length });
        text += words;
        gap = "";
      } else if (gap !== "\n") {
        const isInside = index > 0 && index + found.length < node.length;
        gap = isInside && found.includes("\n") && showsLineBreaks(node) ? "\n" : " ";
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
  const position = (unit, { node, from, at } = runs[0]) => [
    node,
    Math.min(from + Math.max(0, unit - at), node.length),
  ];
  return spans.map((span) => {
    const [start, end] = [units[span.start], units[span.end]];
    const first = runs.find((run) => run.end > start);
    const last = runs.findLast((run) => run.at < end);
    const range = new Range();
    range.setStart(...position(start, first));
    range.setEnd(...position(end, last));
    return range;
  });
}
