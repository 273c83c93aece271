/** @typedef {{tone: string, headline: string, details: string[]}} Answer */

const form = /** @type {HTMLFormElement} */ (document.querySelector("#try"));
const output = /** @type {HTMLOutputElement} */ (document.querySelector("#answer"));

/**
 * @param {{spam: boolean, score: number, kind: string | null, reasons: {text: string}[]}} verdict
 * @returns {Answer}
 */
function describeComment({ spam, score, kind, reasons }) {
  return {
    tone: spam ? "bad" : "good",
    headline: spam ? `Spam${kind ? `: ${kind}` : ""}` : "Not spam",
    details: [...reasons.map((reason) => reason.text), `Chance of spam: ${Math.round(score * 100)}%`],
  };
}

/**
 * @param {{sentiment: "negative" | "neutral" | "positive", stars: number}} result
 * @returns {Answer}
 */
function describeReview({ sentiment, stars }) {
  return {
    tone: { negative: "bad", neutral: "plain", positive: "good" }[sentiment],
    headline: sentiment[0].toUpperCase() + sentiment.slice(1),
    details: [`Reads like ${stars.toFixed(1)} stars out of 5`],
  };
}

/**
 * @param {string} endpoint
 * @returns {Promise<Answer>}
 */
async function ask(endpoint) {
  const { text, token = "" } = Object.fromEntries(new FormData(form));
  try {
    const response = await fetch(`v1/${endpoint}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", Authorization: `Bearer ${token}` },
      body: JSON.stringify({ [endpoint]: [{ text }] }),
    });
    const { results, error } = await response.json();
    if (error) return { tone: "plain", headline: "No verdict", details: [error.message] };
    return endpoint === "comments" ? describeComment(results[0]) : describeReview(results[0]);
  } catch {
    return { tone: "plain", headline: "The server is off", details: ["Start it with: winnow serve"] };
  }
}

/** @type {(tag: string, textContent: string) => HTMLElement} */
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { tone, headline, details } = await ask(/** @type {HTMLButtonElement} */ (event.submitter).value);
  output.dataset.tone = tone;
  output.replaceChildren(element("strong", headline), ...details.map((line) => element("div", line)));
});

const copy = document.querySelector("#copy");
copy?.addEventListener("click", async () => {
  await navigator.clipboard.writeText(document.querySelector("#folder")?.textContent ?? "");
  copy.textContent = "Copied";
});
