/**
 * @import { Markup } from "./surfaces.js"
 *
 * @typedef {object} Comment As the API takes it.
 * @property {string} id
 * @property {string} [parent_id]
 * @property {string} [author]
 * @property {string} text
 * @property {string[]} [links]
 * @property {boolean} [by_creator]
 * @property {number} [likes]
 *
 * @typedef {object} Reading What one element shows.
 * @property {Comment} comment
 * @property {string} [videoId] the video that the comment itself links to
 * @property {string} [videoTitle]
 * @property {boolean} byModerator
 * @property {boolean} translated
 */
import { parseLikes } from "./likes.js";
import { handleIn, linkTarget, parseLink, videoIn } from "./links.js";
import { readName, readText } from "./read-text.js";

/**
 * @param {Element | null | undefined} parent
 * @param {string | undefined} selector
 */
export function find(parent, selector) {
  // Given a bare "#id", Chromium goes through every element with that id, and each comment repeats them.
  return selector ? (parent?.querySelector(`:is(${selector})`) ?? undefined) : undefined;
}

/**
 * The comment just above `element` in its list, be it a reply or not.
 * @param {Element} element
 * @param {Markup} markup
 */
export function commentAbove(element, markup) {
  const rows = (outermostThread(element, markup) ?? element).closest(markup.rows);
  for (let step = element; step !== rows && step.parentElement; step = step.parentElement) {
    for (let before = step.previousElementSibling; before; before = before.previousElementSibling) {
      const last = before.matches(markup.comment)
        ? before
        : [...before.querySelectorAll(markup.comment)].at(-1);
      if (last) return last;
    }
  }
  return undefined;
}

/**
 * Stands in for the id where the markup has none. The same comment gets the same one on every visit.
 * @param {string} content
 */
function madeUpId(content) {
  let hash = 0;
  for (let at = 0; at < content.length; at++) hash = (hash * 61 + content.charCodeAt(at)) % (2 ** 47 - 115);
  return `winnow-${hash.toString(36)}`;
}

/**
 * @param {Element} element
 * @param {Markup} markup
 * @returns {Element | undefined}
 */
function outermostThread(element, markup) {
  const thread = markup.thread ? element.parentElement?.closest(markup.thread) : undefined;
  return thread ? (outermostThread(thread, markup) ?? thread) : undefined;
}

/**
 * A reply's id begins with its thread's. That beats the nesting, since the site also keeps stray copies
 * of replies in other threads.
 * @param {Element} element
 * @param {Markup} markup
 * @param {string | null | undefined} linkedId
 */
function readParentId(element, markup, linkedId) {
  if (linkedId?.includes(".")) return linkedId.split(".")[0];
  const opener = find(outermostThread(element, markup), markup.comment);
  return opener && opener !== element ? readComment(opener, markup)?.comment.id : undefined;
}

/**
 * @param {Element} element
 * @param {Markup} markup
 * @param {string | null | undefined} authorHref
 */
function isByCreator(element, markup, authorHref) {
  const ownChannel = location.pathname.match(/^\/channel\/[\w-]+/)?.[0];
  if (ownChannel && authorHref?.includes(ownChannel)) return true;
  return element.matches(markup.creatorSign) || Boolean(find(element, markup.creatorSign));
}

/**
 * Undefined when the element is still empty, or is not built as `markup` says.
 * @param {Element} element
 * @param {Markup} markup
 * @returns {Reading | undefined}
 */
export function readComment(element, markup) {
  const body = find(element, markup.text);
  if (!body) return undefined;
  const text = readText(body).trim();
  // The link comes first because other extensions rewrite the visible name.
  const authorHref = find(element, markup.authorLink)?.getAttribute("href");
  const author = handleIn(authorHref) ?? readName(find(element, markup.author));
  if (!text && !author) return undefined;

  const permalink = parseLink(find(element, markup.permalink)?.getAttribute("href"));
  const linkedId = permalink?.searchParams.get("lc");
  const ownId = markup.idAttribute && element.getAttribute(markup.idAttribute);
  const parentId = readParentId(element, markup, linkedId);
  const likes = find(element, markup.likes)?.textContent;
  const thread = markup.video && outermostThread(element, markup);
  const videoId = videoIn(permalink ?? parseLink(find(thread, markup.video?.link)?.getAttribute("href")));
  const links = [...body.querySelectorAll("a")].flatMap(
    (link) => linkTarget(link.getAttribute("href"), link.textContent) ?? [],
  );
  return {
    comment: {
      id: linkedId || ownId || madeUpId([videoId, parentId, author, text].join("\n")),
      parent_id: parentId,
      author,
      text,
      links,
      by_creator: isByCreator(element, markup, authorHref),
      likes: likes === undefined ? undefined : parseLikes(likes, document.documentElement.lang),
    },
    videoId,
    videoTitle: readName(find(thread, markup.video?.title)),
    byModerator: Boolean(find(element, markup.moderatorSign)),
    translated: Boolean(find(element, markup.translatedSign)),
  };
}
