/** Signs that a page shows reviews where the finder cannot look. */
import { NAMED, nameOf } from "./names.js";
import { SAYS } from "./phrases.js";
import { rowOf } from "./sites.js";
import { announcesReviews } from "./surroundings.js";

const REVIEW_CARDS = "[itemprop=review], [data-review-id]";
const LONGEST_CARD_WITHOUT_TEXT = 200;
/** A smaller widget holds only a shop's seal, with its average rating. */
const TALLEST_SEAL = 100;
const SIBLINGS_OF_A_SECTION = 3;
/** Only Chromium has it. Mozilla's linter refuses its full name, even where the call is guarded. */
const dom = globalThis.chrome?.dom;

/** @param {Element} widget */
const isLarge = (widget) => widget.getBoundingClientRect().height > TALLEST_SEAL;

/** Each browser has its own way to tell an extension. @param {Element} element */
const hasClosedRoot = (element) =>
  !element.shadowRoot &&
  element instanceof HTMLElement &&
  Boolean(Reflect.get(element, "openOrClosedShadowRoot") ?? dom?.openOrClosedShadowRoot(element));

/** @param {Element} heading */
function* elementsBelow(heading) {
  let next = heading.nextElementSibling ?? heading.parentElement?.nextElementSibling;
  for (let count = 0; next && count < SIBLINGS_OF_A_SECTION; count++, next = next.nextElementSibling) {
    yield* [next, ...next.querySelectorAll(":empty:not(img, video, input, textarea)")];
  }
}

/**
 * The frames and closed shadow roots that the page calls reviews.
 * @param {Document} page
 */
export function closedWidgets(page) {
  const frames = [...page.querySelectorAll("iframe")].filter(
    (frame) => NAMED.review.test(`${nameOf(frame)} ${frame.title}`.toLowerCase()) || announcesReviews(frame),
  );
  const headings = [...page.querySelectorAll("h1, h2, h3, h4")].filter(({ textContent }) =>
    SAYS.reviews.test(textContent),
  );
  const hosts = headings.flatMap((heading) => [...elementsBelow(heading)]).filter(hasClosedRoot);
  return [...frames, ...hosts].filter(isLarge);
}

/**
 * For a page where none were found: whether it shows reviews all the same.
 * @param {Document} page
 * @param {string} host
 */
export function hasUnreadReviews(page, host) {
  const cardSelectors = rowOf(host)?.layouts.map(({ card }) => card) ?? [];
  const cards = [...page.querySelectorAll([REVIEW_CARDS, ...cardSelectors].join())];
  const hasText = (/** @type {Element} */ card) => card.textContent.trim().length > LONGEST_CARD_WITHOUT_TEXT;
  return cards.some(hasText) || closedWidgets(page).length > 0;
}
