/**
 * @import { Lists } from "../common/settings-format.js"
 * @import { Entry } from "./section.js"
 *
 * @typedef {object} Decision What the page shows for a comment.
 * @property {boolean} spam
 * @property {"correction" | "author" | "phrase" | "moderator" | "model"} by
 * @property {string} [phrase]
 */
import { fold } from "../common/settings-format.js";

/** A letter or digit of a script that puts spaces between its words. */
const IN_WORD = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}])[\p{L}\p{M}\p{N}]/u;

/**
 * @param {string} text
 * @param {number} at
 */
function isInsideWord(text, at) {
  return IN_WORD.test(text.charAt(at - 1)) && IN_WORD.test(text.charAt(at));
}

/**
 * Whole words only, so that blocking "eth" spares "something".
 * @param {string} text
 * @param {string} phrase
 */
function holdsPhrase(text, phrase) {
  for (let at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + 1)) {
    if (!isInsideWord(text, at) && !isInsideWord(text, at + phrase.length)) return true;
  }
  return false;
}

/**
 * The person's word on this comment comes first, then their lists, then the model.
 * @param {Pick<Entry, "comment" | "verdict" | "correction" | "byModerator">} entry
 * @param {Pick<Lists, "authors" | "phrases">} lists
 * @returns {Decision | undefined} undefined while there is nothing to go by
 */
export function decide({ comment, verdict, correction, byModerator }, { authors, phrases }) {
  if (correction) return { spam: correction === "spam", by: "correction" };
  const listed = authors.get(fold(comment.author ?? ""));
  if (listed) return { spam: listed === "block", by: "author" };
  if (phrases.size > 0) {
    const text = fold([comment.text, ...(comment.links ?? [])].join(" "));
    for (const phrase of phrases.keys()) {
      if (holdsPhrase(text, phrase)) return { spam: true, by: "phrase", phrase };
    }
  }
  // The creator chose them, and their bots repeat the creator's own links all day.
  if (byModerator) return { spam: false, by: "moderator" };
  return verdict && { spam: verdict.spam, by: "model" };
}
