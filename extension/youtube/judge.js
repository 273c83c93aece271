/** @import { Batch, Entry, Section, Verdict } from "./section.js" */
import { t } from "../common/i18n.js";
import { askServer, ServerError, serverRecovery } from "../common/server.js";

/** Gets verdicts for whatever is pending, one request at a time, and waits out a server that is down. */
export class Judge {
  /** The last request's failure, until one succeeds. @type {ServerError | undefined} */
  error;
  sensitivity = "normal";
  #busy = false;

  /**
   * @param {Map<unknown, Section>} sections
   * @param {(entries: Entry[]) => void} onAnswer called with no entries after a failure
   * @param {AbortSignal} signal
   */
  constructor(sections, onAnswer, signal) {
    this.sections = sections;
    this.onAnswer = onAnswer;
    this.signal = signal;
  }

  async catchUp() {
    if (this.#busy) return;
    this.#busy = true;
    while (!this.signal.aborted) {
      const section = [...this.sections.values()].find(({ pending }) => pending.size > 0);
      if (!section) break;
      await this.#judge(section, section.takeBatch());
    }
    this.#busy = false;
  }

  /**
   * @param {Section} section
   * @param {Batch} batch
   */
  async #judge(section, batch) {
    try {
      const verdicts = await this.#ask(section, batch);
      this.error = undefined;
      batch.judged.forEach((entry, index) => {
        // What changed while the request was under way has a newer verdict coming.
        if (!section.pending.has(entry)) setVerdict(entry, verdicts[index]);
      });
      this.onAnswer(batch.judged);
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      this.error = error;
      section.putBack(batch);
      this.onAnswer([]);
      await serverRecovery(error, this.signal);
    }
  }

  /**
   * @param {Section} section
   * @param {Batch} batch
   * @returns {Promise<Verdict[]>}
   */
  async #ask(section, { judged, context }) {
    const { results } = await askServer("comments", {
      video: section.video,
      sensitivity: this.sensitivity,
      comments: judged.map((entry) => section.toSend(entry)),
      context: context.map((entry) => section.toSend(entry)),
    });
    if (results?.length !== judged.length) throw new ServerError("refused", t("serverForeign", 200));
    return results;
  }
}

/**
 * @param {Entry} entry
 * @param {Verdict} verdict
 */
function setVerdict(entry, verdict) {
  entry.verdict = verdict;
  if (verdict.reasons?.some(({ code }) => code === "correction")) {
    entry.correction = verdict.spam ? "spam" : "ham";
  }
}

/**
 * Store the person's own verdict on the server, or remove it when `label` is undefined.
 * @param {Entry} entry
 * @param {"spam" | "ham" | undefined} label
 */
export async function correct(entry, label) {
  const { section } = entry;
  try {
    const body = { comment: section.toSend(entry), video: section.video, label };
    await askServer(label ? "correct" : "undoCorrection", body);
    entry.correction = label;
    entry.notice = undefined;
    section.pending.add(entry);
  } catch (error) {
    entry.notice = t("markNotSaved", /** @type {ServerError} */ (error).message);
  }
}
