/**
 * The small things that stand beside a review.
 *
 * @import { Rating } from "./rating.js"
 * @typedef {object} Sign
 * @property {"rating" | "purchase" | "date" | "body"} kind
 * @property {Element} element
 * @property {Rating} [rating]
 */
import { cachedByElement } from "../cache.js";
import { childrenOf, isElement, isOffLimits, isText } from "../tree.js";
import { isControlLabel } from "./controls.js";
import { NAMED, nameOf } from "./names.js";
import { SAYS } from "./phrases.js";
import { LONGEST_LABEL } from "./prose.js";
import { isUnmistakable, ratingAsNumber, ratingInWords, TRUST } from "./rating.js";
import { ratingOfElement } from "./rating-markup.js";

const WITHOUT_SIGNS = new Set("nav br path g defs use circle rect polygon symbol".split(" "));
const BODY_CLASS = /(?<!p)review[\w-]{0,12}(text|body|content|comment|description)/i;

/**
 * @param {Element} element
 * @param {string} text one of its text nodes
 * @returns {Sign | undefined}
 */
function signInText(element, text) {
  // Most texts are a menu's single words, which need no closer look.
  if (/^[a-z]+$/i.test(text) && !/day$/i.test(text)) return undefined;
  if (SAYS.date.test(text)) return { kind: "date", element };
  const rating = ratingInWords(text) ?? ratingAsNumber(text);
  if (rating) return { kind: "rating", element, rating };
  if (SAYS.purchase.test(text)) return { kind: "purchase", element };
  const isShortDate = text.length < 20 && /\d/.test(text) && NAMED.date.test(nameOf(element));
  return isShortDate ? { kind: "date", element } : undefined;
}

/**
 * The signs in an element, in page order.
 * @type {(element: Element) => Sign[]}
 */
export const signsIn = cachedByElement((element) => {
  /** @type {Sign[]} */
  const signs = [];
  const tag = element.localName;
  if (WITHOUT_SIGNS.has(tag) || isControlLabel(element) || isOffLimits(element)) return signs;
  const classes = element.getAttribute("class") ?? "";
  const rating = ratingOfElement(element, `${tag} ${classes}`);
  if (rating) signs.push({ kind: "rating", element, rating });
  if (tag === "time" || tag === "relative-time") return [...signs, { kind: "date", element }];
  if (BODY_CLASS.test(classes || (element.getAttribute("itemprop") ?? "")))
    signs.push({ kind: "body", element });
  for (const child of childrenOf(element)) {
    if (isElement(child)) for (const sign of signsIn(child)) signs.push(sign);
    else if (isText(child)) {
      const text = child.data.trim();
      const sign =
        text && text.length <= LONGEST_LABEL && signInText(element, text.replace(/\s\s+|[\n\xa0]/g, " "));
      if (sign) signs.push(sign);
    }
  }
  return signs;
});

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
