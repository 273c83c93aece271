/**
 * Ratings that an element shows by its attributes, style or icons.
 *
 * @import { Rating } from "./rating.js"
 */
import { countIcons } from "./icons.js";
import { NAMED, nameOf } from "./names.js";
import { rating, ratingInWords, toNumber } from "./rating.js";

const RATING_ATTRIBUTE = /^(aria-label|title|alt|itemprop)$|^data-test|rat(e|ing)|score|star/;
const VALUE_ATTRIBUTE = /^(data-)?([a-z]+-)*(rating|rated|rate|score|stars?)(-value)?$/;
const VALUE_IN_CLASS = /(stars?|rating|rated|rate|bubble)[a-z_-]{0,8}?(?<![-_]v)(\d\d?)(?:[-_.](\d))?(?!\w)/i;
const FILL = /(?:^|[\s;])(?:width|--percent):\s*([\d.]+)%/;
const VALUE_IN_STYLE = /--(?:[a-z]+-)?(?:rating|score|stars)(?:-value)?:\s*([\d.]+)\s*(?:;|$)/;
const RATING_WORD = /star(?!t)|rat(ing|e)|bubble|stern|etoile/i;

/** @param {Element} element */
function ratingInMicrodata(element) {
  if (element.closest("[itemprop=aggregateRating], [itemprop=itemReviewed], [itemtype$=AggregateRating]"))
    return undefined;
  /** @param {Element | null | undefined} property */
  const numberIn = (property) => toNumber(property?.getAttribute("content") ?? property?.textContent);
  const best = element.closest("[itemscope]")?.querySelector("[itemprop=bestRating]");
  return rating("microdata", numberIn(element), numberIn(best) || 5);
}

/** "a-star-4-5", "allstar40", "rated-9". @param {Element} element */
function ratingInClass(element) {
  const [, word, digits, tenths = "0"] = VALUE_IN_CLASS.exec(element.getAttribute("class") ?? "") ?? [];
  const value = Number(`${digits}.${tenths}`);
  // "rated-10" is the best of ten on one site and the worst of fifty on the next.
  if (value === 10 && word.startsWith("rat")) return undefined;
  return value >= 10 && value % 5 === 0 ? rating("style", value / 10, 5) : rating("style", value);
}

/** A layer of full stars, cut to its width or by a variable. @param {Element} element */
function ratingInFill(element) {
  // Each of a row of single stars may have a fill of its own.
  if (element.childElementCount >= 5 || element.parentElement?.childElementCount === 5) return undefined;
  const layers = [element, element.firstElementChild, element.lastElementChild];
  const style = layers.map((layer) => layer?.getAttribute("style")).join(";");
  return rating("style", Number(VALUE_IN_STYLE.exec(style)?.[1] ?? Number(FILL.exec(style)?.[1]) / 20), 5);
}

/**
 * @param {Element} element
 * @param {string} tagAndClasses
 * @returns {Rating | undefined}
 */
export function ratingOfElement(element, tagAndClasses) {
  let inAttribute;
  let mayBeNamed = RATING_WORD.test(tagAndClasses);
  for (const attribute of element.getAttributeNames()) {
    if (!RATING_ATTRIBUTE.test(attribute)) continue;
    if (attribute.startsWith("data-test")) {
      mayBeNamed ||= RATING_WORD.test(element.getAttribute(attribute) ?? "");
    } else if (attribute === "itemprop") {
      if (element.getAttribute(attribute) === "ratingValue") return ratingInMicrodata(element);
    } else if (attribute === "aria-label" || attribute === "title" || attribute === "alt") {
      const inLabel = ratingInWords(element.getAttribute(attribute)?.trim() ?? "", true);
      if (inLabel) return inLabel;
    } else if (VALUE_ATTRIBUTE.test(attribute)) {
      inAttribute ??= rating("attribute", Number(element.getAttribute(attribute)));
      mayBeNamed ||= !attribute.endsWith("score"); // Forums keep votes in a score.
    }
  }
  if (!mayBeNamed) return rating("icons", countIcons(element, false), 5);

  const name = nameOf(element);
  if (NAMED.notRating.test(name)) return undefined;
  // Single stars are often numbered, which is not their rating.
  const isSingleStar =
    element.parentElement?.childElementCount === 5 &&
    [...element.parentElement.children].every(
      (star) => star.localName === element.localName && star.textContent.trim().length < 2,
    );
  if (isSingleStar) return undefined;
  const isNamed = NAMED.rating.test(name);
  const inIcons = rating("icons", countIcons(element, isNamed), 5);
  if (!isNamed) return inAttribute ?? inIcons;
  return inAttribute ?? ratingInClass(element) ?? ratingInFill(element) ?? inIcons ?? { form: "unread" };
}
