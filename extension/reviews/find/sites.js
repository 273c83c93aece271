/**
 * The known sites. docs/adding-a-site.md says how to add one.
 *
 * @typedef {object} Layout Selectors other than `card` are looked up inside a card.
 * @property {string} card one review, with its author, rating and replies
 * @property {string} body the reviewer's words: the first match, since a reply may have the same markup
 * @property {boolean} [inParts] read every match of `body`, as for pros and cons
 * @property {string} [title]
 * @property {string | null} [rating] where the rating stands, if it is not the card's first; null for none
 * @property {number} [outOf] the best rating, if the page does not say and it is not 5
 * @property {boolean} [isOfShop] reviews of the seller, which are not counted with those of the product
 * @property {string} [skip] whatever else matches `body` or `title`, or stands inside them
 *
 * @typedef {{ name: string, host: RegExp, layouts: Layout[] }} Site
 */

/** @type {Site[]} */
export const SITES = [
  {
    name: "amazon",
    host: /(^|\.)amazon\./,
    layouts: [
      {
        card: "[data-hook=review], [data-hook=mobley-review-content]",
        body: "[data-hook=reviewRichContentContainer], [data-hook=review-collapsed], [data-hook=review-body]",
        title: "[data-hook=reviewTitle], [data-hook=review-title]",
        rating: "[data-hook$=review-star-rating]",
        skip: ".a-icon-alt, .a-expander-header, .cr-translated-review-content.aok-hidden, .cr-original-review-content.aok-hidden, .video-block, .cr-video-desktop",
      },
    ],
  },
  {
    name: "appstore",
    host: /^apps\.apple\.com$/,
    layouts: [
      {
        card: "article[aria-labelledby^=review-]",
        body: "[data-testid=truncate-text]",
        title: "h3",
        skip: "[class*=response]",
      },
      {
        card: ".we-customer-review",
        body: ".we-customer-review__body",
        title: ".we-customer-review__title",
        skip: ".we-customer-review__header--response ~ *",
      },
    ],
  },
  {
    name: "booking",
    host: /(^|\.)booking\.com$/,
    layouts: [
      {
        card: "[data-testid=review-card]",
        body: "[data-testid=review-positive-text], [data-testid=review-negative-text]",
        inParts: true,
        title: "[data-testid=review-title]",
        rating: "[data-testid=review-score]",
        outOf: 10,
      },
      { card: "[data-testid=featuredreview]", body: "[data-testid=featuredreview-text]" },
      {
        card: ".c-review-block",
        body: ".c-review__body",
        inParts: true,
        title: ".c-review-block__title",
        rating: ".bui-review-score__badge",
        outOf: 10,
        skip: ".c-review-block__response",
      },
      {
        card: "li.review_item",
        body: ".review_neg, .review_pos",
        inParts: true,
        title: ".review_item_header_content",
        rating: ".review_item_review_score, .review-score-badge",
        outOf: 10,
      },
    ],
  },
  {
    name: "ebay",
    host: /(^|\.)ebay\./,
    layouts: [
      { card: ".fdbk-container", body: ".fdbk-container__details__comment", rating: null, isOfShop: true },
      { card: ".x-review-section", body: ".x-review-section__content", title: ".x-review-section__title" },
      { card: ".ebay-review-section", body: ".review-item-content", title: ".review-item-title" },
    ],
  },
  {
    name: "etsy",
    host: /(^|\.)etsy\.com$/,
    layouts: [{ card: ".review-card, [data-review-region]", body: "[id^=review-preview-toggle]" }],
  },
  {
    name: "flipkart",
    host: /(^|\.)flipkart\.com$/,
    layouts: [
      { card: ".gMdEY7, .x_CUu6", body: ".G4PxIA", title: ".qW2QI1", rating: ".MKiFS6", skip: ".MKiFS6" },
      { card: ".EPCmJX", body: ".ZmyHeo", title: ".z9E0IG", rating: ".XQDdHH", skip: ".XQDdHH" },
      { card: "._2wzgFH", body: ".t-ZTKy", title: "._2-N8zT", rating: "._3LWZlK", skip: "._3LWZlK" },
    ],
  },
  {
    name: "goodreads",
    host: /(^|\.)goodreads\.com$/,
    layouts: [
      { card: "article.ReviewCard", body: ".ReviewText__content .Formatted", rating: ".RatingStars" },
    ],
  },
  {
    name: "googlemaps",
    host: /^(www|maps)\.google\./,
    layouts: [
      {
        card: "div[data-review-id][aria-label]",
        body: ".wiI7pd, .ODSEW-ShBeI-text",
        rating: "span[role=img], .fzvQIb",
        skip: ".CDe7pd, div.ODSEW-ShBeI-text",
      },
    ],
  },
  {
    name: "googleplay",
    host: /^play\.google\.com$/,
    layouts: [{ card: ".EGFGHd, .RHo1pe", body: ".h3YV2d" }],
  },
  {
    name: "imdb",
    host: /(^|\.)imdb\.com$/,
    layouts: [
      {
        card: "[data-testid=user-reviews-summary-featured-review-card], article.user-review-item, [data-testid=review-card-parent]",
        body: ".ipc-html-content-inner-div",
        title: ".ipc-title__text, [data-testid=review-summary]",
        rating: ".ipc-rating-star--rating",
        outOf: 10,
      },
      {
        card: ".imdb-user-review",
        body: ".content .text",
        title: "a.title",
        rating: ".rating-other-user-rating",
        outOf: 10,
      },
    ],
  },
  {
    name: "letterboxd",
    host: /(^|\.)letterboxd\.com$/,
    layouts: [
      {
        card: "article.production-viewing, li.film-detail",
        body: ".js-review-body, .body-text",
        rating: ".rating, .inline-rating",
        outOf: 10,
        skip: ".js-spoiler-container, .contains-spoilers",
      },
    ],
  },
  {
    name: "rottentomatoes",
    host: /(^|\.)rottentomatoes\.com$/,
    layouts: [
      {
        card: ".audience-review-row, .review-row",
        body: "[data-qa=review-text], [data-qa=review-quote]",
        rating: "rating-stars-group, .star-display",
      },
      {
        card: "review-card, review-card-audience, review-card-critic, media-review-card-audience, media-review-card-critic",
        body: "[slot=content], [slot=review]",
        rating: "rating-stars-group",
      },
    ],
  },
  {
    name: "steam",
    host: /(^|\.)steam(community|powered)\.com$/,
    layouts: [
      {
        card: ".apphub_Card:has(.apphub_UserReviewCardContent)",
        body: ".apphub_CardTextContent",
        rating: null,
        skip: ".date_posted, .received_compensation, .early_access_review, .refunded, .dynamiclink_box",
      },
      {
        card: "[data-featuretarget=appreviews] ._7-m3PA_FStk99zsZUPYX-",
        body: "._1zbKizfCRpoX2D_zOLQes0",
        rating: null,
      },
      {
        card: ".review_box",
        body: ".content",
        rating: null,
        skip: ".review_developer_response_container",
      },
    ],
  },
  {
    name: "tripadvisor",
    host: /(^|\.)tripadvisor\./,
    layouts: [
      {
        card: "[data-test-target=HR_CC_CARD], [data-automation=reviewCard]",
        body: "[data-automation^=reviewText_], [data-test-target=review-body], span.JguWG",
        title: "[data-test-target=review-title]",
      },
      { card: ".review-container", body: ".partial_entry", title: ".noQuotes", skip: ".mgrRspnInline" },
    ],
  },
  {
    name: "trustpilot",
    host: /(^|\.)trustpilot\.com$/,
    layouts: [
      {
        card: "article:has([data-service-review-rating])",
        body: "[data-service-review-text-typography]",
        title: "[data-service-review-title-typography]",
        rating: "[data-service-review-rating]",
      },
    ],
  },
  {
    name: "yelp",
    host: /(^|\.)yelp\./,
    layouts: [
      {
        card: "li:has(p[class*=comment__]):has(div[role=img][aria-label])",
        body: "p[class*=comment__]",
        rating: "div[role=img][aria-label]",
        skip: "[class*=block-quote], [class*=businessOwner]",
      },
    ],
  },
];

/** @param {string} host */
export const rowOf = (host) => SITES.find((site) => site.host.test(host));
