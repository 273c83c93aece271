import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULTS, parseSettings, runsOn } from "../../extension/common/settings-format.js";
import { authorsIn, phrasesIn, serverAddress, sitesIn } from "../../extension/options/typed-input.js";

globalThis.chrome = { runtime: { id: "test" }, i18n: { getMessage: (key) => key } };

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

test("a site that is switched off covers its subdomains, and no look-alike", () => {
  const settings = parseSettings({ "sites:shop.example": "off" });
  const hosts = ["shop.example", "www.shop.example", "myshop.example"];

  assert.deepEqual(
    hosts.filter((host) => runsOn(settings, host)),
    ["myshop.example"],
  );
});

for (const site of ["*.ebay.com", "%2a.ebay.com", "ebay", "ebay.*", "ebay.%2a"]) {
  test(`the entry ${site}, which the release stored, covers the site and no look-alike`, () => {
    const settings = parseSettings({ [`sites:${site}`]: "off" });
    assert.deepEqual([runsOn(settings, "www.ebay.com"), runsOn(settings, "notebay.com")], [false, true]);
  });
}

for (const [parse, typed, entries] of [
  [
    sitesIn,
    "https://Shop.example/kettle?x=1, b.example c.example\n",
    ["shop.example", "b.example", "c.example"],
  ],
  [sitesIn, "*.ebay.com; *://*.etsy.com/*; .yelp.com.", ["ebay.com", "etsy.com", "yelp.com"]],
  [sitesIn, "Amazon, ebay.*, www.yelp.*, localhost:8080", ["amazon", "ebay", "www.yelp.*", "localhost"]],
  [sitesIn, "bücher.example", ["xn--bcher-kva.example"]],
  [
    authorsIn,
    "@sam @Kim https://www.youtube.com/@lee\n\u202aann.o\u202c",
    ["@sam", "@kim", "@lee", "@ann.o"],
  ],
  [phrasesIn, '"free gift"\n\nwell, hello', ["free gift", "well, hello"]],
]) {
  test(`taken as typed: ${JSON.stringify(typed)}`, () => assert.deepEqual(parse(typed), entries));
}

for (const [parse, typed, message] of [
  [sitesIn, "best buy", "optionsNoSite"],
  [sitesIn, "ama*on.com", "optionsNoSite"],
  [sitesIn, "*", "optionsNoSite"],
  [sitesIn, "chrome://extensions", "optionsNoSite"],
  [authorsIn, "UCabcdefghijklmnopqrstuv", "optionsChannelId"],
  [authorsIn, "Ann Other", "optionsNoHandle"],
  [authorsIn, "@", "optionsNoHandle"],
  [phrasesIn, "crypto*", "optionsNoWildcards"],
]) {
  test(`refused with the reason: ${typed}`, () => assert.throws(() => parse(typed), { message }));
}
