/** @import { Entry } from "./section.js" */

/** A section's comments in the order of the page, in which replies and re-sorted threads arrive out of turn. */
export class PageOrder {
  /** @type {Entry[]} */
  #entries = [];

  /** @param {Entry} entry it goes last, until it is placed */
  add(entry) {
    this.#entries.push(entry);
  }

  /** @param {Entry} entry */
  delete(entry) {
    const at = this.#entries.lastIndexOf(entry);
    if (at >= 0) this.#entries.splice(at, 1);
  }

  /**
   * @param {Entry} entry
   * @param {Entry} previous the one just above it
   */
  placeAfter(entry, previous) {
    this.delete(entry);
    this.#entries.splice(this.#entries.lastIndexOf(previous) + 1, 0, entry);
  }

  /** @param {Entry} entry */
  placeFirst(entry) {
    this.delete(entry);
    this.#entries.unshift(entry);
  }

  /**
   * The threads' openers within `reach` of any of `entries`, nearest first. As for the model, a reply neither
   * has neighbours nor is one.
   * @param {Iterable<Entry>} entries
   * @param {number} reach
   */
  neighbours(entries, reach) {
    const wanted = new Set(entries);
    const openers = this.#entries.filter(({ comment }) => !comment.parent_id);
    const places = [...openers.keys()].filter((place) => wanted.has(openers[place]));
    /** @type {Set<Entry>} */
    const found = new Set();
    for (let step = 1; step <= reach; step++) {
      for (const place of places) found.add(openers[place - step]).add(openers[place + step]);
    }
    return [...found].filter((entry) => entry && !wanted.has(entry));
  }

  /**
   * @param {Iterable<Entry>} entries
   * @returns {Map<Entry, number>} each one's position, in order
   */
  positionsOf(entries) {
    const wanted = new Set(entries);
    const positions = new Map();
    this.#entries.forEach((entry, position) => {
      if (wanted.has(entry)) positions.set(entry, position);
    });
    return positions;
  }
}
