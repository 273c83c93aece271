/** @typedef {{tone: string, headline: string, details: string[], chance?: number}} Answer */

/** From this chance of spam on, a comment that is not flagged is not called fine either. */
const DOUBTFUL = 0.2;

const form = /** @type {HTMLFormElement} */ (document.querySelector("#try"));
const output = /** @type {HTMLOutputElement} */ (document.querySelector("#answer"));

/**
 * @param {{spam: boolean, score: number, kind: string | null, reasons: {text: string}[]}} verdict
 * @returns {Answer}
 */
function describeComment({ spam, score, kind, reasons }) {
  const details = [...reasons.map((reason) => reason.text), `Chance of spam: ${Math.round(score * 100)}%`];
  if (spam) return { tone: "bad", headline: `Spam${kind ? `: ${kind}` : ""}`, details, chance: score };
  if (score < DOUBTFUL) return { tone: "good", headline: "Not spam", details, chance: score };
  return { tone: "doubtful", headline: "Doubtful, but not flagged", details, chance: score };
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

/** @type {(reason: string) => Answer} */
const noVerdict = (reason) => ({ tone: "plain", headline: "No verdict", details: [reason] });

/** @returns {Answer} */
function serverOff() {
  const { startCommand } = form.dataset;
  const advice = startCommand ? `Start it with: ${startCommand}` : "Ask whoever runs it to start it.";
  return { tone: "plain", headline: "The server is off", details: [advice] };
}

/**
 * Why the server need not be asked, if so.
 * @param {string} text
 * @param {string} token
 */
function faultIn(text, token) {
  const [length, limit] = [[...text].length, Number(form.dataset.maxCharacters)];
  if (!text.trim()) return "There is no text to read.";
  if (length > limit) {
    return `This text has ${length.toLocaleString("en")} characters. The limit is ${limit.toLocaleString("en")}.`;
  }
  const stray = token.match(/[^ -~]/u)?.[0];
  return stray && `The token holds “${stray}”, which no token does. It may have been changed in copying.`;
}

/**
 * @param {string} endpoint
 * @returns {Promise<Answer>}
 */
async function ask(endpoint) {
  const fields = new FormData(form);
  const [text, token] = [String(fields.get("text")), String(fields.get("token") ?? "").trim()];
  const fault = faultIn(text, token);
  if (fault) return noVerdict(fault);
  const response = await fetch(`v1/${endpoint}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${token}` },
    body: JSON.stringify({ [endpoint]: [{ text }] }),
  }).catch(() => undefined);
  if (!response) return serverOff();
  if (response.status === 401) return noVerdict("That is not this server's token.");
  const { results, error } = await response.json().catch(() => ({}));
  if (!results) return noVerdict(error?.message ?? `The answer (HTTP ${response.status}) is not Winnow's.`);
  return endpoint === "comments" ? describeComment(results[0]) : describeReview(results[0]);
}

/** @type {(tag: string, properties: object) => HTMLElement} */
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @param {Answer} answer */
function show({ tone, headline, details, chance }) {
  output.dataset.tone = tone;
  output.replaceChildren(
    element("strong", { textContent: headline }),
    ...details.map((line) => element("div", { textContent: line })),
    ...(chance === undefined ? [] : [element("progress", { value: chance, ariaHidden: "true" })]),
  );
}

/** An answer belongs to the text as it was sent. @type {Promise<Answer> | undefined} */
let awaited;

form.addEventListener("input", () => {
  awaited = undefined;
  output.replaceChildren();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const asked = ask(/** @type {HTMLButtonElement} */ (event.submitter).value);
  awaited = asked;
  output.dataset.tone = "plain";
  output.replaceChildren("Reading…");
  const answer = await asked;
  if (asked === awaited) show(answer);
});
