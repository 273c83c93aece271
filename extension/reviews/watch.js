/** Noticing that a page's reviews may have changed. */
import { shadowRootsIn } from "./tree.js";

const CONTENT = { childList: true, characterData: true, subtree: true };
const VISIBILITY = { attributeFilter: ["hidden", "style", "class"] };
const POLL_MS = 1000;

/** @param {MutationRecord} record */
function isOwnChange({ type, addedNodes, removedNodes }) {
  const isOwn = (/** @type {Node} */ node) => node.nodeName.startsWith("WINNOW-");
  return type === "childList" && removedNodes.length === 0 && [...addedNodes].every(isOwn);
}

export class PageWatcher {
  #changes = new EventTarget();
  #hasChanged = false;
  #observer = new MutationObserver((records) => records.every(isOwnChange) || this.#signalChange());
  /** @type {WeakSet<ShadowRoot>} */
  #roots = new WeakSet();
  /** @type {Element[]} */
  #cards = [];
  #colour = "";
  /** Cards that have been on show. @type {WeakSet<Element>} */
  #shown = new WeakSet();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#observer.observe(document, CONTENT);
    const timer = setInterval(() => document.hidden || this.#poll(), POLL_MS);
    signal.addEventListener("abort", () => {
      this.#observer.disconnect();
      clearInterval(timer);
      this.#signalChange();
    });
  }

  #signalChange() {
    this.#hasChanged = true;
    this.#changes.dispatchEvent(new Event("change"));
  }

  /** Neither a shadow root attached to an old element nor a change of theme is a mutation. */
  #poll() {
    const colour = this.#cards.length > 0 ? getComputedStyle(this.#cards[0]).color : "";
    if (this.#observeNewRoots() || colour !== this.#colour) this.#signalChange();
    this.#colour = colour;
  }

  #observeNewRoots() {
    const fresh = shadowRootsIn(document).filter((root) => !this.#roots.has(root));
    for (const root of fresh) {
      this.#roots.add(root);
      this.#observer.observe(root, CONTENT);
    }
    return fresh.length > 0;
  }

  /**
   * Call with every new reading of the page. Leaves out the reviews that the site's own filter has hidden
   * since they were shown. Those in a closed tab, or yet to be revealed, stay.
   * @template {{ card: Element }} Review
   * @param {Review[]} reviews
   */
  follow(reviews) {
    this.#hasChanged = false;
    this.#observeNewRoots();
    this.#cards = reviews.map(({ card }) => card);
    const visible = new Set(
      this.#cards.filter((card) => card.checkVisibility() || card.closest("[data-winnow-hidden]")),
    );
    for (const card of this.#cards) this.#observer.observe(card, VISIBILITY);
    for (const card of visible) this.#shown.add(card);
    return reviews.filter(({ card }) => visible.size === 0 || visible.has(card) || !this.#shown.has(card));
  }

  /** Resolves once the page has changed since it was last read. */
  async changed() {
    if (this.#hasChanged) return;
    await new Promise((resolve) => this.#changes.addEventListener("change", resolve, { once: true }));
  }
}
