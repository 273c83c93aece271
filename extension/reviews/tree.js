/** Moving through a page as if its open shadow roots were ordinary children. */

const NEVER_READ = new Set(
  `script style noscript template iframe input textarea select option datalist
   winnow-badge winnow-panel`.split(/\s+/),
);

/**
 * True for code, form fields, closed dialogs and Winnow's own elements.
 * @param {Element} element
 */
export function isOffLimits(element) {
  if (NEVER_READ.has(element.localName)) return true;
  if (element.localName === "dialog") return !element.hasAttribute("open");
  return (element.getAttribute("contenteditable") ?? "false") !== "false";
}

/**
 * @param {Node} node
 * @returns {node is Element}
 */
export const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;

/**
 * @param {Node} node
 * @returns {node is Text}
 */
export const isText = (node) => node.nodeType === Node.TEXT_NODE;

/**
 * @param {Node} node
 * @returns {Element | null}
 */
export function parentOf(node) {
  return node.parentElement ?? /** @type {ShadowRoot | null} */ (node.parentNode)?.host ?? null;
}

/**
 * `element` and its ancestors, nearest first, ending with `last` if that is one of them.
 * @param {Element} element
 * @param {Element} [last]
 */
export function pathUp(element, last) {
  const line = [];
  for (let /** @type {Element | null} */ next = element; next; next = parentOf(next)) {
    line.push(next);
    if (next === last) break;
  }
  return line;
}

/**
 * The nearest element that holds all of `elements`.
 * @param {Element[]} elements
 */
export function commonAncestor([first, ...others]) {
  const line = pathUp(first);
  const steps = others.map((other) =>
    line.indexOf(pathUp(other).find((above) => line.includes(above)) ?? first),
  );
  return line[Math.max(0, ...steps)];
}

/**
 * @param {Element} element
 * @returns {Node[]}
 */
export function childrenOf(element) {
  const children = [];
  // Following siblings is several times quicker than iterating over `childNodes`.
  for (let child = element.shadowRoot?.firstChild; child; child = child.nextSibling) children.push(child);
  for (let child = element.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/**
 * Every open shadow root under `root`, nested ones too.
 * @param {Document | ShadowRoot} root
 * @returns {ShadowRoot[]}
 */
export function shadowRootsIn(root) {
  const roots = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
  while (walker.nextNode()) {
    const host = /** @type {Element} */ (walker.currentNode);
    if (host.shadowRoot && !isOffLimits(host)) roots.push(host.shadowRoot, ...shadowRootsIn(host.shadowRoot));
  }
  return roots;
}
