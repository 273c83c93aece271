/**
 * Lists that the markup leaves open. The server scores their words, and each has a score to reach.
 *
 * @import { Card } from "./card.js"
 * @import { PageContext } from "./needed-score.js"
 * @typedef {{ cards: Card[], sample: string[], needed: number }} Candidate
 */
import { gatherEvidence } from "./evidence.js";
import { neededScore } from "./needed-score.js";
import { Claims } from "./read-cards.js";

const MOST_CANDIDATES = 40;
const SAMPLE_TEXTS = 12;
const SAMPLE_CHARACTERS = 300;
/** When asked to read a page, lists that score this near to the best are taken with it. */
const NEAR_BEST = 0.05;

/** @param {Card[]} cards */
function sampleOf(cards) {
  const texts = cards.slice(0, SAMPLE_TEXTS).map(({ body }) => body.map(({ text }) => text).join(" "));
  return [...new Set(texts.map((text) => text.slice(0, SAMPLE_CHARACTERS).toWellFormed()))];
}

/**
 * @param {Card[][]} lists the preferred of overlapping ones first
 * @param {PageContext} context
 * @returns {Candidate[]} those that words could prove to be reviews
 */
export function candidatesAmong(lists, context) {
  const candidates = lists
    .filter((cards) => cards.length > 1)
    .map((cards) => ({ cards, sample: sampleOf(cards), needed: neededScore(gatherEvidence(cards), context) }))
    .filter(({ sample, needed }) => sample.length > 1 && needed < 1);
  const likeliest = new Set(candidates.toSorted((a, b) => a.needed - b.needed).slice(0, MOST_CANDIDATES));
  return candidates.filter((candidate) => likeliest.has(candidate));
}

/**
 * @param {Candidate[]} candidates
 * @param {(sample: string[]) => number | undefined} scoreOf
 * @param {Card[][]} accepted the lists that the markup has proved
 * @param {number} allowance how far the best list may fall short, on a page where none passes
 * @returns {Card[][]}
 */
export function acceptByWords(candidates, scoreOf, accepted, allowance) {
  const margins = candidates.map(({ sample, needed }) => (scoreOf(sample) ?? -1) - needed);
  const best = Math.max(...margins);
  const least = best < 0 && accepted.length === 0 ? Math.max(best - NEAR_BEST, -allowance) : 0;
  const claims = new Claims();
  claims.add(accepted.flat());
  return candidates.flatMap(({ cards }, index) => {
    const free = margins[index] >= least ? cards.filter(({ element }) => claims.isFree(element)) : [];
    if (free.length < 2) return [];
    claims.add(free);
    return [free];
  });
}
