/**
 * Some lists have no cards: stars, date and text follow each other as siblings, review after review.
 *
 * @import { Sign } from "./signs.js"
 */
import { isOffLimits } from "../tree.js";
import { signsIn } from "./signs.js";

/**
 * The text that each line belongs to, with the signs that stand beside it.
 * @param {Element[]} lines one for each review, holding its stars or its date
 */
export function textsBeside(lines) {
  const siblings = new Set(lines.filter((line) => line.parentNode === lines[0].parentNode));
  const labelsIn = (/** @type {Element} */ element) => signsIn(element).filter(({ kind }) => kind !== "body");

  /** @type {(line: Element, step: "nextElementSibling" | "previousElementSibling") => { text?: Element, passed: Sign[] }} */
  function walk(line, step) {
    const passed = [];
    for (let next = line[step]; next && !siblings.has(next); next = next[step]) {
      const isLabel = labelsIn(next).length > 0 || next.matches("h1, h2, h3, h4, h5, h6, :empty");
      if (!isLabel && !isOffLimits(next)) return { text: next, passed };
      passed.push(...labelsIn(next));
    }
    return { passed };
  }

  const below = [];
  const above = [];
  for (const line of siblings) {
    const [before, after] = [walk(line, "previousElementSibling"), walk(line, "nextElementSibling")];
    const signs = [...before.passed, ...labelsIn(line), ...after.passed];
    if (!signs.some(({ kind }) => kind === "date") || !signs.some(({ rating }) => rating)) continue;
    if (after.text) below.push({ text: after.text, signs });
    if (before.text) above.push({ text: before.text, signs });
  }
  // The first or the last line lacks a text on the wrong side.
  return above.length > below.length ? above : below;
}
