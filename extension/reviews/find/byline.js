/** Who wrote a review and on what day, by which the server notices many alike from one author or one day. */
import { cachedByElement } from "../cache.js";
import { passagesOf } from "./passages.js";
import { withoutReplies } from "./replies.js";

// A date such as 03/04/2025 is left out, since sites differ on which number is the month.
const YEAR_FIRST = /\b(20\d\d)\s?[-/.年년]\s?(\d\d?)\s?[-/.月월]\s?(\d\d?)(?!\d)/;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const WITH_MONTH_NAME = new RegExp(
  `\\b(?:(\\d\\d?)\\S* )?(${MONTHS.join("|")})[a-z]*\\.?,? (?:(\\d\\d?)\\S* )?(20\\d\\d)\\b`,
  "i",
);

/** @type {(...yearMonthDay: (string | number)[]) => string} */
const isoDate = (...parts) => parts.map((part) => String(part).padStart(2, "0")).join("-");

/** @param {string} text */
export function dayIn(text) {
  const numbers = YEAR_FIRST.exec(text);
  if (numbers) return isoDate(...numbers.slice(1));
  const [, dayBefore, month, dayAfter, year] = WITH_MONTH_NAME.exec(text) ?? [];
  const day = dayAfter ?? dayBefore;
  return day && isoDate(year, MONTHS.indexOf(month.toLowerCase()) + 1, day);
}

/** @type {(card: Element) => { author?: string, published?: string }} */
export const bylineOf = cachedByElement((card) => {
  const passages = withoutReplies(passagesOf(card));
  const stated = card.querySelector("time[datetime], [itemprop=datePublished][content]");
  const dates = [
    stated?.getAttribute("datetime") ?? stated?.getAttribute("content") ?? "",
    ...passages.filter(({ isDateLine }) => isDateLine).map(({ text }) => text),
  ];
  // A single letter stands in for a photo.
  const author = passages.find(
    ({ role, text, isDateLine }) => role === "author" && !isDateLine && text.length > 2,
  );
  return { author: author?.text, published: dates.map(dayIn).find(Boolean) };
});
