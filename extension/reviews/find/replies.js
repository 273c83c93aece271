/**
 * Owners' replies stand inside the card, often in the review's own markup.
 *
 * @import { Passage } from "./passages.js"
 */
import { pathUp } from "../tree.js";
import { SAYS } from "./phrases.js";
import { isParagraph, LONGEST_LABEL } from "./prose.js";

const OPENING = 120;

/**
 * "Response from the owner", but not "Response from support was slow."
 * @param {Passage} passage
 */
export function isReplyLabel({ text }) {
  const label = /^[^:：]*[:：]?/.exec(text)?.[0] ?? "";
  return (
    label.length < LONGEST_LABEL &&
    !/[a-z]{4}[.!]$|\b(was|is|never|not|no)\b/.test(label) &&
    SAYS.reply.test(label)
  );
}

/**
 * A reply without a label: a part of the card with a date of its own, after the review and its date.
 * @param {Passage[]} passages
 */
function findDatedReply(passages) {
  const reviewAt = passages.findIndex(isParagraph);
  const date = passages.find(({ isDateLine }) => isDateLine);
  if (reviewAt < 0 || !date) return undefined;
  const laterDate = passages
    .slice(reviewAt + 1)
    .find((later) => later.isDateLine && later.text !== date.text);
  const outside = new Set([...pathUp(passages[reviewAt].element), ...pathUp(date.element)]);
  return laterDate && pathUp(laterDate.element).findLast((ancestor) => !outside.has(ancestor));
}

/** @param {Passage[]} passages those of one card */
export function withoutReplies(passages) {
  const labelAt = passages.findIndex(
    (passage, index) =>
      index > 0 && (isReplyLabel(passage) || SAYS.thanks.test(passage.text.slice(0, OPENING))),
  );
  const own = passages.slice(0, labelAt < 0 ? undefined : labelAt).filter(({ role }) => role !== "reply");
  const reply = findDatedReply(own);
  return own.filter(({ element }) => !reply?.contains(element));
}
