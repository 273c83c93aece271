/** What the page says about a list of cards, before any of their text is read. */
import { pathUp } from "../tree.js";
import { NAMED, nameOf } from "./names.js";
import { SAYS } from "./phrases.js";

const WRAPPERS_TO_LOOK_AT = 6;
const LONGEST_HEADING = 60;
const SUBJECTS = [NAMED.review, NAMED.question, NAMED.discussion];

/**
 * The name of the nearest wrapper that says what it holds.
 * @param {Element} card
 */
export function nameAround(card) {
  for (const wrapper of pathUp(card).slice(1, WRAPPERS_TO_LOOK_AT)) {
    if (wrapper.matches("body, main")) break;
    const name = nameOf(wrapper);
    if (SUBJECTS.some((subject) => subject.test(name))) return name;
  }
  return "";
}

/**
 * The nearest heading above a list.
 * @param {Element} firstCard
 */
export function headingAbove(firstCard) {
  for (const ancestor of pathUp(firstCard).slice(0, WRAPPERS_TO_LOOK_AT)) {
    for (let before = ancestor.previousElementSibling; before; before = before.previousElementSibling) {
      const heading = before.matches("h1, h2, h3, h4") ? before : before.querySelector("h2, h3");
      const text = heading?.textContent.trim();
      if (text) return text;
    }
  }
  return "";
}

/**
 * Whether the text just above a list says "Reviews". Many sites style a plain element as their heading.
 * @param {Element} firstCard
 */
export function isHeadedReviews(firstCard) {
  const heading = headingAbove(firstCard);
  if (heading.length < LONGEST_HEADING && SAYS.reviews.test(heading)) return true;
  const above = pathUp(firstCard)
    .slice(0, WRAPPERS_TO_LOOK_AT)
    .flatMap(({ previousElementSibling: before }) => [before, before?.previousElementSibling]);
  for (const element of above) {
    if (!element || element.matches("nav, header, script, style, winnow-panel")) continue;
    const text = element.textContent.replace(/\s+/g, " ").trim();
    if (text.length < LONGEST_HEADING && SAYS.reviews.test(text)) return true;
    if (heading && text.includes(heading)) return false;
  }
  return false;
}

/**
 * Whether a list is about the shop or its service, and so not about the page's product.
 * @param {Element} firstCard
 */
export function isAboutShop(firstCard) {
  const wrappers = pathUp(firstCard)
    .slice(0, WRAPPERS_TO_LOOK_AT)
    .filter((one) => !one.matches("html, body, main"));
  const isNamed = wrappers.some((one) => one.localName === "footer" || NAMED.shop.test(nameOf(one)));
  return isNamed || SAYS.shop.test(headingAbove(firstCard));
}

/**
 * Whether a name or a heading says that reviews follow.
 * @param {Element} firstCard
 */
export function announcesReviews(firstCard) {
  if (NAMED.review.test(`${nameOf(firstCard)} ${nameAround(firstCard)}`)) return true;
  const heading = headingAbove(firstCard);
  return heading.length < LONGEST_HEADING && SAYS.reviews.test(heading);
}
