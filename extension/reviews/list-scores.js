/** The server's word on whether lists are reviews. It is asked about each list once. */
import { askServer } from "../common/server.js";

/** @param {string[]} sample */
const keyOf = (sample) => sample.join("\n");

export class ListScores {
  /** @type {Map<string, number | undefined>} */
  #scores = new Map();

  /** @param {string[]} sample */
  of = (sample) => this.#scores.get(keyOf(sample));

  /**
   * Have these scores at hand, and forget all others.
   * @param {string[][]} samples
   * @param {() => void} onSlow
   * @returns {Promise<boolean>} whether any is new
   */
  async fetch(samples, onSlow) {
    const fresh = samples.filter((sample) => this.of(sample) === undefined);
    if (fresh.length === 0) return false;
    const { results } = await askServer("reviewLists", { lists: fresh.map((texts) => ({ texts })) }, onSlow);
    this.#scores = new Map(samples.map((sample) => [keyOf(sample), this.of(sample)]));
    for (const [index, sample] of fresh.entries()) this.#scores.set(keyOf(sample), results[index].score);
    return true;
  }
}
