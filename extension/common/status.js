/**
 * What a page tells the toolbar icon and the popup. Each frame keeps its own status and hands it over when
 * asked, so nothing goes stale on navigation or is lost when the browser stops the background script.
 *
 * @typedef {object} Status
 * @property {"comments" | "reviews"} feature
 * @property {"ready" | "empty" | "unreadable" | "waiting" | "slow" | "offline" | "refused" | "off"} state
 * @property {string} [site] the page's host name, added on publishing
 * @property {number} [total] comments or reviews that have a result
 * @property {number} [spam]
 * @property {Record<"negative" | "neutral" | "positive", number>} [counts]
 * @property {string} [message] why the state is "refused"
 * @property {string} [diagnostic] for "unreadable": the markup's structure, without text or names
 * @property {object} [report] what was read and how, without text, for `winnow doctor --live`
 */

/** The frames of one tab answer within this time of each other. */
const GATHER_MS = 30;

/** @type {Map<Status["feature"], { status: Status, inspect?: () => object }>} */
const published = new Map();
let hasLeft = false;

function announce() {
  if (chrome.runtime?.id) chrome.runtime.sendMessage({ type: "status" }).catch(() => {});
}

/** @param {chrome.runtime.Port} port */
function answer(port) {
  const statuses = [...published.values()].map(({ status, inspect }) =>
    port.name === "report" && inspect ? { ...status, report: inspect() } : status,
  );
  port.postMessage(hasLeft ? [] : statuses);
}

/**
 * A frame's count leaves with it, and a page may come back from the browser's cache.
 * @param {Event} event
 */
function comeOrGo({ type }) {
  hasLeft = type === "pagehide";
  announce();
}

/**
 * Called in a page. Repeating an unchanged status costs nothing.
 * @param {Status} status
 * @param {() => object} [inspect] makes the `report` when it is asked for
 */
export function publishStatus(status, inspect) {
  if (published.size === 0) {
    chrome.runtime.onConnect.addListener(answer);
    for (const type of ["pageshow", "pagehide"]) window.addEventListener(type, comeOrGo);
  }
  const before = published.get(status.feature)?.status;
  const current = { ...status, site: location.hostname };
  published.set(status.feature, { status: current, inspect });
  if (JSON.stringify(before) !== JSON.stringify(current)) announce();
}

/**
 * The statuses of all frames of a tab; none where Winnow does not run.
 * @param {number} tabId
 * @param {"status" | "report"} name how much to ask for
 * @returns {Promise<Status[]>}
 */
export function readStatuses(tabId, name = "status") {
  return new Promise((resolve) => {
    /** @type {Status[]} */
    const statuses = [];
    const port = chrome.tabs.connect(tabId, { name });
    port.onMessage.addListener((ofFrame) => {
      statuses.push(...ofFrame);
      setTimeout(() => {
        port.disconnect();
        resolve(statuses);
      }, GATHER_MS);
    });
    port.onDisconnect.addListener(() => {
      void chrome.runtime.lastError; // Reading it tells Chromium that nobody listening is expected.
      resolve(statuses);
    });
  });
}

/**
 * Comments that cannot be read beside a chat that can are a fault. A frame without reviews is none.
 * @type {Record<Status["feature"], Status["state"][]>}
 */
const MOST_URGENT_FIRST = {
  comments: ["refused", "offline", "slow", "unreadable", "ready", "waiting", "empty", "off"],
  reviews: ["refused", "offline", "slow", "ready", "waiting", "unreadable", "empty", "off"],
};

/** @param {Status} status */
const urgency = ({ feature, state }) => MOST_URGENT_FIRST[feature].indexOf(state);

/**
 * One status for a tab, such as a watch page with its chat: the most urgent, with the counts of all.
 * @param {Status[]} statuses
 * @returns {Status | undefined}
 */
export function combineStatuses(statuses) {
  const [first] = statuses.toSorted((a, b) => urgency(a) - urgency(b));
  if (!first) return undefined;
  const alike = statuses.filter((status) => status.feature === first.feature);
  /** @param {(status: Status) => number | undefined} read */
  const sum = (read) => alike.reduce((total, status) => total + (read(status) ?? 0), 0);
  const counts = first.counts && {
    negative: sum((status) => status.counts?.negative),
    neutral: sum((status) => status.counts?.neutral),
    positive: sum((status) => status.counts?.positive),
  };
  return { ...first, total: sum((status) => status.total), spam: sum((status) => status.spam), counts };
}
