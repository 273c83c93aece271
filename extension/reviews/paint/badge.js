/**
 * @import { Result, Sentiment } from "../analysis.js"
 * @import { Review } from "../find/index.js"
 */
import { button, element } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { schemeAround, shadowHost, stacksChildren } from "./styles.js";

/** Each sentiment has a shape and a word as well as its colour. */
export const TONES = {
  positive: { symbol: "▲", word: "reviewPositive" },
  neutral: { symbol: "●", word: "reviewNeutral" },
  negative: { symbol: "▼", word: "reviewNegative" },
};

/** @param {Sentiment} sentiment */
export const symbolOf = (sentiment) =>
  element("span", { class: "symbol", "aria-hidden": "true" }, TONES[sentiment].symbol);

/** @param {number} stars */
export const formatStars = (stars) => `${stars.toFixed(1)} ★`;

/**
 * @param {Review} review
 * @param {Result} result
 * @param {Element | undefined} original the card of the review that this one nearly repeats
 */
export function createBadge({ rating }, { sentiment, stars, mismatch }, original) {
  const starsByWords = element("span", { class: "stars" }, t("reviewReadsLike", formatStars(stars)));
  /** @type {HTMLElement[]} */
  const parts = [
    element(
      "span",
      { class: `verdict ${sentiment}` },
      symbolOf(sentiment),
      t(TONES[sentiment].word),
      starsByWords,
    ),
  ];
  if (mismatch && rating?.value && rating.max) {
    parts.push(element("span", { class: "note" }, t("reviewMismatch", rating.value, rating.max)));
  }
  if (original) {
    const showOriginal = (/** @type {MouseEvent} */ event) => {
      event.stopPropagation(); // The whole card may be a link.
      event.preventDefault();
      original.scrollIntoView({ block: "center" });
    };
    parts.push(button(t("reviewRepeats"), showOriginal, { class: "note", title: t("reviewShowOriginal") }));
  }
  return shadowHost(
    "badge",
    element("div", { class: "row", role: "note", "aria-label": "Winnow" }, ...parts),
  );
}

/**
 * How to put a badge above a review's words. Measures now and writes later, so layout is computed once.
 * @param {Review} review
 * @returns {(badge: HTMLElement) => void}
 */
export function findBadgePlace({ card, body }) {
  const scheme = schemeAround(body);
  // Step out of the wrappers that clip the text to a few lines.
  let outer = body;
  const isWrapper = (/** @type {Element} */ parent) =>
    parent !== card && (parent.childElementCount === 1 || !stacksChildren(parent));
  while (outer !== card && outer.parentElement && isWrapper(outer.parentElement)) outer = outer.parentElement;
  const fitsBefore = outer !== card && (!outer.parentElement || stacksChildren(outer.parentElement));
  return (badge) => {
    badge.style.colorScheme = scheme;
    if (!fitsBefore) return outer.prepend(badge);
    if (outer.slot) badge.slot = outer.slot;
    outer.before(badge);
  };
}
