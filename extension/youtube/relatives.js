/** @import { Comment } from "./read-comment.js" */

/** How many members of one group go into a request, at most. */
const GROUP_SAMPLE = { thread: 80, author: 8, words: 8 };

// As in winnow_model/text/near_copies.py: the server compares only comments that share an anchor.
const ANCHOR_LETTERS = 16;
const FEWEST_LETTERS = 8;
const ACCENTS = /(?<=[a-z])\p{M}+/giu;
const NOT_LETTERS = /[^\p{L}\p{M}\p{Nd}]|\p{Script=Inherited}/gu;

/**
 * The opening and the ending of a text's letters and digits, without case, accents or styling.
 * @param {string} text
 */
export function anchorsOf(text) {
  const letters = [
    ...text.normalize("NFKD").replace(ACCENTS, "").normalize().toLowerCase().replace(NOT_LETTERS, ""),
  ];
  if (letters.length < FEWEST_LETTERS) return [];
  return [letters.slice(0, ANCHOR_LETTERS).join(""), `…${letters.slice(-ANCHOR_LETTERS).join("")}`];
}

/**
 * The groups in which one comment can change another's verdict. A copy often has its start or its end
 * changed, so either may match.
 * @param {Comment} comment
 */
function groupsOf({ id, parent_id, author, text }) {
  const groups = [`thread:${parent_id ?? id}`];
  if (author) groups.push(`author:${author}`);
  return [...groups, ...anchorsOf(text).map((anchor) => `words:${anchor}`)];
}

/**
 * Finds the comments that share a thread, an author or their wording, in time that does not grow with
 * the page.
 * @template {{ comment: Comment }} Item
 */
export class Relatives {
  /** @type {Map<string, Set<Item>>} */
  #members = new Map();
  /** @type {Map<Item, string[]>} */
  #groups = new Map();

  /** @param {Item} item */
  add(item) {
    this.delete(item);
    const groups = groupsOf(item.comment);
    this.#groups.set(item, groups);
    for (const group of groups) this.#members.set(group, (this.#members.get(group) ?? new Set()).add(item));
  }

  /** @param {Item} item */
  delete(item) {
    for (const group of this.#groups.get(item) ?? []) {
      this.#members.get(group)?.delete(item);
      if (this.#members.get(group)?.size === 0) this.#members.delete(group);
    }
    this.#groups.delete(item);
  }

  /**
   * A large group gives its first members, such as a thread's opener or a copy's original, and its latest.
   * @param {Item[]} items
   * @returns {Item[]}
   */
  of(items) {
    const groups = new Set(items.flatMap((item) => this.#groups.get(item) ?? []));
    return [...groups].flatMap((group) => {
      const members = [...(this.#members.get(group) ?? [])];
      const size = GROUP_SAMPLE[/** @type {keyof typeof GROUP_SAMPLE} */ (group.split(":")[0])];
      return members.length <= size
        ? members
        : [...members.slice(0, size / 4), ...members.slice(-size * 0.75)];
    });
  }
}
