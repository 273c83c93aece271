/**
 * The loop that keeps a page annotated: find its reviews, have them analysed, paint, wait for a change.
 *
 * @import { Status } from "../common/status.js"
 * @import { Review, Search } from "./find/index.js"
 */
import { ServerError, serverRecovery } from "../common/server.js";
import { publishStatus } from "../common/status.js";
import { describeStatus } from "../common/status-text.js";
import { AnalysisCache } from "./analysis.js";
import { chooseCounted } from "./counted.js";
import { searchPage } from "./find/index.js";
import { hasUnreadReviews } from "./find/unread.js";
import { ListScores } from "./list-scores.js";
import { Marks } from "./paint/marks.js";
import { Panel } from "./paint/panel.js";
import { reportOn } from "./report.js";
import { PageWatcher } from "./watch.js";

const SHORTEST_PAUSE_MS = 100;
/** On a page that never stops changing, pauses are this many times as long as the search. */
const PAUSE_FACTOR = 10;

/**
 * @param {AbortSignal} signal undoes everything
 * @param {boolean} asked whether the person has said that the page has reviews
 */
export async function annotatePage(signal, asked) {
  if (signal.aborted) return;
  /** @type {Review[]} */
  let reviews = [];
  const onSlow = () => signal.aborted || explain("slow");
  const report = () => reportOn(reviews);
  const watcher = new PageWatcher(signal);
  const scores = new ListScores();
  const analyses = new AnalysisCache(onSlow, signal);
  const marks = new Marks();
  const panel = new Panel();
  signal.addEventListener("abort", () => {
    marks.show([], []);
    panel.remove();
  });

  /** @type {(state: Status["state"], message?: string) => void} */
  function explain(state, message) {
    /** @type {Status} */
    const status = { feature: "reviews", state, message };
    marks.show(reviews, analyses.recallResults(reviews));
    panel.showMessage(chooseCounted(reviews).counted, describeStatus(status));
    publishStatus(status, report);
  }

  /** @param {Search} search */
  async function annotate(search) {
    reviews = search.reviews(scores.of);
    if (await scores.fetch(search.samples, onSlow)) reviews = search.reviews(scores.of);
    signal.throwIfAborted();
    watcher.follow(reviews);
    if (reviews.length === 0)
      return explain(hasUnreadReviews(document, location.hostname) ? "unreadable" : "empty");

    const { counted, others, shopReviews } = chooseCounted(reviews);
    analyses.keepOnly(reviews);
    if (await analyses.analyseAhead(counted)) marks.show(reviews, analyses.recallResults(reviews));
    const analysis = await analyses.analyse(counted);
    await analyses.analyseNew(others);
    const results = counted.map((_, id) => analysis.results[id]);
    marks.show([...counted, ...others], [...results, ...analyses.recallResults(others)]);
    panel.showSummary(counted, analysis, shopReviews);
    const { counts } = analysis.summary;
    publishStatus({ feature: "reviews", state: "ready", total: analysis.results.length, counts }, report);
  }

  while (!signal.aborted) {
    const start = performance.now();
    let nextSearch = start;
    try {
      watcher.reset();
      const search = searchPage(document, location.hostname, asked);
      nextSearch += (performance.now() - start) * PAUSE_FACTOR;
      await annotate(search);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof ServerError) {
        explain(error.problem, error.message);
        await serverRecovery(error, signal);
        continue;
      }
      console.error(error);
      reviews = [];
      explain("unreadable");
    }
    await watcher.changed();
    await new Promise((resolve) =>
      setTimeout(resolve, Math.max(SHORTEST_PAUSE_MS, nextSearch - performance.now())),
    );
  }
}
