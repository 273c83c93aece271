/** What has been read from an element is kept until the element changes, so a growing page costs only what is new. */
import { pathUp } from "./tree.js";

/** @type {{ values: WeakMap<WeakKey, unknown> }[]} */
const caches = [];

/**
 * @template Value
 * @param {(element: Element) => Value} compute
 * @returns {(element: Element) => Value}
 */
export function cachedByElement(compute) {
  const cache = { values: new WeakMap() };
  caches.push(cache);
  return (element) => {
    if (!cache.values.has(element)) cache.values.set(element, compute(element));
    return cache.values.get(element);
  };
}

/** @param {Iterable<Element>} elements */
function forget(elements) {
  for (const element of elements) for (const { values } of caches) values.delete(element);
}

/** A change inside an element is a change of all that holds it. @param {Element} element */
export const forgetAround = (element) => forget(pathUp(element));

/** An element that joins the page may have changed unseen. @param {Element} element */
export const forgetWithin = (element) => forget([element, ...element.querySelectorAll("*")]);

export function forgetAll() {
  for (const cache of caches) cache.values = new WeakMap();
}
