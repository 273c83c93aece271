/**
 * Ratings, and how to read one that is written out.
 *
 * @typedef {object} Rating
 * @property {keyof typeof TRUST} form
 * @property {number} [value] absent where only the site's style sheet knows it
 * @property {number} [max]
 */
import { SAYS } from "./phrases.js";

/** When one widget shows its rating in several forms, the most trusted is read. */
export const TRUST = { microdata: 6, words: 5, attribute: 4, style: 3, icons: 2, number: 1, unread: 0 };

const NUMBER = /(?<![\d.,])\d{1,3}(?:[.,]\d\d?)?(?![.,]?\d)/g;
const FRACTION =
  /(?<![\d.,/])(\d{1,3}(?:[.,]\d\d?)?)\s*(?:[^\s\d]+ )??(out of|\/|of|sur|von|de|su|van|av|ud af|z|na|из)\s*(5|10|100|five)(?:[.,]0)?(?![\d/])/i;
/** Nothing, brackets or a verdict, as in "8/10 Very good". */
const BESIDE_SCORE = /^(.{0,2}|\W+\p{Lu}\p{Ll}+( \p{L}+)?)$/u;
const HOTEL_CLASS = /\d[ -]star (hotel|resort|property)/i;
const MAX_FIRST = /^\D*(5|10)\s?(つ星のうち|段階|점 만점|개 중| üzerinden)\D*(\d+(?:[.,]\d)?)/;
const GLYPHS = /^([★⭐]\uFE0F?\s?)*½?(☆\s?)*$/;

/**
 * A number or an empty widget may be votes or decoration. The other forms can only be ratings.
 * @param {Rating | undefined} rating
 */
export const isUnmistakable = (rating) => TRUST[rating?.form ?? "unread"] > TRUST.number;

/** @param {string | null | undefined} text */
export const toNumber = (text) => Number.parseFloat(text?.replace(",", ".") ?? "");

/** @type {(form: Rating["form"], value: number, max?: number) => Rating | undefined} */
export const rating = (form, value, max) =>
  value > 0 && value <= (max ?? 10) ? { form, value, max } : undefined;

/**
 * "4 out of 5", "4,0 von 5 Sternen", "Rated 8", "★★★½".
 * @param {string} text
 * @param {boolean} [isLabel] carousels label their slides "2 / 5" too
 */
export function ratingInWords(text, isLabel = false) {
  if (text.length > 70) return undefined;
  if (text.length > 1 && GLYPHS.test(text)) {
    const stars = (text.match(/[★⭐]/g)?.length ?? 0) + (text.includes("½") ? 0.5 : 0);
    // Five full stars may be one layer of a drawing.
    return rating(stars < 5 ? "words" : "icons", stars, 5);
  }
  if (!/\d/.test(text) || HOTEL_CLASS.test(text)) return undefined;
  const reversed = MAX_FIRST.exec(text);
  if (reversed) return rating("words", toNumber(reversed[3]), Number(reversed[1]));

  const saysStars = SAYS.stars.test(text);
  const saysRating = saysStars || SAYS.rating.test(text);
  const [whole, value, joint, max] = FRACTION.exec(text) ?? [];
  if (whole) {
    const standsAlone = !isLabel && joint === "/" && BESIDE_SCORE.test(text.replace(whole, ""));
    const isRating = saysRating || standsAlone || /out of|sur/.test(joint);
    return isRating ? rating("words", toNumber(value), Number(max) || 5) : undefined;
  }
  const numbers = saysRating && text.length < 30 && !SAYS.reviews.test(text) ? text.match(NUMBER) : null;
  if (numbers?.length !== 1) return undefined;
  const stars = toNumber(numbers[0]);
  return rating("words", stars, saysStars && stars <= 5 ? 5 : undefined);
}

/**
 * A number on its own, which is a rating only if every card has one.
 * @param {string} text
 */
export function ratingAsNumber(text) {
  return /^\d\d?([.,]\d)?\s?★?$/.test(text) ? rating("number", toNumber(text)) : undefined;
}
