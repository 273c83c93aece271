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
import { LONGEST_LABEL } from "./signs.js";

const PROSE_TAGS = /^(p|ul|ol|li|blockquote|br)$/;

/**
 * True for "Read more", icon fonts and hints for screen readers, which sit in the middle of reviews.
 * @param {Element} element
 * @param {string} name
 */
export function isFurniture(element, name = nameOf(element)) {
  if (NAMED.unseen.test(name)) return true;
  const text = element.textContent.trim();
  if (text.length > 40) return false;
  if (element.matches("button, [role=button]") || (NAMED.icon.test(name) && !text.includes(" "))) return true;
  return !element.matches("b, i, em, strong") && SAYS.more.test(text);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {Role} inherited
 * @returns {Role}
 */
function roleOf(element, name, inherited) {
  if (inherited === "reply" || NAMED.reply.test(name)) return "reply";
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
 * Whether a child continues the text around it, as a link or a further paragraph does.
 * @param {Element} child
 */
function continuesText(child) {
  if (!child.hasAttributes()) return true;
  const name = nameOf(child);
  if ([NAMED.title, NAMED.author, NAMED.reply].some((role) => role.test(name))) return false;
  return isInline(child) || PROSE_TAGS.test(child.localName);
}

/**
 * @param {Element} card
 * @returns {Passage[]} in page order
 */
export function passagesOf(card) {
  /** @type {Passage[]} */
  const passages = [];

  /** @type {(element: Element, inherited: Role, path: string) => void} */
  function visit(element, inherited, path) {
    if (isOffLimits(element) || element.localName === "svg" || element.localName === "label") return;
    if (!element.shadowRoot && !element.firstChild) return;
    const name = element === card ? "" : nameOf(element);
    if (element !== card && !element.shadowRoot && isFurniture(element, name)) return;
    const role = element === card ? "plain" : roleOf(element, name, inherited);
    const classes = element === card ? "" : (element.getAttribute("class") ?? "");
    const slot = classes ? `${element.localName}.${classes}` : `${path}>${element.localName}`;

    const children = childrenOf(element);
    const hasOwnWords = children.some((child) => isText(child) && /[^\s\p{P}]/u.test(child.data));
    let apart = children.filter(isElement);
    if (hasOwnWords) {
      apart = [];
      const pieces = piecesOf(element, (child) => {
        if (isFurniture(child)) return true;
        return !continuesText(child) && apart.push(child) > 0;
      });
      const text = pieces.map((piece) => (piece === "\n" ? " " : piece.data)).join("");
      passages.push({ element, pieces, text: text.replace(/\s+/g, " ").trim(), role, slot });
    }
    for (const child of apart) visit(child, role, slot);
  }

  visit(card, "plain", "");
  return withReplyMarked(passages);
}

/**
 * Whatever follows "Response from the owner" is the owner's, whatever its markup.
 * @param {Passage[]} passages
 */
function withReplyMarked(passages) {
  const isLabel = (/** @type {Passage} */ { text }) => SAYS.reply.test(text.slice(0, LONGEST_LABEL));
  const start = passages.findIndex((passage, index) => index > 0 && isLabel(passage));
  if (start > 0) for (const passage of passages.slice(start)) passage.role = "reply";
  return passages;
}
