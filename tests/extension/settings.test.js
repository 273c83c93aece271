import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULTS, parseSettings, runsOn } from "../../extension/common/settings-format.js";
import { authorsIn, serverAddress, sitesIn } from "../../extension/options/typed-input.js";

test("settings of format 1 open whole", () => {
  const options = {
    enabled: false,
    mode: "hide",
    sensitivity: "low",
    serverUrl: "https://a.example",
    token: "t",
  };
  const lists = {
    "authors:@sam": "allow",
    "phrases:re: prize": "block",
    "sites:shop.example": "off",
    "reviewSites:*": "always",
  };

  assert.deepEqual(parseSettings({ version: 1, ...options, ...lists }), {
    ...options,
    authors: new Map([["@sam", "allow"]]),
    phrases: new Map([["re: prize", "block"]]),
    sites: new Map([["shop.example", "off"]]),
    reviewSites: new Map([["*", "always"]]),
  });
});

test("values that make no sense give way to the defaults", () => {
  const stored = {
    mode: "blur",
    serverUrl: "file:///x",
    authors: 3,
    "phrases:": "block",
    "phrases: ": "block",
  };
  const { mode, serverUrl, authors, phrases } = parseSettings(stored);

  assert.deepEqual([mode, serverUrl, authors.size, phrases.size], [DEFAULTS.mode, DEFAULTS.serverUrl, 0, 0]);
});

for (const [typed, address] of [
  [" localhost:9000/ ", "http://localhost:9000"],
  ["HTTPS://Box.example/winnow/", "https://box.example/winnow"],
  ["[::1]:9000", "http://[::1]:9000"],
  ["ftp://box.example", undefined],
  ["http://me:secret@box.example", undefined],
  ["my server", undefined],
]) {
  test(`server address: ${typed}`, () => assert.equal(serverAddress(typed), address));
}

test("sites are taken from whole addresses", () => {
  assert.deepEqual(sitesIn("https://Shop.example/kettle?x=1, b.example\n"), ["shop.example", "b.example"]);
});

test("a site that is switched off covers its subdomains, and no look-alike", () => {
  const settings = parseSettings({ "sites:shop.example": "off" });
  const hosts = ["shop.example", "www.shop.example", "myshop.example"];

  assert.deepEqual(
    hosts.filter((host) => runsOn(settings, host)),
    ["myshop.example"],
  );
});

test("handles may stand side by side", () => {
  const typed = "@sam @kim https://www.youtube.com/@lee\nAnn Other";

  assert.deepEqual(authorsIn(typed), ["@sam", "@kim", "@lee", "Ann Other"]);
});
