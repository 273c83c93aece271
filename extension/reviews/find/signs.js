/**
 * One pass over a page for the small things that stand beside a review.
 *
 * @import { Rating } from "./rating.js"
 * @typedef {object} Sign
 * @property {"rating" | "purchase" | "date" | "body"} kind
 * @property {Element} element
 * @property {Rating} [rating]
 */
import { isElement, isOffLimits, isText } from "../tree.js";
import { NAMED, nameOf } from "./names.js";
import { SAYS } from "./phrases.js";
import { isUnmistakable, ratingAsNumber, ratingInWords, TRUST } from "./rating.js";
import { ratingOfElement } from "./rating-markup.js";
import { LONGEST_LABEL } from "./speech.js";

const BODY_CLASS = /(?<!p)review[\w-]{0,12}(text|body|content|comment|description)/i;

/**
 * @param {Element} element
 * @param {string} text one of its text nodes
 * @returns {Sign | undefined}
 */
function signInText(element, text) {
  if (SAYS.date.test(text)) return { kind: "date", element };
  const rating = ratingInWords(text) ?? ratingAsNumber(text);
  if (rating) return { kind: "rating", element, rating };
  if (SAYS.purchase.test(text)) return { kind: "purchase", element };
  const isShortDate = text.length < 20 && /\d/.test(text) && NAMED.date.test(nameOf(element));
  return isShortDate ? { kind: "date", element } : undefined;
}

/**
 * @param {Node} parent
 * @param {Element} element the parent, or its host
 * @param {Sign[]} signs
 */
function collectFromChildren(parent, element, signs) {
  for (let child = parent.firstChild; child; child = child.nextSibling) {
    if (isElement(child)) collectSigns(child, signs);
    else if (isText(child)) {
      const text = child.data.trim();
      const sign = text && text.length <= LONGEST_LABEL && signInText(element, text.replace(/\s+/g, " "));
      if (sign) signs.push(sign);
    }
  }
}

/**
 * The signs in `element`, in page order.
 * @param {Element} element
 * @param {Sign[]} signs
 */
export function collectSigns(element, signs = []) {
  const tag = element.localName;
  // Labels hold the stars of the form for writing a review, and of the filters.
  if (tag === "path" || tag === "nav" || tag === "label" || isOffLimits(element)) return signs;
  const rating = ratingOfElement(element);
  if (rating) signs.push({ kind: "rating", element, rating });
  if (tag === "time" || tag === "relative-time") signs.push({ kind: "date", element });
  else if (BODY_CLASS.test(element.getAttribute("itemprop") ?? element.getAttribute("class") ?? "")) {
    signs.push({ kind: "body", element });
  }
  if (element.shadowRoot) collectFromChildren(element.shadowRoot, element, signs);
  if (tag !== "time") collectFromChildren(element, element, signs);
  return signs;
}

/**
 * The overall rating among the signs of one card. Ratings of single aspects follow it.
 * @param {Sign[]} signs
 */
export function mainRating(signs) {
  const trust = (/** @type {Sign} */ sign) => (sign.rating ? TRUST[sign.rating.form] : -1);
  const first =
    signs.find((sign) => trust(sign) === TRUST.microdata) ??
    signs.find((sign) => isUnmistakable(sign.rating));
  const widget = first?.element.parentElement;
  const forms = signs.filter((sign) => sign.rating && (!widget || widget.contains(sign.element)));
  return forms.toSorted((a, b) => trust(b) - trust(a)).at(0);
}
