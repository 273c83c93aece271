import { element } from "../../common/dom.js";

/** @param {string} name */
async function load(name) {
  const response = await fetch(chrome.runtime.getURL(`reviews/paint/${name}.css`));
  return response.text();
}

// As text and not as links, so that nothing shows unstyled for a moment.
const [tones, badge, panel, page] = await Promise.all(["tones", "badge", "panel", "page"].map(load));
const SHEETS = { badge, panel };

/**
 * One of Winnow's own elements, which the site's styles cannot reach into.
 * @param {keyof typeof SHEETS} part
 * @param {...Node} children
 */
export function shadowHost(part, ...children) {
  const host = document.createElement(`winnow-${part}`);
  host.attachShadow({ mode: "open" }).append(element("style", {}, tones + SHEETS[part]), ...children);
  return host;
}

/** @type {WeakMap<Node, HTMLStyleElement>} */
const pageStyles = new WeakMap();

/**
 * Make tints and filtering work in the document or shadow root that `node` is in.
 * @param {Node} node
 */
export function stylePageAround(node) {
  const root = node.getRootNode();
  if (!node.isConnected || pageStyles.get(root)?.isConnected) return;
  const style = element("style", {}, page);
  pageStyles.set(root, style);
  (root === document ? document.head : root).appendChild(style);
}

/**
 * Whether the children of `parent` stand one below the other, so that one more disturbs nothing.
 * @param {Element} parent
 */
export function stacksChildren(parent) {
  const { display, flexDirection } = getComputedStyle(parent);
  return display.includes("flex")
    ? flexDirection === "column"
    : !/grid|table(?!-cell)|contents|box/.test(display);
}
