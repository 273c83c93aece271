import assert from "node:assert/strict";
import { test } from "node:test";
import { dayIn } from "../../extension/reviews/find/byline.js";

const DAYS = [
  ["2025-03-04T23:10:00Z", "2025-03-04"],
  ["Reviewed in Canada on March 4, 2025", "2025-03-04"],
  ["Dec. 21st, 2024", "2024-12-21"],
  ["4th Sept 2025", "2025-09-04"],
  ["投稿日：2025年3月4日", "2025-03-04"],
  ["March 2025", undefined],
  ["03/04/2025", undefined],
  ["2 days ago", undefined],
];

for (const [text, day] of DAYS) test(`the day in "${text}"`, () => assert.equal(dayIn(text), day));
