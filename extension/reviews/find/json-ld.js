/**
 * Reviews that a page declares for search engines. They confirm what is on the page, and add nothing to it.
 *
 * @import { Rating } from "./rating.js"
 */

const JSON_LD = "script[type='application/ld+json']";

/** The first letters of a text, which survive shortening and another spelling of quotes and entities. */
export const openingOf = (/** @type {string} */ text) =>
  text
    .slice(0, 120)
    .replace(/&#?\w+;|[^\p{L}\p{N}]/gu, "")
    .slice(0, 30);

/**
 * @param {Document} page
 * @returns {Map<string, Rating>} by the opening of each review
 */
export function declaredReviews(page) {
  const declared = new Map();
  /** @type {(key: string, item: any) => unknown} */
  const note = (_key, item) => {
    const text = item?.["@type"] === "Review" && (item.reviewBody ?? item.description);
    if (typeof text === "string" && openingOf(text)) {
      const { ratingValue, bestRating } = item.reviewRating ?? {};
      declared.set(openingOf(text), {
        form: "microdata",
        value: Number(ratingValue) || undefined,
        max: Number(bestRating) || 5,
      });
    }
    return item;
  };
  for (const script of page.querySelectorAll(JSON_LD)) {
    try {
      if (script.textContent.includes('"Review"')) JSON.parse(script.textContent, note);
    } catch {
      // Broken JSON-LD is common, and the page is read without it.
    }
  }
  return declared;
}

const ARTICLE_TYPE = /"@type"\s*:\s*\[?\s*"(NewsArticle|BlogPosting|DiscussionForumPosting|QAPage|Article)"/;
const REVIEWED_TYPE = /"@type"\s*:\s*\[?\s*"(Product|Recipe|AggregateRating)"/;

/**
 * Whether a page declares itself a post, a thread or a piece of news, and not a thing that people review.
 * @param {Document} page
 */
export function isArticle(page) {
  const declared = [...page.querySelectorAll(JSON_LD)].map(({ textContent }) => textContent).join();
  return (ARTICLE_TYPE.test(declared) || page.body?.matches(".single-post")) && !REVIEWED_TYPE.test(declared);
}
