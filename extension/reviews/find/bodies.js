/**
 * Which passage of each card is the review. One card cannot tell, but a list can: the body is the slot
 * whose text is long, reads like speech and differs from card to card.
 *
 * @import { Passage } from "./passages.js"
 */
import { commonAncestor, lineage } from "../tree.js";
import { NAMED, nameOf } from "./names.js";
import { SAYS } from "./phrases.js";
import { LONGEST_LABEL } from "./signs.js";

const ROLE_WEIGHT = { body: 1.3, plain: 1, title: 0.4, author: 0.3, link: 0.3, reply: 0 };
const DENSE_SCRIPT = /[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]/;

/** Length in Latin letters' worth: fourteen Chinese characters make a whole review. @param {string} text */
const sizeOf = (text) => text.length * (DENSE_SCRIPT.test(text) ? 3 : 1);

/** Names and products' names have every word in capitals. @param {string} text */
const isSpeech = (text) => /(^|\s)[\p{Ll}\p{Lo}]|[.!?]$/u.test(text);

/** @param {Passage} passage */
const isProse = ({ text }) => sizeOf(text) >= 25 && isSpeech(text);

/** @param {Passage} passage */
const isDateLine = ({ text }) => text.length <= LONGEST_LABEL && SAYS.date.test(text);

/** @param {Passage} passage */
function weigh({ text, role }) {
  return Math.sqrt(Math.min(sizeOf(text), 300)) * ROLE_WEIGHT[role] * (isSpeech(text) ? 1 : 0.5);
}

/**
 * The total weight of a slot's passages. Stock labels count once, and lines of dates not at all.
 * @param {Passage[]} passages
 */
function scoreSlot(passages) {
  if (passages.filter(isDateLine).length > passages.length * 0.6) return 0;
  const distinct = new Map(passages.map((passage) => [passage.text.replace(/[\d.,]+/g, ""), passage]));
  return [...distinct.values()].reduce((sum, passage) => sum + weigh(passage), 0);
}

/**
 * Drop an unlabelled reply: prose with a date of its own, after the review and its date.
 * @param {Passage[]} passages
 */
function withoutReply(passages) {
  const own = passages.filter((passage) => passage.role !== "reply");
  const [date, ...laterDates] = own.filter(isDateLine);
  const review = own.find(
    (passage) => isProse(passage) && ROLE_WEIGHT[passage.role] >= 1 && !isDateLine(passage),
  );
  const replyDate = laterDates.find(
    (line) => line.text !== date.text && review && own.indexOf(line) > own.indexOf(review),
  );
  if (!review || !replyDate) return own;
  const outside = new Set([...lineage(review.element), ...lineage(date.element)]);
  const reply = lineage(replyDate.element).findLast((ancestor) => !outside.has(ancestor));
  return own.filter((passage) => !reply?.contains(passage.element));
}

/**
 * Whether `other` belongs to the same review text as `main`: a further paragraph, or the cons after the pros.
 * @param {Passage} other
 * @param {Passage} main
 */
function isSameBody(other, main) {
  if (other === main) return true;
  if (ROLE_WEIGHT[other.role] < 1 || isDateLine(other)) return false;
  const holder = commonAncestor([main.element, other.element]);
  const isSibling = other.element.parentElement === main.element.parentElement;
  if (other.slot === main.slot) return isSibling ? isSpeech(other.text) : isProse(other);
  if (isSibling && other.element.matches("p:not([class]), ul, ol")) return isProse(other);
  const isPart = (/** @type {Passage} */ { element }) =>
    lineage(element, holder).some((ancestor) => ancestor !== holder && NAMED.part.test(nameOf(ancestor)));
  return isPart(main) && isPart(other);
}

/**
 * Sites keep a shortened text beside the full one.
 * @param {Passage[]} parts
 */
function withoutPreviews(parts) {
  const stems = parts.map(({ text }) => text.replace(/[\s.…]+$/, ""));
  const isPreview = (/** @type {string} */ stem, /** @type {number} */ index) =>
    stems.some((other, at) => other.startsWith(stem) && (other.length > stem.length || at < index));
  return parts.filter((_, index) => !isPreview(stems[index], index));
}

/**
 * @param {Passage[][]} cards the passages of each card of one list
 * @returns {Passage[][]} the parts of each card's body; none for a card without words, or a list without prose
 */
export function chooseBodies(cards) {
  const candidates = cards.map(withoutReply);
  const slots = Map.groupBy(candidates.flat(), (passage) => passage.slot);
  const scores = new Map([...slots].map(([slot, passages]) => [slot, scoreSlot(passages)]));
  const best = [...scores].toSorted((a, b) => b[1] - a[1]).find(([, score]) => score > 0)?.[0] ?? "";
  const isText = (/** @type {Passage} */ passage) => isProse(passage) && ROLE_WEIGHT[passage.role] >= 1;
  const examples = slots.get(best) ?? [];
  if (!examples.some((passage) => isText(passage) || passage.text.length > 200)) return cards.map(() => []);

  const copies = Map.groupBy(candidates.flat(), (passage) => passage.text);
  const isStock = (/** @type {Passage} */ passage) => (copies.get(passage.text)?.length ?? 0) > 2;
  /** Long reviews, short ones and spoilers often have markup of their own. @param {Passage} passage */
  const isStandIn = (passage) =>
    !isStock(passage) &&
    ROLE_WEIGHT[passage.role] >= 1 &&
    !isDateLine(passage) &&
    (isRival(passage.slot)
      ? isText(passage) && sizeOf(passage.text) > 120
      : isSpeech(passage.text) && (passage.role === "body" || isProse(passage)));
  /** A slot that stands beside the body in some card is not the body in another. @param {string} slot */
  const isRival = (slot) => rivals.has(slot);
  const rivals = new Set(
    candidates
      .filter((card) => card.some(({ slot }) => slot === best))
      .flatMap((card) => card.map(({ slot }) => slot)),
  );

  return candidates.map((passages) => {
    const inSlot = passages.filter((passage) => passage.slot === best);
    const [main] = (inSlot.length ? inSlot : passages.filter(isStandIn)).toSorted(
      (a, b) => weigh(b) - weigh(a),
    );
    if (!main) return [];
    return withoutPreviews(
      passages.filter((other) => other === main || (!isStock(other) && isSameBody(other, main))),
    );
  });
}
