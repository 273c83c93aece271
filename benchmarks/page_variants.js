/** Saved pages made harder, to stand in for sites that the finder has never seen. */
import { forgetAll } from "/extension/reviews/cache.js";
import { searchPage } from "/extension/reviews/find/index.js";
import { signsIn } from "/extension/reviews/find/signs.js";

const KEPT_ATTRIBUTES = new Set(["class", "href", "style", "hidden", "role", "dir", "open"]);
const LONGEST_LABEL = 90;

function removeSigns(page, kinds) {
  for (const { kind, element } of signsIn(page.body)) {
    if (kinds.includes(kind) && element.textContent.trim().length <= LONGEST_LABEL) element.remove();
  }
}

function removeNames(page) {
  const hashes = new Map();
  const hash = (name) => hashes.get(name) ?? hashes.set(name, `c${hashes.size.toString(36)}x`).get(name);
  for (const script of page.querySelectorAll("script")) script.remove();
  for (const element of page.body.querySelectorAll("*")) {
    for (const name of element.getAttributeNames())
      if (!KEPT_ATTRIBUTES.has(name)) element.removeAttribute(name);
    if (element.classList.length > 0)
      element.setAttribute("class", [...element.classList].map(hash).join(" "));
  }
}

const CHANGES = {
  stars: (page) => removeSigns(page, ["rating"]),
  dates: (page) => removeSigns(page, ["date", "purchase"]),
  names: removeNames,
  reviews(page, host) {
    // A copy of a review stands out only once the review itself has gone.
    for (let round = 0; round < 3; round++) {
      for (const { card } of searchPage(page, host).reviews(() => undefined)) card.remove();
      forgetAll();
    }
  },
};

/** The page at `address`, without the parts named. */
export async function loadWithout(address, host, parts) {
  const page = Document.parseHTMLUnsafe(await (await fetch(address)).text());
  for (const part of parts) {
    CHANGES[part](page, host);
    forgetAll();
  }
  return page;
}
