/** @import { WorkQueue } from "./work-queue.js" */

/** These change when the site reuses an element for another comment. */
const CONTENT_ATTRIBUTES = ["href", "id", "alt"];
/** These change what everything below an element belongs to. */
const PAGE_ATTRIBUTES = ["hidden", "video-id"];
/** A larger part of the page is searched piece by piece. */
const ELEMENTS_PER_JOB = 20_000;

/**
 * Calls `visit`, through `queue`, for each element matching `selector` that is there now, or that later
 * arrives, changes or leaves. The cost follows the size of the change, not of the page.
 * @param {string} selector
 * @param {{ visit: (element: Element) => void, onLeave: () => void }} handlers `onLeave` comes first
 *   when the changes happen under a new address
 * @param {WorkQueue} queue
 * @param {AbortSignal} signal
 */
export function watchElements(selector, { visit, onLeave }, queue, signal) {
  /** @type {Set<Element>} */
  const queued = new Set();

  /** @param {Element} element */
  function enqueue(element) {
    if (queued.has(element)) return;
    queued.add(element);
    queue.add(() => {
      queued.delete(element);
      visit(element);
    });
  }

  /** @param {Node} node */
  function search(node) {
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    const root = /** @type {Element} */ (node);
    queue.add(() => {
      if (root.matches(selector)) enqueue(root);
      const isLarge = root.getElementsByTagName("*").item(ELEMENTS_PER_JOB) !== null;
      if (isLarge) root.childNodes.forEach(search);
      else root.querySelectorAll(selector).forEach(enqueue);
    });
  }

  /** @param {MutationRecord} record */
  function follow({ type, target, attributeName, removedNodes, addedNodes }) {
    const changed = type === "characterData" ? target.parentElement : /** @type {Element} */ (target);
    const around = changed?.closest(selector);
    if (around) enqueue(around);
    if (attributeName && PAGE_ATTRIBUTES.includes(attributeName)) search(target);
    removedNodes.forEach(search);
    addedNodes.forEach(search);
  }

  let address = location.href;
  const observer = new MutationObserver((records) => {
    if (address !== location.href) onLeave();
    address = location.href;
    for (const record of records) queue.add(() => follow(record));
  });
  observer.observe(document.documentElement, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: [...CONTENT_ATTRIBUTES, ...PAGE_ATTRIBUTES],
  });
  signal.addEventListener("abort", () => observer.disconnect());
  search(document.documentElement);
}
