/**
 * The loop that keeps a page annotated: find its reviews, have them analysed, paint, wait for a change.
 *
 * @import { Status } from "../common/status.js"
 * @import { Review } from "./find/index.js"
 */
import { ServerError, serverRecovery } from "../common/server.js";
import { publishStatus } from "../common/status.js";
import { describeStatus } from "../common/status-text.js";
import { AnalysisCache } from "./analysis.js";
import { findReviews, hasUnreadReviews } from "./find/index.js";
import { Marks } from "./paint/marks.js";
import { Panel } from "./paint/panel.js";
import { PageWatcher } from "./watch.js";

const SHORTEST_PAUSE_MS = 100;
/** On a page that never stops changing, pauses are this many times as long as the search. */
const PAUSE_FACTOR = 10;

/** @param {AbortSignal} signal undoes everything */
export async function annotatePage(signal) {
  const watcher = new PageWatcher(signal);
  const analyses = new AnalysisCache();
  const marks = new Marks();
  const panel = new Panel();
  signal.addEventListener("abort", () => {
    marks.show([], []);
    panel.remove();
  });

  /** @type {(reviews: Review[], state: Status["state"], message?: string) => void} */
  function explain(reviews, state, message) {
    /** @type {Status} */
    const status = { feature: "reviews", state, message };
    marks.show(reviews, analyses.recallResults(reviews));
    panel.showMessage(reviews, describeStatus(status));
    publishStatus(status);
  }

  /** @param {Review[]} reviews */
  async function analyse(reviews) {
    await analyses.analyseAhead(reviews);
    signal.throwIfAborted();
    marks.show(reviews, analyses.recallResults(reviews));
    return analyses.analyse(reviews);
  }

  /** @param {Review[]} reviews */
  async function annotate(reviews) {
    if (reviews.length === 0)
      return explain([], hasUnreadReviews(document, location.hostname) ? "unreadable" : "empty");
    const analysis = analyses.recall(reviews) ?? (await analyse(reviews));
    signal.throwIfAborted();
    marks.show(reviews, analysis.results);
    panel.showSummary(reviews, analysis);
    publishStatus({
      feature: "reviews",
      state: "ready",
      total: analysis.results.length,
      counts: analysis.summary.counts,
    });
  }

  while (!signal.aborted) {
    const start = performance.now();
    let nextSearch = start;
    /** @type {Review[]} */
    let reviews = [];
    try {
      const found = findReviews(document, location.hostname);
      nextSearch += (performance.now() - start) * PAUSE_FACTOR;
      reviews = watcher.follow(found);
      await annotate(reviews);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof ServerError) {
        explain(reviews, error.problem, error.message);
        await serverRecovery(error, signal);
        continue;
      }
      console.error(error);
      explain(watcher.follow([]), "unreadable");
    }
    await watcher.changed();
    await new Promise((resolve) =>
      setTimeout(resolve, Math.max(SHORTEST_PAUSE_MS, nextSearch - performance.now())),
    );
  }
}
