import assert from "node:assert/strict";
import { test } from "node:test";
import { parseSettings } from "../../extension/common/settings-format.js";
import { decide } from "../../extension/youtube/decide.js";

for (const [phrase, text, isBlocked] of [
  ["eth", "Buy ETH!", true],
  ["eth", "something", false],
  ["eth", "something about eth", true],
  ["free gift", "𝗙𝗥𝗘𝗘\n  gi\u200bft", true],
  ["c++", "I like c++.", true],
  ["a.b", "a-b", false],
  ["副業", "簡単な副業です", true],
  ["кот", "который", false],
  ["🎁", "win🎁now", true],
]) {
  test(`blocking "${phrase}" in "${text}"`, () => {
    const lists = parseSettings({ [`phrases:${phrase}`]: "block" });
    assert.equal(decide({ comment: { text }, verdict: { spam: false } }, lists).spam, isBlocked);
  });
}

test("a correction outranks the lists, an author a phrase, and a phrase the model", () => {
  const entry = { comment: { author: "@Sam", text: "soup" }, verdict: { spam: false } };
  const phrase = { "phrases:soup": "block" };
  const both = parseSettings({ ...phrase, "authors:@sam": "allow" });

  assert.deepEqual(decide(entry, parseSettings(phrase)), { spam: true, by: "phrase", phrase: "soup" });
  assert.deepEqual(decide(entry, both), { spam: false, by: "author" });
  assert.deepEqual(decide({ ...entry, correction: "spam" }, both), { spam: true, by: "correction" });
});
