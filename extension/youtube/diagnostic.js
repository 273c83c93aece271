/** @import { Surface } from "./surfaces.js" */
import { readComment } from "./read-comment.js";

const MAX_LINES = 150;

/** Names in the site's code are made of words. Ids of messages and channels are not, and are left out. */
const CODE_NAME = /^[a-z]+([_-]+[a-z]+)*$|^[A-Za-z][a-z]+([A-Z][a-z]{2,})+$/;

/**
 * An element's tag, id, classes and attribute names. No attribute's value and no text.
 * @param {Element} element
 */
function describe(element) {
  const id = CODE_NAME.test(element.id) ? `#${element.id}` : "";
  const classes = [...element.classList].filter((name) => CODE_NAME.test(name)).map((name) => `.${name}`);
  const attributes = element.getAttributeNames().filter((name) => name !== "id" && name !== "class");
  const hasText = [...element.childNodes].some((node) => node.nodeValue?.trim());
  const parts = [element.localName + id + classes.join(""), ...attributes.map((name) => `[${name}]`)];
  return parts.join("") + (hasText ? " (text)" : "");
}

/**
 * @param {Element} element
 * @param {string} indent
 * @returns {Generator<string>}
 */
function* outline(element, indent = "") {
  yield indent + describe(element);
  if (element.localName === "svg") return;
  for (const child of element.children) yield* outline(child, `${indent} `);
}

/**
 * A report for fixing the reader, if any of `suspects` holds words that it cannot read.
 * @param {Surface} surface
 * @param {Element[]} suspects
 */
export function diagnose({ name, markup }, suspects) {
  const isReadable = (/** @type {Element} */ suspect) => {
    const comment = suspect.closest(markup.comment) ?? suspect.querySelector(markup.comment);
    return comment !== null && readComment(comment, markup) !== undefined;
  };
  const sample = suspects.find((suspect) => suspect.textContent.trim() && !isReadable(suspect));
  if (!sample) return undefined;

  const row = sample.closest(`:is(${markup.rows}) > *`) ?? sample.closest(markup.list) ?? sample;
  const path = [];
  for (let above = row.parentElement; above; above = above.parentElement) path.unshift(above.localName);
  const lines = [
    `Winnow ${chrome.runtime.getManifest().version}, ${name} page, ${navigator.userAgent}`,
    path.join(" > "),
  ];
  for (const line of outline(row)) if (lines.push(line) >= MAX_LINES) break;
  return lines.join("\n");
}

/**
 * How many elements each of the surface's selectors finds, for `winnow doctor --live`. The signs of a creator,
 * a moderator and a translation, and the menu, are left out: a sound page may have none.
 * @param {Surface} surface
 */
export function inspect({ name, markup, owner }) {
  const { list, rows, thread, comment, text, author, authorLink, permalink, likes } = markup;
  const { badgeSlot, buttonSlot, checkbox } = markup;
  /**
   * @param {Record<string, string | undefined>} parts
   * @param {string} within
   * @param {Document} page
   */
  const count = (parts, within, page = document) =>
    Object.entries(parts).flatMap(([part, selector]) =>
      selector
        ? { part, selector, matches: page.querySelectorAll(`:is(${within}) :is(${selector})`).length }
        : [],
    );
  // A chat in a window of its own has no page around it that names the owner.
  const ownerPage = window.frameElement?.ownerDocument ?? (name === "chat" ? undefined : document);
  const ownerParts = { "owner.link": owner.link, "owner.name": owner.name, "owner.title": owner.title };
  return {
    row: name,
    selectors: [
      ...count({ list, rows, thread, comment }, ":root"),
      ...count({ text, author, authorLink, permalink, likes, badgeSlot, buttonSlot, checkbox }, comment),
      ...(ownerPage ? count(ownerParts, owner.scope, ownerPage) : []),
    ],
  };
}
