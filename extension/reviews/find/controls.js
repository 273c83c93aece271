/** A site's own controls and hints, which sit among the words of reviews. */
import { NAMED, nameOf } from "./names.js";
import { SAYS } from "./phrases.js";

const LONGEST_CONTROL = 40;
const CUT_OFF = /(…|\.\.\.)\s*$/;

/**
 * Such labels hold the stars of filters, and of the form for writing a review.
 * @param {Element} element
 */
export const isControlLabel = (element) =>
  element.localName === "label" && element.matches("[for], :has(input), input + *, form *");

/**
 * Whatever its words, a link is "Read more" if it is named so, or follows the dots where a text is cut off.
 * @param {Element} link
 * @param {string} name
 */
function expandsText(link, name) {
  if (link.childElementCount > 2 || link.querySelector("p, div")) return false;
  const text = [...link.childNodes].map(({ textContent }) => textContent?.trim()).find(Boolean) ?? "";
  if (text.length > LONGEST_CONTROL) return false;
  return (
    NAMED.more.test(name) || /^(…|\.\.\.)/.test(text) || CUT_OFF.test(link.previousSibling?.textContent ?? "")
  );
}

/**
 * True for "Read more", icon fonts and hints for screen readers.
 * @param {Element} element
 */
export function isInterfaceText(element, name = nameOf(element)) {
  if (NAMED.unseen.test(name)) return true;
  const isButton = element.localName === "button" || element.role === "button";
  const isLink =
    element.localName === "a" || element.localName === "label" || element.hasAttribute("onclick");
  if (isLink && expandsText(element, name)) return true;
  if (element.childElementCount > 1 && !isButton) return false;
  const text = element.textContent.trim();
  if (text.length > LONGEST_CONTROL) return false;
  if (isButton || /^(…|\.\.\.)$/.test(text) || (NAMED.icon.test(name) && !text.includes(" "))) return true;
  return SAYS.more.test(text) && !element.matches("b, i, em, strong");
}
