/**
 * The contents of the panel.
 *
 * @import { Analysis, Sentiment, Summary, Topic } from "../analysis.js"
 * @import { Review } from "../find/index.js"
 * @typedef {{ label: string, ids: number[] }} Choice Reviews that a click filters to.
 */
import { element } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { formatStars, symbolOf, TONES } from "./badge.js";
import { discountKey } from "./discounts.js";
import { renderQuote } from "./quote.js";

const SENTIMENTS = /** @type {const} */ (["positive", "neutral", "negative"]);
const TOPICS_PER_SIDE = 4;
const SIDES = {
  positive: { heading: "reviewPraise", label: "reviewPraiseOf" },
  negative: { heading: "reviewComplaints", label: "reviewComplaintsOf" },
};

/** Keeps right-to-left words from reordering the sentence around them. @param {string} words */
const isolated = (words) => (/[\p{sc=Arab}\p{sc=Hebr}]/u.test(words) ? `\u2068${words}\u2069` : words);

/**
 * Everything the panel can filter by, under the key that its button carries as `data-choice`.
 * @param {Analysis} analysis
 */
export function choicesOf({ results, summary }) {
  /** @type {Map<string, Choice>} */
  const choices = new Map();
  for (const sentiment of SENTIMENTS) {
    const ids = [...results.keys()].filter((id) => results[id].sentiment === sentiment);
    choices.set(sentiment, { label: t(TONES[sentiment].word), ids });
  }
  for (const topic of summary.topics) {
    for (const side of /** @type {const} */ (["positive", "negative"])) {
      choices.set(`${side} ${topic.name}`, {
        label: t(SIDES[side].label, isolated(topic.name)),
        ids: topic[`${side}_ids`],
      });
    }
  }
  for (const [index, { review_ids }] of summary.discounts.entries()) {
    choices.set(discountKey(index), { label: t("reviewDiscount"), ids: review_ids });
  }
  return choices;
}

/** @type {(key: string, tone: Sentiment, ...children: (Node | string)[]) => HTMLButtonElement} */
const choiceButton = (key, tone, ...children) =>
  element("button", { type: "button", class: tone, "data-choice": key }, ...children);

/** @param {Summary["counts"]} counts */
function split(counts) {
  const segments = SENTIMENTS.filter((sentiment) => counts[sentiment]).map((sentiment) => {
    const segment = element("span", { class: sentiment });
    segment.style.flexGrow = String(counts[sentiment]);
    return segment;
  });
  const buttons = SENTIMENTS.map((sentiment) => {
    const count = element("b", {}, String(counts[sentiment] ?? 0));
    const choice = choiceButton(
      sentiment,
      sentiment,
      symbolOf(sentiment),
      `${t(TONES[sentiment].word)} `,
      count,
    );
    choice.disabled = !counts[sentiment];
    return choice;
  });
  const bar = element("div", { class: "bar", "aria-hidden": "true" }, ...segments);
  return element("div", { class: "split" }, bar, element("div", { class: "legend" }, ...buttons));
}

/** @type {(stars: number | null, caption: string) => HTMLElement[]} */
const figure = (stars, caption) =>
  stars ? [element("p", { class: "figure" }, element("b", {}, formatStars(stars)), ` ${t(caption)}`)] : [];

/**
 * @param {Topic[]} topics
 * @param {"positive" | "negative"} side
 * @param {Review[]} reviews
 */
function topicColumn(topics, side, reviews) {
  const countOf = (/** @type {Topic} */ topic) => topic[`${side}_ids`].length;
  const leading = topics.filter(countOf).toSorted((a, b) => countOf(b) - countOf(a));
  const rows = leading.slice(0, TOPICS_PER_SIDE).map((topic) => {
    const count = t(countOf(topic) === 1 ? "reviewCountOne" : "reviewCount", countOf(topic));
    const quote = topic[`${side}_quote`];
    return choiceButton(
      `${side} ${topic.name}`,
      side,
      element("b", { dir: "auto" }, topic.name),
      element("span", { class: "count" }, count),
      renderQuote(quote, reviews),
    );
  });
  const heading = element("h3", { class: side }, symbolOf(side), t(SIDES[side].heading));
  return element(
    "div",
    { class: "column" },
    heading,
    ...(rows.length > 0 ? rows : [element("p", {}, t("reviewNoTopic"))]),
  );
}

/**
 * @param {Summary} summary
 * @param {Review[]} reviews
 */
export function renderSummary({ counts, stars, stars_given, topics }, reviews) {
  const figures = [...figure(stars, "reviewByWords"), ...figure(stars_given, "reviewGiven")];
  const overview = element("div", { class: "overview" }, split(counts), ...figures);
  if (topics.length === 0) return [overview];
  return [
    overview,
    element(
      "div",
      { class: "topics" },
      topicColumn(topics, "positive", reviews),
      topicColumn(topics, "negative", reviews),
    ),
  ];
}
