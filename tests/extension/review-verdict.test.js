import assert from "node:assert/strict";
import { test } from "node:test";
import { judge } from "../../extension/reviews/find/verdict.js";

/** What a list is, the evidence that it shows, and the verdict. */
const LISTS = [
  ["a shop's reviews", "stars date author", "sure"],
  ["verified purchases without stars", "confirmed", "sure"],
  ["testimonials with stars", "stars firstPerson author", "sure"],
  ["stars and a blurb", "stars", undefined],
  ["undated stars under a heading", "stars announced", "sure"],
  ["linked products under a heading", "stars announced linkedTitle", undefined],
  ["rated comments under a recipe", "stars date linkedTitle discussion", "sure"],
  ["products with a count of ratings", "stars ratingCount date", undefined],
  ["reviews with their writer's count", "stars ratingCount date namedReview", "sure"],
  ["products that quote a verified buyer", "stars confirmed ratingCount average", undefined],
  ["films with an average", "stars average date", undefined],
  ["reviews that average their aspects", "stars average date announced", "sure"],
  ["products with a price", "stars price date", undefined],
  ["reviews that name the price paid", "stars price date announced", "sure"],
  ["teasers of a magazine's reviews", "stars date headline announced picture", undefined],
  ["reviews with linked titles and votes", "stars date headline announced picture votes", "sure"],
  ["an editor's numbered picks", "stars date author editorial", undefined],
  ["a forum with stars for rank", "stars date author forum", undefined],
  ["reviews in a forum's software", "stars date forum namedReview", "sure"],
  ["questions in the review widget", "confirmed questions", undefined],
  ["dated texts under Reviews", "announced date firstPerson", "likely"],
  ["comments under a review", "announced date author discussion", undefined],
  ["scored comments in a reviews box", "announced namedNearby score date discussion", "likely"],
  ["reviews scored with a number", "announced namedReview score date", "sure"],
  ["a blog of reviews", "announced date author headline", undefined],
  ["reviews with linked titles", "announced date author headline namedBody", "likely"],
  ["a product's only review", "single stars date namedReview", "likely"],
  ["an editor's review", "single stars date namedReview article", undefined],
];

for (const [list, shown, verdict] of LISTS) {
  test(`${list}: ${verdict ?? "not reviews"}`, () => {
    assert.equal(judge(Object.fromEntries(shown.split(" ").map((name) => [name, true]))), verdict);
  });
}
