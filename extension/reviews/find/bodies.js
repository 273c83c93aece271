/**
 * Which passage of each card is the review. One card cannot tell, but a list can: the body is the slot
 * whose text is long, reads like prose and differs from card to card.
 *
 * @import { Passage } from "./passages.js"
 */
import { isInline } from "../text.js";
import { commonAncestor, pathUp } from "../tree.js";
import { isTemplate, repeatedLabels, wordingOf } from "./boilerplate.js";
import { NAMED, nameOf } from "./names.js";
import { fullText, withoutPreviews } from "./previews.js";
import { isParagraph, isProse, isSentenceCase, mayBeBody, sizeOf, weigh } from "./prose.js";
import { withoutReplies } from "./replies.js";

const BARE_PROSE = ":is(p, ul, ol, li, blockquote, span, b, i, em, strong):not([class])";

/**
 * Each card votes for its slots by their weight. A repeated label counts once, and a line of dates not at all.
 * @param {Passage[][]} cards
 * @returns {Passage[]} the passages in the winning slot
 */
function bestSlot(cards) {
  /** @type {Map<string, number>} */
  const scores = new Map();
  const seen = new Set();
  for (const passages of cards) {
    /** @type {Map<string, number>} */
    const votes = new Map();
    let share = 1;
    for (const passage of passages) {
      const wording = passage.slot + wordingOf(passage);
      if (seen.has(wording) || passage.isDateLine) continue;
      seen.add(wording);
      votes.set(passage.slot, Math.max(votes.get(passage.slot) ?? 0, weigh(passage) * share));
      // What follows a whole paragraph is more likely an answer to it.
      if (isParagraph(passage)) share = 0.5;
    }
    for (const [slot, vote] of votes) scores.set(slot, (scores.get(slot) ?? 0) + vote);
  }
  const winner = [...scores].toSorted((a, b) => b[1] - a[1]).at(0)?.[0];
  return cards.flat().filter(({ slot }) => slot === winner);
}

/**
 * Whether a passage can show that its slot holds people's words. Where all are short, the markup must say so.
 * @param {Passage} passage
 */
function looksLikeBody(passage) {
  const isNamedBody = passage.role === "body" && NAMED.review.test(passage.slot.toLowerCase());
  return isProse(passage) || sizeOf(passage) > 250 || (isNamedBody && isSentenceCase(passage));
}

/** Words, and not "4 stars" or another count. @param {Passage} passage */
const looksLikeShortBody = (passage) => mayBeBody(passage) && /^\D*\p{L}{2}/u.test(passage.text);

/**
 * Whether `other` goes on with `main`: as a further paragraph, or as the cons after the pros.
 * @param {Passage} other
 * @param {Passage} main
 * @param {Set<Passage>} prompted the passages that follow a repeated label, such as "What did you dislike?"
 */
function isSameBody(other, main, prompted) {
  if (!mayBeBody(other)) return false;
  const holder = commonAncestor([main.element, other.element]);
  const paths = [main, other].map(({ element }) => pathUp(element, holder).slice(0, -1));
  if (paths.every((path) => path.some((step) => NAMED.part.test(nameOf(step))))) return true;
  if (other.slot === main.slot) {
    const areSiblings = other.element.parentElement === main.element.parentElement;
    return areSiblings || (prompted.has(main) && prompted.has(other))
      ? isSentenceCase(other)
      : isProse(other);
  }
  if (!paths.flat().every((step) => step.matches(BARE_PROSE))) return false;
  // A few words beside the paragraphs, and not in one, are a name or a label.
  return paths[1].every(isInline) && !paths[0].every(isInline) ? isProse(other) : isSentenceCase(other);
}

/**
 * @param {Passage[][]} allPassages those of each card of one list
 * @param {boolean} mayBeShort whether a few words can be a body
 * @returns {Passage[][]} the parts of each card's body; none for a card without words, or a list without any
 */
export function chooseBodies(allPassages, mayBeShort) {
  const cards = allPassages.map(withoutReplies);
  const inBestSlot = new Set(bestSlot(cards));
  const bodyLike = [...inBestSlot].filter(mayBeShort ? looksLikeShortBody : looksLikeBody);
  if (bodyLike.length === 0 || isTemplate(bodyLike)) return cards.map(() => []);

  const labels = repeatedLabels(cards);
  const usualCards = cards.filter((passages) => passages.some((passage) => inBestSlot.has(passage)));
  const slotsBesideBody = new Set(usualCards.flat().map(({ slot }) => slot));

  /** Long reviews, spoilers and cons without pros have markup of their own. @param {Passage} passage */
  function canReplaceBody(passage) {
    if (labels.has(passage) || !mayBeBody(passage)) return false;
    if (NAMED.part.test(nameOf(passage.element))) return true;
    if (slotsBesideBody.has(passage.slot)) return isProse(passage) && sizeOf(passage) > 120;
    return passage.role === "body" ? isSentenceCase(passage) : isProse(passage);
  }

  return cards.map((passages) => {
    const usual = passages.filter((passage) => inBestSlot.has(passage));
    const [best] = (usual.length > 0 ? usual : passages.filter(canReplaceBody)).toSorted(
      (a, b) => weigh(b) - weigh(a),
    );
    if (!best) return [];
    const main = fullText(best, passages);
    const prompted = new Set(passages.filter((_, index) => labels.has(passages[index - 1])));
    return withoutPreviews(
      passages.filter((other) => other === main || (!labels.has(other) && isSameBody(other, main, prompted))),
    );
  });
}
