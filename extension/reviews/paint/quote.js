/**
 * @import { Quote } from "../analysis.js"
 * @import { Review } from "../find/index.js"
 */
import { element } from "../../common/dom.js";

/**
 * Words that the site keeps behind a spoiler warning are not for quoting.
 * @param {Quote | null} quote
 * @param {Review[]} reviews
 */
export function renderQuote(quote, reviews) {
  if (!quote || reviews[quote.review_id].body.hasAttribute("hidden")) return "";
  return element("q", { dir: "auto", title: quote.text }, quote.text);
}
