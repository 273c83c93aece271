/** What the page says about a list of cards, before any of their text is read. */
import { pathUp } from "../tree.js";
import { NAMED, nameOf } from "./names.js";
import { SAYS } from "./phrases.js";

const WRAPPERS_TO_LOOK_AT = 6;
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
 * Whether a name or a heading says that reviews follow.
 * @param {Element} firstCard
 */
export function announcesReviews(firstCard) {
  if (NAMED.review.test(`${nameOf(firstCard)} ${nameAround(firstCard)}`)) return true;
  const heading = headingAbove(firstCard);
  return heading.length < 60 && SAYS.reviews.test(heading);
}
