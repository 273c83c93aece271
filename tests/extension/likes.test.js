import assert from "node:assert/strict";
import { test } from "node:test";
import { parseLikes } from "../../extension/youtube/likes.js";

for (const [language, text, count] of [
  ["en", " ", 0],
  ["en", "412", 412],
  ["en", "1.4K", 1400],
  ["en-GB", "2M", 2_000_000],
  ["", "1,234", 1234],
  ["de-DE", "12.345", 12_345],
  ["de-DE", "1,2 Mio.", 1_200_000],
  ["fr", "1,4\u00a0k", 1400],
  ["es-419", "3.1 K", 3100],
  ["pt-BR", "2,5 mil", 2500],
  ["ru", "1,2 тыс.", 1200],
  ["ja", "1.2万", 12_000],
  ["hi-IN", "1.5 लाख", 150_000],
  ["en", "Like", undefined],
  ["en", "5 dozen", undefined],
]) {
  test(`likes: "${text}" in ${language}`, () => assert.equal(parseLikes(text, language), count));
}
