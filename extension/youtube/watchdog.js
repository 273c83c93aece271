/** @import { Surface } from "./surfaces.js" */
import { diagnose } from "./diagnostic.js";

/** The site fills its elements in steps, so what cannot be read at once gets this long. */
const SETTLE_MS = 1500;
const MAX_SUSPECTS = 20;

/** Notices when the page has comments that the reader misses, as after a redesign of the site. */
export class Watchdog {
  /** Set while the page cannot be read. @type {string | undefined} */
  diagnostic;
  /** @type {Set<Element>} */
  #failures = new Set();
  /** @type {Set<Element>} */
  #lists = new Set();
  /** @type {number | undefined} */
  #timer;

  /**
   * @param {Surface} surface
   * @param {() => number} countRead
   * @param {() => void} onChecked
   * @param {AbortSignal} signal
   */
  constructor(surface, countRead, onChecked, signal) {
    this.surface = surface;
    this.countRead = countRead;
    this.onChecked = onChecked;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /**
   * @param {Element} list
   * @param {boolean} isOnPage
   */
  noteList(list, isOnPage) {
    this.#lists[isOnPage ? "add" : "delete"](list);
    this.#checkSoon();
  }

  /**
   * @param {Element} comment
   * @param {boolean} hasFailed
   */
  noteComment(comment, hasFailed) {
    this.#failures[hasFailed ? "add" : "delete"](comment);
    this.#checkSoon();
  }

  #checkSoon() {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      const readsMost = this.countRead() > this.#failures.size;
      this.diagnostic = readsMost ? undefined : diagnose(this.surface, this.#suspects());
      this.onChecked();
    }, SETTLE_MS);
  }

  #suspects() {
    const { trace } = this.surface.markup;
    const traces = [...this.#lists]
      .slice(0, MAX_SUSPECTS)
      .flatMap((list) => (list.matches(trace) ? list : (list.querySelector(trace) ?? [])));
    return [...[...this.#failures].slice(0, MAX_SUSPECTS), ...traces];
  }
}
