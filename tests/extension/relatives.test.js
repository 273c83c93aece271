import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { anchorsOf } from "../../extension/youtube/relatives.js";

// test_near_copies.py holds the server to the same table.
for (const { text, anchors } of JSON.parse(readFileSync(new URL("anchors.json", import.meta.url), "utf8"))) {
  test(`the anchors of "${text}" are the server's`, () => assert.deepEqual(anchorsOf(text), anchors));
}
