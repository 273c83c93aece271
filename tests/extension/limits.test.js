import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeWithinLimits } from "../../extension/background/limits.js";

const fit = (reviews) => JSON.parse(encodeWithinLimits({ reviews })).reviews;

test("texts are cut by code points, and broken ones mended", () => {
  const [long, broken] = fit([{ text: `a${"😀".repeat(30_000)}` }, { text: "a\ud83db" }]);

  assert.equal(long.text, `a${"😀".repeat(19_999)}`);
  assert.equal(broken.text, "a\ufffdb");
});

test("at most 5,000 items are sent", () => {
  assert.equal(fit(Array(6000).fill({ text: "a" })).length, 5000);
});

test("a body past 16 MB shortens only its long texts", () => {
  const reviews = fit([{ text: "short" }, ...Array(300).fill({ text: "語".repeat(20_000) })]);

  assert.equal(reviews.length, 301);
  assert.equal(reviews[0].text, "short");
  assert.ok(Buffer.byteLength(JSON.stringify(reviews)) < 16_000_000);
});
