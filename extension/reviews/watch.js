/** Noticing that a page's reviews may have changed. */
import { forgetAll, forgetAround, forgetWithin } from "./cache.js";
import { shownBySite } from "./counted.js";
import { schemeAround } from "./paint/scheme.js";
import { isElement, parentOf, pathUp, shadowRootsIn } from "./tree.js";

const EVERYTHING = { childList: true, characterData: true, attributes: true, subtree: true };
const POLL_MS = 1000;

/** @param {MutationRecord} record */
function isOwnChange({ type, attributeName, addedNodes, removedNodes }) {
  if (type === "attributes") return attributeName?.startsWith("data-winnow");
  const isOwn = (/** @type {Node} */ node) => node.nodeName.startsWith("WINNOW-");
  return type === "childList" && removedNodes.length === 0 && [...addedNodes].every(isOwn);
}

export class PageWatcher {
  #changes = new EventTarget();
  #hasChanged = false;
  #observer = new MutationObserver((records) => this.#notice(records.filter((one) => !isOwnChange(one))));
  /** @type {WeakSet<ShadowRoot>} */
  #roots = new WeakSet();
  /** @type {Element[]} */
  #cards = [];
  /** The cards and their ancestors, whose attributes may hide them. @type {Set<Node>} */
  #holders = new Set();
  #look = "";

  /** @param {AbortSignal} signal */
  constructor(signal) {
    forgetAll();
    this.#observer.observe(document, EVERYTHING);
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

  /** @param {MutationRecord[]} records */
  #notice(records) {
    for (const target of new Set(records.map(({ target }) => target))) {
      const element = isElement(target) ? target : (parentOf(target) ?? Reflect.get(target, "host"));
      if (element) forgetAround(element);
    }
    for (const { addedNodes } of records)
      for (const node of addedNodes) if (isElement(node)) forgetWithin(node);
    const mayMatter = (/** @type {MutationRecord} */ { type, target, attributeName }) =>
      type !== "attributes" ||
      attributeName === "open" ||
      (this.#holders.has(target) && attributeName !== "style");
    if (records.some(mayMatter)) this.#signalChange();
  }

  /** A shadow root attached to an old element is no mutation, nor is a style sheet's filter or theme. */
  #poll() {
    if (this.#observeNewRoots() || this.#currentLook() !== this.#look) this.#signalChange();
  }

  #currentLook() {
    return this.#cards.length > 0 ? schemeAround(this.#cards[0]) + shownBySite(this.#cards).join() : "";
  }

  #observeNewRoots() {
    const fresh = shadowRootsIn(document).filter((root) => !this.#roots.has(root));
    for (const root of fresh) {
      this.#roots.add(root);
      this.#observer.observe(root, EVERYTHING);
      forgetAround(root.host);
    }
    return fresh.length > 0;
  }

  /** Call before each reading of the page. */
  reset() {
    this.#hasChanged = false;
    this.#observeNewRoots();
  }

  /** @param {{ card: Element }[]} reviews */
  follow(reviews) {
    this.#cards = reviews.map(({ card }) => card);
    this.#holders = new Set(this.#cards.flatMap((card) => pathUp(card)));
    this.#look = this.#currentLook();
  }

  /** Resolves once the page has changed since it was last read. */
  async changed() {
    if (this.#hasChanged) return;
    await new Promise((resolve) => this.#changes.addEventListener("change", resolve, { once: true }));
  }
}
