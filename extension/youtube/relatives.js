/** @import { Comment } from "./read-comment.js" */

/** How many members of one group go into a request, at most. */
const GROUP_SAMPLE = { thread: 80, author: 8, words: 8 };
const FINGERPRINT_LETTERS = 20;

/**
 * The groups in which one comment can change another's verdict. A copy often has its start or its end
 * changed, so either may match.
 * @param {Comment} comment
 */
function groupsOf({ id, parent_id, author, text }) {
  const groups = [`thread:${parent_id ?? id}`];
  if (author) groups.push(`author:${author}`);
  const letters = text.normalize("NFKC").toLowerCase().replace(/\P{L}/gu, "");
  if (letters.length >= FINGERPRINT_LETTERS / 2) {
    groups.push(
      `words:${letters.slice(0, FINGERPRINT_LETTERS)}`,
      `words:${letters.slice(-FINGERPRINT_LETTERS)}`,
    );
  }
  return groups;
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
