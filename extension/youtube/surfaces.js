/**
 * Everything Winnow knows about YouTube's markup. No other file holds a selector of the site.
 *
 * @typedef {object} Markup How one of YouTube's applications draws comments.
 * @property {string} comment one comment, without its replies
 * @property {string} [thread] a comment with its replies
 * @property {string} list holds all comments, and exists before any has loaded
 * @property {string} rows the summary line goes above this ancestor of the comments
 * @property {boolean} [tight] there is little room for that line
 * @property {string} trace shows that there are comments, also when `comment` or `text` no longer match
 * @property {string} text inside a comment, like those below
 * @property {string} author
 * @property {string} [authorLink]
 * @property {string} [permalink] its `lc` parameter is the comment's id
 * @property {string} [idAttribute]
 * @property {string} [likes]
 * @property {string} creatorSign
 * @property {string} [moderatorSign]
 * @property {string} [translatedSign]
 * @property {string} [menu] opens YouTube's own menu
 * @property {string} [badgeSlot] where a flag goes; else in the comment's corner
 * @property {string} [buttonSlot] where "Mark as spam" goes; else in the comment's corner
 * @property {"start"} [corner] that corner is the first one, not the last
 * @property {string} [checkbox] selects the comment for the site's own actions; `[checked]` when it is ticked
 * @property {{ link: string, title: string }} [video] inside a thread, where one list mixes many videos
 *
 * @typedef {object} Owner Where a page names its video and channel.
 * @property {string} scope the selectors below are looked up in these elements
 * @property {string} [link]
 * @property {string} name
 * @property {string} [title]
 * @property {string} [shownVideo] its `video-id` says which video the rest describes
 *
 * @typedef {object} Surface
 * @property {string} name
 * @property {RegExp} address matches host, path and query; a group captures the video's id
 * @property {Markup} markup
 * @property {Owner} owner
 * @property {string} [elsewhere] holds comments that belong to some other page
 */

/** @type {Markup} */
const DESKTOP = {
  comment: "ytd-comment-view-model",
  thread: "ytd-comment-thread-renderer",
  list: "ytd-comments, #comments",
  rows: "#sections > #contents",
  trace: `ytd-comment-thread-renderer, ytd-comments #sections > #contents > :nth-child(4),
    :is(ytd-comments, #comments) :is(#content-text, a[href^="/@"], a[href*="lc="])`,
  text: "#content-text",
  author: "#author-text",
  authorLink: "a#author-text",
  permalink: "#published-time-text a",
  likes: "#vote-count-middle",
  creatorSign: "ytd-author-comment-badge-renderer[creator], #author-text .channel-owner",
  translatedSign: '.translate-button[state="toggled"]',
  menu: "#action-menu button",
  badgeSlot: "#header-author",
  buttonSlot: "#toolbar",
};

/** @type {Markup} */
const CHAT = {
  comment: "yt-live-chat-text-message-renderer, yt-live-chat-paid-message-renderer",
  list: "yt-live-chat-item-list-renderer",
  rows: "#chat",
  tight: true,
  trace: "yt-live-chat-item-list-renderer #items > :nth-child(10), yt-live-chat-text-message-renderer",
  text: "#message",
  author: "#author-name",
  idAttribute: "id",
  creatorSign: '[author-type="owner"], #author-name.owner',
  moderatorSign: 'yt-live-chat-author-badge-renderer[type="moderator"], #author-name.moderator',
  menu: "#menu button",
  badgeSlot: "yt-live-chat-author-chip",
  corner: "start",
};

/** @type {Markup} */
const MOBILE = {
  comment: "ytm-comment-renderer",
  thread: "ytm-comment-thread-renderer",
  list: "ytm-comment-thread-renderer",
  rows: ":not(body):has(> ytm-comment-thread-renderer)",
  trace: "ytm-comment-thread-renderer, ytm-comment-renderer",
  text: ".YtmCommentRendererText",
  author: ".YtmCommentRendererTitle",
  authorLink: "a.YtmCommentRendererIconContainer",
  likes: ".YtmCommentRendererIcons:first-child .YtmCommentRendererCount",
  creatorSign: '.YtmCommentRendererTitle[is-owner="true"]',
  menu: "button.YtmCommentRendererMenu",
};

/** @type {Markup} */
const STUDIO = {
  comment: "ytcp-comment",
  thread: "ytcp-comment-thread",
  list: "ytcp-comment-thread",
  rows: "#iron-list",
  trace: "ytcp-comment-thread, ytcp-comment",
  text: "#content-text",
  author: "#metadata .author-text",
  authorLink: "#metadata a#name",
  creatorSign: "[is-creator]",
  menu: "#action-menu-button",
  badgeSlot: "#metadata",
  buttonSlot: "#toolbar",
  checkbox: "ytcp-checkbox-lit",
  video: { link: "ytcp-comment-video-thumbnail a#body", title: "#video-title" },
};

/** @type {Owner} */
const WATCH_OWNER = {
  scope: "ytd-watch-metadata",
  link: '#owner ytd-video-owner-renderer a[href^="/@"]',
  name: "#owner #channel-name #text, #owner #attributed-channel-name",
  title: "h1",
  shownVideo: "ytd-watch-flexy",
};

/** The site keeps pages that were left, hidden, and shows other videos' comments in its notifications. */
const LEFT_BEHIND = "ytd-page-manager > [hidden], ytd-popup-container";

/** The first row whose address matches is used. @type {Surface[]} */
const SURFACES = [
  {
    name: "studio",
    address: /^studio\.youtube\.com\/(?!live_chat)/,
    markup: STUDIO,
    owner: { scope: "ytcp-navigation-drawer", name: "#entity-name" },
  },
  { name: "chat", address: /\/live_chat(?:.*[?&]v=([\w-]+))?/, markup: CHAT, owner: WATCH_OWNER },
  {
    name: "mobile",
    address: /^m\.youtube\.com\/(?:(?:shorts\/|.*[?&]v=)([\w-]+))?/,
    markup: MOBILE,
    owner: {
      scope: "ytm-slim-video-metadata-section-renderer, ytm-slim-owner-renderer",
      link: 'a[href^="/@"]',
      name: ".slim-owner-channel-name",
      title: "h2",
    },
  },
  {
    name: "shorts",
    address: /\/shorts\/([\w-]+)/,
    markup: DESKTOP,
    owner: {
      scope: "ytd-shorts :is(yt-reel-channel-bar-view-model, ytd-video-description-header-renderer)",
      link: 'a[href^="/@"]',
      name: "#channel-info #text",
    },
    elsewhere: `${LEFT_BEHIND}, ytd-watch-flexy`,
  },
  {
    name: "post",
    address: /(?:\/post\/|[?&]lb=)([\w-]+)/,
    markup: DESKTOP,
    owner: {
      scope: "ytd-backstage-post-renderer, ytd-post-renderer",
      link: "a#author-text",
      name: "#author-text",
    },
    elsewhere: `${LEFT_BEHIND}, ytd-watch-flexy`,
  },
  {
    // The list under the video and the one in the side panel, and any page that no row above knows.
    name: "watch",
    address: /(?:\/live\/|[?&]v=)([\w-]+)|$/,
    markup: DESKTOP,
    owner: WATCH_OWNER,
    elsewhere: LEFT_BEHIND,
  },
];

/**
 * @param {string} url
 * @returns {{ surface: Surface, videoId: string | undefined }}
 */
export function locate(url) {
  const { host, pathname, search } = new URL(url);
  const address = host + pathname + search;
  const surface = /** @type {Surface} */ (SURFACES.find((row) => row.address.test(address)));
  return { surface, videoId: address.match(surface.address)?.[1] };
}
