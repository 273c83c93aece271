import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadSettings } from "../../extension/common/settings.js";
import { applyChanges, readChanges } from "../../extension/options/backup.js";

const EXPORTED = readFileSync(new URL("../released/files/winnow-settings.json", import.meta.url), "utf8");

function useStorage(stored) {
  const local = { get: async () => stored, set: async (changes) => Object.assign(stored, changes) };
  globalThis.chrome = { storage: { local } };
}

async function assertWhole() {
  const { enabled, mode, sensitivity, authors, phrases, sites, reviewSites } = await loadSettings();
  assert.deepEqual([enabled, mode, sensitivity], [false, "collapse", "high"]);
  assert.deepEqual([authors, phrases, sites, reviewSites].map(Object.fromEntries), [
    { "@žofie": "allow", "@coin_oracle": "block" },
    { "re: your prize": "block" },
    { "shop.example": "off" },
    { "kettles.example": "always" },
  ]);
}

test("settings that the release exported are imported whole", async () => {
  useStorage({});
  await applyChanges(await readChanges(new File([EXPORTED], "winnow-settings.json")));
  await assertWhole();
});

// The release laid out its storage as it did its exports.
test("settings that the release stored open whole", async () => {
  useStorage(JSON.parse(EXPORTED));
  await assertWhole();
});
