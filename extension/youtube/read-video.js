/**
 * @import { Surface } from "./surfaces.js"
 * @typedef {{ id?: string, title?: string, creator?: string, creator_name?: string }} Video
 */
import { handleIn } from "./links.js";
import { find } from "./read-comment.js";

/** @param {Element[]} elements */
function firstText(elements) {
  return elements.map((element) => element.textContent.trim()).find(Boolean);
}

/**
 * The video and its owner, as far as the page shows them yet.
 * @param {Surface} surface
 * @param {string | undefined} id the video in the address
 * @returns {Video}
 */
export function readVideo({ owner, elsewhere }, id) {
  // A chat is a frame inside the page of its video.
  const page = window.frameElement?.ownerDocument ?? document;
  const shownId = find(page.documentElement, owner.shownVideo)?.getAttribute("video-id");
  // After a navigation the page goes on naming the previous video's owner for a while.
  if (id && shownId && shownId !== id) return { id };

  const scopes = [...page.querySelectorAll(owner.scope)].filter(
    (scope) => !(elsewhere && scope.closest(elsewhere)),
  );
  const findAll = (/** @type {string | undefined} */ selector) =>
    selector ? scopes.flatMap((scope) => [...scope.querySelectorAll(selector)]) : [];
  return {
    id: id ?? shownId ?? undefined,
    title: firstText(findAll(owner.title)),
    creator: handleIn(findAll(owner.link)[0]?.getAttribute("href")),
    creator_name: firstText(findAll(owner.name)),
  };
}
