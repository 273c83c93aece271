import assert from "node:assert/strict";
import { test } from "node:test";
import { handleIn, linkTarget } from "../../extension/youtube/links.js";
import { locate } from "../../extension/youtube/surfaces.js";

for (const [href, label, target] of [
  ["https://www.youtube.com/redirect?q=https%3A%2F%2Fa.example%2Fb", "a.exa...", "https://a.example/b"],
  ["https://notyoutube.com/redirect?q=x", "here", "https://notyoutube.com/redirect?q=x"],
  ["/watch?v=other", "My video", "https://www.youtube.com/watch?v=other"],
  ["/watch?v=same&t=3723s", "1:02:03", undefined],
  ["/channel/UCx", "\u00a0@friend\u00a0", undefined],
  ["/channel/UCy", "\u202a@friend\u202c", undefined],
  ["/hashtag/soup", "#soup", undefined],
  ["/results?search_query=soup", "soup", undefined],
  [null, "", undefined],
]) {
  test(`link target: ${href}`, () => assert.equal(linkTarget(href, label), target));
}

for (const [href, handle] of [
  ["/@cook/shorts", "@cook"],
  ["/@%E3%83%8B%E3%82%B3", "@ニコ"],
  ["/@100%", "@100%"],
  ["/channel/UCx", undefined],
]) {
  test(`handle: ${href}`, () => assert.equal(handleIn(href), handle));
}

for (const [url, name, videoId] of [
  ["https://www.youtube.com/watch?list=PL1&v=a-b_c&t=5s", "watch", "a-b_c"],
  ["https://www.youtube.com/live/abc?si=1", "watch", "abc"],
  ["https://www.youtube.com/", "watch", undefined],
  ["https://www.youtube.com/@cook/shorts", "watch", undefined],
  ["https://www.youtube.com/shorts/abc", "shorts", "abc"],
  ["https://www.youtube.com/channel/UCx/community?lc=c&lb=Ugk", "post", "Ugk"],
  ["https://www.youtube.com/live_chat_replay?continuation=x", "chat", undefined],
  ["https://studio.youtube.com/live_chat?is_popout=1&v=abc", "chat", "abc"],
  ["https://m.youtube.com/shorts/abc", "mobile", "abc"],
  ["https://studio.youtube.com/channel/UCx/comments/inbox", "studio", undefined],
]) {
  test(`surface: ${url}`, () => {
    const place = locate(url);
    assert.deepEqual([place.surface.name, place.videoId], [name, videoId]);
  });
}
