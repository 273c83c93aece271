/** What a site's own markup calls an element: its classes, id, microdata and test hooks, as plain words. */

const NAMING_ATTRIBUTE =
  /^(class|id|slot|itemprop|itemtype|data-(test[\w-]*|hook|qa[\w-]*|automation[\w-]*|cy|auto|component))$/;

/** Cards repeat their names, so most are split only once. @type {Map<string, string>} */
const wordsByName = new Map();
const MOST_REMEMBERED = 5000;

/** @param {string} name */
function splitIntoWords(name) {
  return name
    .replace(/(?<!\S)[^\s[]*\[\S*|\b(has|with|no|not)[-_]\w+/g, "") // Inline styles and states say nothing of the element.
    .replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z]+/g, " ")
    .toLowerCase();
}

/** @param {Element} element */
export function nameOf(element) {
  let name = element.localName.includes("-") ? element.localName : "";
  for (const attribute of element.getAttributeNames()) {
    if (NAMING_ATTRIBUTE.test(attribute)) name += ` ${element.getAttribute(attribute)}`;
    else if (attribute.includes("review")) name += ` ${attribute}`;
  }
  if (wordsByName.size > MOST_REMEMBERED) wordsByName.clear();
  const words = wordsByName.get(name) ?? splitIntoWords(name);
  wordsByName.set(name, words);
  return words;
}

/**
 * The first class, without the numbers that differ between cards. Later classes tend to be states.
 * @param {Element} element
 */
export function kindOf(element) {
  return (/\S+/.exec(element.getAttribute("class") ?? "")?.[0] ?? "").replace(/[-_]?\d+$/, "");
}

export const NAMED = {
  review:
    /(?<!p)review|testimonial|feedback|\b(avis|bewertung\w*|rezension\w*|recensi\w+|resenas?|opinion(es|i)|opini[ae]|avaliac\w+|otzyv\w*|kuchikomi|rvw|rev)\b/,
  question: /\b(questions?|quest|answers?|faqs?|qa|qna|q a|q and a|ask)\b/,
  discussion: /comment|\b(posts?|messages?|threads?|repl(y|ies)|tweets?|chat|discussions?)\b/,
  notReview: /\b(postbit|postprofile|post profile|forums?|message user|bbp|hentry|teaser|story)\b/,
  reply: /\b(repl(y|ies)|responses?|answers?|children|antwort|reponse)\b/,
  body: /\b(text|body|content|description|comment|message|quote)\b/,
  part: /\b(pros?|cons?|pos|neg|positives?|negatives?|(dis)?advantages?|dislikes?)\b/,
  liked: /\b(pros?|pos|positives?|advantages?|liked)\b/,
  disliked: /\b(cons?|neg|negatives?|disadvantages?|dislike[ds]?)\b/,
  shop: /\b((shop|store|seller|site|company|merchant) (reviews?|ratings?|feedback)|testimonials?|footer)\b/,
  more: /\b((read|show|see|view) ?(more|less|full)|more|toggle|expand(er)?|morelink)\b/,
  highlight: /\b(highlight(ed)?|keyword|hl)\b/,
  title: /(?<!text )\b(title|headline|heading|subject)\b/,
  author: /\b(author|reviewer|byline|(user|nick|display)? ?name|profile|avatar|credit|location)\b/,
  date: /\b(date|datetime|time|timestamp|published|posted)\b/,
  rating: /star(?!t)|(?<![a-z]{2})(rating|rated|rate\b)|\b(bubbles?|sterne?|etoiles?|review score)\b/,
  notRating: /\b(rank|ranks|aggregate|average|avg|histogram|distribution|breakdown|count|votes?|filter)\b/,
  unseen: /\b(sr only|visually ?hidden|screen ?reader|a y text|off ?screen)\b/,
  icon: /\b(icon|material symbols)/,
};
