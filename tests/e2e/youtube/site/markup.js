/** Our own imitation of the site's four applications, cut down to what Winnow reads and a little more. */

const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const avatar = (name) => {
  const hue = [...name].reduce((sum, letter) => sum + letter.codePointAt(0) * 7, 0) % 360;
  return `<i class="avatar" data-hue="${hue}">${escaped([...name.replace("@", "")][0].toUpperCase())}</i>`;
};
const body = (comment) => comment.html ?? escaped(comment.text);
const channel = (comment) => `/@${encodeURIComponent(comment.author.slice(1))}`;

globalThis.markups = {
  desktop: {
    comment: (comment, video) => `
      <ytd-comment-view-model id="comment"><div id="body">
        <div id="author-thumbnail">${avatar(comment.author)}</div>
        <div id="main">
          <div id="header"><div id="header-author">
            <h3><a id="author-text" href="${channel(comment)}"><span> ${escaped(comment.author)} </span></a></h3>
            <span id="published-time-text"><a href="/watch?v=${video}&lc=${comment.id}&pp=x">2 days ago</a></span>
          </div></div>
          <ytd-expander><div id="content">
            <yt-attributed-string id="content-text"><span>${body(comment)}</span></yt-attributed-string>
          </div></ytd-expander>
          <ytd-tri-state-button-view-model class="translate-button" state="untoggled" hidden>
          </ytd-tri-state-button-view-model>
          <div id="toolbar">♡ <span id="vote-count-middle">${comment.likes ?? ""}</span><b>Reply</b></div>
          <div hidden>${"<div><span><i></i></span></div>".repeat(40)}</div>
        </div>
        <div id="action-menu"><ytd-menu-renderer><yt-icon-button id="button">
          <button aria-label="Action menu">⋮</button>
        </yt-icon-button></ytd-menu-renderer></div>
      </div></ytd-comment-view-model>`,
    thread: (inside) => `
      <ytd-comment-thread-renderer>
        <div id="comment-container">${inside}</div><div id="replies" class="replies"></div>
      </ytd-comment-thread-renderer>`,
    list: `
      <ytd-comments><ytd-item-section-renderer id="sections">
        <div id="header"><br></div>
        <div id="contents" class="rows"><ytd-continuation-item-renderer></ytd-continuation-item-renderer></div>
      </ytd-item-section-renderer></ytd-comments>`,
  },
  chat: {
    comment: (comment) => `
      <yt-live-chat-text-message-renderer id="${comment.id}" author-type="${comment.role ?? ""}">
        ${avatar(comment.author)}
        <div id="content">
          <yt-live-chat-author-chip>
            <span id="author-name" class="${comment.role ?? ""}">${escaped(comment.author)}</span>
          </yt-live-chat-author-chip>
          <span id="message">${body(comment)}</span>
        </div>
      </yt-live-chat-text-message-renderer>`,
    thread: (inside) => inside,
    list: `
      <div id="chat"><yt-live-chat-item-list-renderer>
        <div id="item-scroller"><div id="items" class="rows"></div></div>
      </yt-live-chat-item-list-renderer></div>`,
  },
  mobile: {
    comment: (comment) => `
      <ytm-comment-renderer>
        <a class="YtmCommentRendererIconContainer" href="${channel(comment)}">${avatar(comment.author)}</a>
        <button class="YtmCommentRendererContent">
          <span class="YtmCommentRendererTitle">${escaped(comment.author)}</span>
          <p class="YtmCommentRendererText">${body(comment)}</p>
          <div><div class="YtmCommentRendererIcons">
            <span class="YtmCommentRendererCount">${comment.likes ?? ""}</span>
          </div></div>
        </button>
      </ytm-comment-renderer>`,
    thread: (inside) => `
      <ytm-comment-thread-renderer>
        ${inside}<ytm-comment-replies-renderer class="replies"></ytm-comment-replies-renderer>
      </ytm-comment-thread-renderer>`,
    list: '<lazy-list class="rows"></lazy-list>',
  },
  studio: {
    comment: (comment) => `
      <ytcp-comment id="comment">
        ${comment.selectable ? '<ytcp-checkbox-lit id="batch-select"></ytcp-checkbox-lit>' : ""}
        <div id="metadata">
          <a id="name" href="${comment.channel ?? channel(comment)}">
            <span class="author-text">${escaped(comment.author)}</span>
          </a>
        </div>
        <div id="content-text">${body(comment)}</div>
        <ytcp-comment-action-buttons><div id="toolbar"><b>Reply</b></div></ytcp-comment-action-buttons>
        <ytcp-comment-video-thumbnail>
          ${comment.video ? `<a id="body" href="/video/${comment.video}/comments"></a>` : ""}
          <span id="video-title">${comment.title ?? ""}</span>
        </ytcp-comment-video-thumbnail>
      </ytcp-comment>`,
    thread: (inside) => `
      <ytcp-comment-thread>${inside}<ytcp-comment-replies class="replies"></ytcp-comment-replies></ytcp-comment-thread>`,
    list: '<div id="iron-list"><div id="items" class="rows"></div></div>',
  },
};

const watchPage = (video, below, extra = "") => `
  <ytd-watch-flexy video-id="${video.id}" ${extra}>
    <ytd-watch-metadata video-id="${video.id}">
      <h1>${video.title}</h1>
      <div id="owner"><ytd-video-owner-renderer>
        <a href="/${video.creator}">${avatar(video.creator_name)}</a>
        <div id="channel-name"><b id="text">${video.creator_name}</b><span hidden>${video.creator_name}</span></div>
      </ytd-video-owner-renderer></div>
    </ytd-watch-metadata>
    ${below}
  </ytd-watch-flexy>`;
const panel = `
  <ytd-engagement-panel-section-list-renderer target-id="engagement-panel-comments-section">
    ${markups.desktop.list}
  </ytd-engagement-panel-section-list-renderer>`;
const leftOver = { id: "earlier", title: "Earlier", creator: "@earlier", creator_name: "Earlier" };
const leftBehind = watchPage(leftOver, "", "hidden");

/** For each surface: the markup of its comments, and the page around them. */
globalThis.layouts = {
  watch: ["desktop", (video) => watchPage(video, markups.desktop.list + panel)],
  panel: ["desktop", (video) => watchPage(video, `<ytd-comments id="comments"></ytd-comments>${panel}`)],
  shorts: [
    "desktop",
    (video) => `${leftBehind}
      <ytd-shorts>
        <yt-reel-channel-bar-view-model><a href="/${video.creator}/shorts">${video.creator}</a></yt-reel-channel-bar-view-model>
        <ytd-video-description-header-renderer>
          <div id="channel-info"><b id="text">${video.creator_name}</b></div>
        </ytd-video-description-header-renderer>
        ${panel}
      </ytd-shorts>`,
  ],
  post: [
    "desktop",
    (video) => `${leftBehind}
      <ytd-backstage-post-renderer>
        <a id="author-text" href="/${video.creator}">${video.creator_name}</a>
        <div id="content-text">New video on Friday.</div>
      </ytd-backstage-post-renderer>
      ${markups.desktop.list}`,
  ],
  replay: [
    "desktop",
    (video) =>
      watchPage(video, `${markups.desktop.list}<iframe id="chatframe" src="/live_chat_replay"></iframe>`),
  ],
  chat: ["chat", () => markups.chat.list],
  mobile: [
    "mobile",
    (video) => `
      <ytm-slim-owner-renderer>
        <a href="/${video.creator}"><h3 class="slim-owner-channel-name">${video.creator_name}</h3></a>
      </ytm-slim-owner-renderer>
      ${markups.mobile.list}`,
  ],
  studio: [
    "studio",
    (video) => `
      <ytcp-navigation-drawer><div id="entity-name">${video.creator_name}</div></ytcp-navigation-drawer>
      ${markups.studio.list}`,
  ],
};
