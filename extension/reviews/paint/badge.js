/**
 * @import { Result, Sentiment } from "../analysis.js"
 * @import { Review } from "../find/index.js"
 */
import { button, element } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { shadowHost } from "./styles.js";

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
