/**
 * How much a passage looks like somebody's own words.
 *
 * @import { Passage } from "./passages.js"
 */
import { SAYS } from "./phrases.js";

/** Anything longer is somebody's sentence. */
export const LONGEST_LABEL = 90;
export const SHORTEST_PROSE = 25;

const ROLE_WEIGHT = { body: 1.3, plain: 1, title: 0.4, author: 0.3, link: 0.3, reply: 0 };
const DENSE_SCRIPT = /[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]/;
const FIELD = /^[^.!?。:：]{2,25}[:：][^.!?。]*$/;

/**
 * Length in Latin letters' worth: fourteen Chinese characters make a whole review.
 * @param {{ text: string }} passage
 */
export const sizeOf = ({ text }) => text.length * (DENSE_SCRIPT.test(text) ? 3 : 1);

/**
 * The names of people and products start every word with a capital.
 * @param {Passage} passage
 */
export const isSentenceCase = ({ text }) => /(^|\s)[\p{Ll}\p{Lo}]|[.!?]$/u.test(text);

/** "Bought it two weeks ago, and it works well." has a date, but is none. @param {string} text */
const isSentences = (text) => /[.!。！]$/.test(text) && sizeOf({ text: text.replace(SAYS.date, "") }) > 40;

/** @param {string} text */
export const isDateLine = (text) =>
  text.length <= LONGEST_LABEL && SAYS.date.test(text) && !isSentences(text);

/**
 * Whether nothing marks it as a name, title, link, date or reply.
 * @param {Passage} passage
 */
export const mayBeBody = (passage) => ROLE_WEIGHT[passage.role] >= 1 && !passage.isDateLine;

/** @param {Passage} passage */
export const isProse = (passage) =>
  sizeOf(passage) >= SHORTEST_PROSE && isSentenceCase(passage) && mayBeBody(passage);

/**
 * "Size: large, Fit: as expected" was ticked in a form, however long it is.
 * @param {Passage} passage
 */
const isField = ({ text }) => FIELD.test(text);

/** @param {Passage} passage */
export const isParagraph = (passage) => sizeOf(passage) >= 70 && isProse(passage) && !isField(passage);

/** @param {Passage} passage */
export function weigh(passage) {
  if (passage.text.length < 60 && SAYS.purchase.test(passage.text)) return 0.1;
  const manner = isSentenceCase(passage) && !isField(passage) ? 1 : 0.5;
  return Math.sqrt(Math.min(sizeOf(passage), 300)) * ROLE_WEIGHT[passage.role] * manner;
}
