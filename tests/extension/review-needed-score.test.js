import assert from "node:assert/strict";
import { test } from "node:test";
import { NEEDED, neededScore } from "../../extension/reviews/find/needed-score.js";

/** What a list is, its evidence, that of its page, and the score that its words need. */
const LISTS = [
  ["cards named review under Reviews", "byline headed namedReview", "", "notAgainst"],
  ["signed texts under Reviews", "byline headed", "", "neutral"],
  ["recommendations", "byline wordedVerdict", "", "leaning"],
  ["a few words beside stars", "byline stars fragments", "", "leaning"],
  ["awards under Reviews", "byline headed fragments", "", "never"],
  ["comments on a product", "byline discussion", "hasOffer", "clear"],
  ["comments on anything", "byline discussion", "", "certain"],
  ["comments on a post", "byline discussion namedNearby", "isArticle mentionsReviews", "never"],
  ["a second list of reviews", "byline headed", "hasReviews", "clear"],
  ["any other list beside reviews", "byline", "hasReviews mentionsReviews asked", "never"],
  ["messages in a mailbox", "byline", "", "never"],
  ["the same, when asked", "byline", "asked", "clear"],
  ["teasers under Reviews", "byline headed headline firstPerson", "", "never"],
  ["reviews with linked titles", "byline name headed headline firstPerson", "", "clear"],
  ["signed quotations", "byline quoted", "", "clear"],
  ["reviews that name the price paid", "byline date price announced headed headline votes", "", "clear"],
  ["dated texts that the markup finds likely", "byline date announced firstPerson", "", "neutral"],
  ["a forum on a review site", "byline headed forum", "", "never"],
  ["unsigned texts under Reviews", "headed", "", "clear"],
  ["the sections of an editor's review", "headed namedReview", "isArticle", "never"],
  ["an article's paragraphs", "headed paragraphs", "", "never"],
  ["the same, when asked", "headed paragraphs", "asked isArticle", "never"],
  ["paragraphs under Reviews, when asked", "headed paragraphs", "asked", "certain"],
  ["sections of a product's page", "byline date stars average", "hasOffer", "never"],
];

const flags = (names) => Object.fromEntries(names.split(" ").map((name) => [name, true]));

for (const [list, evidence, page, needed] of LISTS) {
  test(`${list}: ${needed}`, () => assert.equal(neededScore(flags(evidence), flags(page)), NEEDED[needed]));
}
