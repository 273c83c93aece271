/**
 * The attributes that modes.css works from. With them the styles need to know nothing of the site's markup,
 * and need neither :has() nor a switch on the root, either of which makes the browser restyle the whole page.
 *
 * data-winnow-path  the elements from a spam comment down to its mark; holds the comment's mode
 * data-winnow-row   what goes when that comment is hidden: the thread that it opens, or else itself
 * data-winnow-gone  a row with nothing in it to keep; on a thread, it holds the text for its placeholder
 *
 * @import { Markup } from "./surfaces.js"
 */
import { t } from "../common/i18n.js";
import { find } from "./read-comment.js";

/**
 * @param {Element} comment
 * @param {Markup} markup
 */
function rowOf(comment, markup) {
  const thread = markup.thread ? comment.closest(markup.thread) : null;
  return thread && find(thread, markup.comment) === comment ? thread : comment;
}

/**
 * @param {Element} comment
 * @param {Element} mark
 * @param {string} mode
 * @param {Markup} markup
 */
export function tagSpam(comment, mark, mode, markup) {
  for (let step = mark.parentElement; step && comment.contains(step); step = step.parentElement) {
    step.setAttribute("data-winnow-path", mode);
  }
  if (mode !== "hide") return undefined;
  const row = rowOf(comment, markup);
  row.setAttribute("data-winnow-row", "");
  return row;
}

/**
 * @param {Element} comment
 * @param {Element | undefined} row as `tagSpam` gave it, since the site may have moved the comment since
 * @param {Markup} markup
 */
export function untag(comment, row, markup) {
  if (!comment.hasAttribute("data-winnow-path")) return;
  for (const step of [comment, ...comment.querySelectorAll("[data-winnow-path]")]) {
    step.removeAttribute("data-winnow-path");
  }
  for (const name of ["data-winnow-row", "data-winnow-gone"])
    (row ?? rowOf(comment, markup)).removeAttribute(name);
}

/**
 * Spam with a real reply under it only collapses, so that the reply stays and makes sense.
 * @param {Element | null} start a comment that was just painted
 */
export function updateRowsAround(start) {
  const row = start?.closest("[data-winnow-row]");
  if (!row) return;
  const kept = '[data-winnow]:not([data-winnow-path="hide"])';
  if (row.querySelector(kept)) row.removeAttribute("data-winnow-gone");
  else row.setAttribute("data-winnow-gone", row.hasAttribute("data-winnow") ? "" : t("markHidden"));
  updateRowsAround(row.parentElement);
}
