/**
 * A card cut into its pieces of text: name, date, title, paragraphs, labels.
 *
 * @import { Piece } from "../text.js"
 * @typedef {"plain" | "body" | "title" | "author" | "link" | "reply"} Role
 * @typedef {object} Passage
 * @property {Element} element
 * @property {Piece[]} pieces
 * @property {string} text
 * @property {boolean} isDateLine
 * @property {Role} role what the markup around it suggests
 * @property {string} slot the same for the passages that play one part in different cards
 */

import { cachedByElement } from "../cache.js";
import { isInline, piecesOf } from "../text.js";
import { childrenOf, isElement, isOffLimits, isText } from "../tree.js";
import { isControlLabel, isInterfaceText } from "./controls.js";
import { NAMED, nameOf } from "./names.js";
import { isDateLine, SHORTEST_PROSE } from "./prose.js";

const NUMBERING = /\d{4,}|(?<=(review|comment|item)[a-z_-]*)\d+/gi;
const APART_FROM_TEXT = [NAMED.title, NAMED.author, NAMED.reply, NAMED.date, NAMED.rating];
const LONGEST_NAME = 120;
const HIDDEN = "[hidden], [style*='none'], [class*=hid], [class*=more], [class*=none]";

/**
 * @param {Element} element
 * @param {string} name
 * @param {Role} inherited
 * @returns {Role}
 */
function roleOf(element, name, inherited) {
  if (inherited === "reply" || NAMED.reply.test(name)) return "reply";
  if (inherited !== "author" && element.getAttribute("itemprop") === "name") return "title";
  if (NAMED.author.test(name)) return "author";
  if (/^h\d$/.test(element.localName) || element.role === "heading" || NAMED.title.test(name)) {
    return inherited === "author" ? "author" : "title";
  }
  if (element.localName === "a") return inherited === "title" || inherited === "author" ? inherited : "link";
  // A wrapper named for one part of a card often holds more, so only inline children follow it blindly.
  if (NAMED.body.test(name) && (inherited === "plain" || !isInline(element))) return "body";
  return inherited;
}

/**
 * Whether a child goes on with the text around it, as a link or a further paragraph does.
 * @param {Element} child
 */
function continuesText(child) {
  if (!child.hasAttributes()) return true;
  const name = nameOf(child);
  return (
    !APART_FROM_TEXT.some((part) => part.test(name)) &&
    (isInline(child) || child.matches("p, ul, ol, li, blockquote"))
  );
}

/**
 * Whether spans share one text: around a highlighted word, or as a start and its hidden rest.
 * @param {Element[]} spans
 */
function areOneText(spans) {
  if (spans.length < 2 || !spans.every(isInline)) return false;
  const texts = spans.map(({ textContent }) => textContent);
  const isWithinSentence = (/** @type {string} */ text, /** @type {number} */ index) =>
    /[\p{L},]( \| ?|\| )\p{Ll}|\p{Lo}\|\p{Lo}/u.test(`${texts[index - 1]?.slice(-2)}|${text.slice(0, 2)}`);
  const hasTwins = new Set(spans.map(({ className }) => className)).size < spans.length;
  const isRest = (/** @type {Element} */ span) =>
    span.matches(HIDDEN) &&
    span.localName !== "a" &&
    !span.textContent.includes(texts[0].trim().slice(0, 15));
  return (
    spans.some((span) => span.localName === "mark" || NAMED.highlight.test(nameOf(span))) ||
    (hasTwins &&
      texts.join("").length >= SHORTEST_PROSE &&
      texts.some((text, index) => index > 0 && isWithinSentence(text, index))) ||
    (texts[0].length >= SHORTEST_PROSE && spans.slice(1).some(isRest))
  );
}

/**
 * @param {Element} element
 * @param {Node[]} children
 */
function hasOwnWords(element, children) {
  if (children.some((child) => isText(child) && /[^\s\p{P}]/u.test(child.data))) return true;
  if (areOneText(children.filter(isElement))) return true;
  return element.localName === "p" && element.childElementCount > 1 && !element.querySelector("[class]");
}

/**
 * @param {Element} card
 * @returns {Passage[]} in page order
 */
function cutIntoPassages(card) {
  /** @type {Passage[]} */
  const passages = [];

  /** @type {(element: Element, role: Role, slot: string) => void} */
  function collect(element, role, slot) {
    const children = childrenOf(element);
    const isPassage = hasOwnWords(element, children);
    const apart = isPassage ? [] : children.filter(isElement);
    if (isPassage) {
      const pieces = piecesOf(element, (child) => {
        if (isInterfaceText(child)) return true;
        if (!continuesText(child)) apart.push(child);
        return apart.at(-1) === child;
      });
      const words = pieces.map((piece) => (typeof piece === "string" ? " " : piece.data));
      const text = words
        .join("")
        .replace(/\s\s+|\n/g, " ")
        .trim();
      const isTooLongForName = role === "author" && text.length > LONGEST_NAME;
      if (text)
        passages.push({
          element,
          pieces,
          text,
          isDateLine: isDateLine(text),
          role: isTooLongForName ? "plain" : role,
          slot,
        });
    }
    for (const child of apart) {
      const tag = child.localName;
      const isEmpty = !child.firstChild && !child.shadowRoot;
      if (isEmpty || tag === "svg" || isControlLabel(child) || isOffLimits(child)) continue;
      const name = nameOf(child);
      if (!child.shadowRoot && isInterfaceText(child, name)) continue;
      const classes = (child.getAttribute("class") || child.getAttribute("itemprop") || child.slot).replace(
        NUMBERING,
        "",
      );
      collect(child, roleOf(child, name, role), classes ? `${tag}.${classes}` : `${slot}>${tag}`);
    }
  }

  collect(card, "plain", "");
  return passages;
}

export const passagesOf = cachedByElement(cutIntoPassages);
