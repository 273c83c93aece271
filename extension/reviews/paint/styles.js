/** @param {string} name */
async function load(name) {
  const response = await fetch(chrome.runtime.getURL(`reviews/paint/${name}.css`));
  return response.text();
}

// As text and not as links, so that nothing shows unstyled for a moment.
const [tones, badge, panel, page] = await Promise.all(["tones", "badge", "panel", "page"].map(load));
const SHEETS = { badge, panel };

/** @param {string} css */
function styleElement(css) {
  const style = document.createElement("style");
  // Firefox exempts an extension's styles from the site's security policy only when they are set this way.
  style.textContent = css;
  return style;
}

/**
 * One of Winnow's own elements, which the site's styles cannot reach into.
 * @param {keyof typeof SHEETS} part
 * @param {...Node} children
 */
export function shadowHost(part, ...children) {
  const host = document.createElement(`winnow-${part}`);
  host.attachShadow({ mode: "open" }).append(styleElement(tones + SHEETS[part]), ...children);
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
  const style = styleElement(page);
  pageStyles.set(root, style);
  (root === document ? document.head : root).appendChild(style);
}
