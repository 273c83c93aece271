/**
 * The panel's observations on reviews that a reader may want to discount.
 *
 * @import { Summary } from "../analysis.js"
 * @import { Review } from "../find/index.js"
 */
import { element } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { formatStars } from "./badge.js";
import { renderQuote } from "./quote.js";

const MOST_SHOWN = 3;

/** @param {number} index */
export const discountKey = (index) => `discount ${index}`;

/**
 * @param {Summary} summary
 * @param {Review[]} reviews
 */
export function renderDiscounts({ discounts, stars_given, stars_given_undiscounted }, reviews) {
  if (discounts.length === 0) return [];
  const rows = discounts
    .slice(0, MOST_SHOWN)
    .map(({ text, quote }, index) =>
      element(
        "button",
        { type: "button", class: "neutral", "data-choice": discountKey(index) },
        element("span", {}, text),
        renderQuote(quote, reviews),
      ),
    );
  const means =
    stars_given && stars_given_undiscounted
      ? element(
          "p",
          {},
          t("reviewDiscountMeans", formatStars(stars_given), formatStars(stars_given_undiscounted)),
        )
      : "";
  return [
    element("div", { class: "column discounts" }, element("h3", {}, t("reviewDiscount")), ...rows, means),
  ];
}
