/**
 * A card cut into its pieces of text: name, date, title, paragraphs, labels.
 *
 * @import { Piece } from "../text.js"
 * @typedef {"plain" | "body" | "title" | "author" | "link" | "reply"} Role
 * @typedef {object} Passage
 * @property {Element} element
 * @property {Piece[]} pieces
 * @property {string} text
 * @property {Role} role what the markup around it suggests
 * @property {string} slot the same for the passages that play one part in different cards
 */
import { isInline, piecesOf } from "../text.js";
import { childrenOf, isElement, isOffLimits, isText } from "../tree.js";
import { NAMED, nameOf } from "./names.js";
import { SAYS } from "./phrases.js";

const NUMBERING = /\d{4,}|(?<=(review|comment|item)[a-z_-]*)\d+/gi;
const APART_FROM_TEXT = [NAMED.title, NAMED.author, NAMED.reply, NAMED.date, NAMED.rating];
const LONGEST_NAME = 120;

/**
 * Such labels hold the stars of filters, and of the form for writing a review.
 * @param {Element} element
 */
export const isControlLabel = (element) =>
  element.localName === "label" && element.matches("[for], :has(input), input + *, form *");

/**
 * True for "Read more", icon fonts and hints for screen readers, which sit in the middle of reviews.
 * @param {Element} element
 */
export function isInterfaceText(element, name = nameOf(element)) {
  if (NAMED.unseen.test(name)) return true;
  const isButton = element.localName === "button" || element.role === "button";
  if (element.childElementCount > 1 && !isButton) return false;
  const text = element.textContent.trim();
  if (text.length > 40) return false;
  if (isButton || (NAMED.icon.test(name) && !text.includes(" "))) return true;
  return SAYS.more.test(text) && !element.matches("b, i, em, strong");
}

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
 * @param {Element} element
 * @param {Node[]} children
 */
function hasOwnWords(element, children) {
  if (children.some((child) => isText(child) && /[^\s\p{P}]/u.test(child.data))) return true;
  return element.localName === "p" && element.childElementCount > 1 && !element.querySelector("[class]");
}

/**
 * @param {Element} card
 * @returns {Passage[]} in page order
 */
export function passagesOf(card) {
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
      const words = pieces.map((piece) => (piece === "\n" ? " " : piece.data));
      const text = words
        .join("")
        .replace(/\s\s+|\n/g, " ")
        .trim();
      const isTooLongForName = role === "author" && text.length > LONGEST_NAME;
      if (text) passages.push({ element, pieces, text, role: isTooLongForName ? "plain" : role, slot });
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
