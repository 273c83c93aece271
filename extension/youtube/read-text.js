/** Never part of what a person wrote, though other extensions may put them inside it. */
const NOT_WRITTEN = "button, script, style, svg, [hidden]";

/**
 * Older pages leave `alt` empty and name the file after the code points.
 * @param {Element} image
 */
function readEmoji(image) {
  const codes = image.getAttribute("src")?.match(/emoji_u([\da-f_]+)\./)?.[1] ?? "";
  const named = codes.match(/[\da-f]{1,5}/g)?.map((code) => String.fromCodePoint(Number.parseInt(code, 16)));
  return image.getAttribute("alt") || named?.join("") || "";
}

/**
 * Like `textContent`, but with the emoji, which YouTube draws as images.
 * @param {Element} parent
 * @returns {string}
 */
export function readText(parent) {
  let text = "";
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === Node.TEXT_NODE) text += node.nodeValue;
    if (node.nodeType !== Node.ELEMENT_NODE) continue;
    const child = /** @type {Element} */ (node);
    if (child.localName === "img") text += readEmoji(child);
    else if (child.localName === "br") text += "\n";
    else if (!child.matches(NOT_WRITTEN)) text += readText(child);
  }
  return text;
}

/**
 * The first piece of text in an element: a name, without the badges and tooltips that follow it.
 * @param {Element | null | undefined} element
 */
export function readName(element) {
  if (!element) return undefined;
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const name = walker.currentNode.nodeValue?.trim();
    if (name) return name;
  }
  return undefined;
}
