/**
 * @import { Problem } from "../common/server.js"
 * @import { Batch, Entry, Section, Verdict } from "./section.js"
 */
import { t } from "../common/i18n.js";
import { askServer, ServerError, serverRecovery } from "../common/server.js";

/** Gets verdicts for whatever is pending, one request at a time, and waits out a server that is down. */
export class Judge {
  /** Why verdicts are missing, until a request succeeds. @type {{ problem: Problem, message?: string } | undefined} */
  trouble;
  sensitivity = "normal";
  #busy = false;

  /**
   * @param {Map<unknown, Section>} sections
   * @param {(entries: Entry[]) => void} onAnswer called with no entries when there is trouble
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
      const isBack = this.trouble !== undefined;
      this.trouble = undefined;
      batch.judged.forEach((entry, index) => {
        // What changed while the request was under way has a newer verdict coming.
        if (!section.pending.has(entry)) setVerdict(entry, verdicts[index], isBack);
      });
      this.onAnswer(batch.judged);
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      this.#setTrouble(error);
      section.putBack(batch);
      await serverRecovery(error, this.signal);
    }
  }

  /**
   * @param {Section} section
   * @param {Batch} batch
   * @returns {Promise<Verdict[]>}
   */
  async #ask(section, { judged, context, positions }) {
    const toSend = (/** @type {Entry} */ entry) => ({
      ...section.toSend(entry),
      position: positions.get(entry),
    });
    const request = {
      video: section.video,
      sensitivity: this.sensitivity,
      comments: judged.map(toSend),
      context: context.map(toSend),
    };
    const { results } = await askServer("comments", request, () => this.#setTrouble({ problem: "slow" }));
    if (results?.length !== judged.length) throw new ServerError("refused", t("serverForeign", 200));
    return results;
  }

  /** @param {Judge["trouble"]} trouble */
  #setTrouble(trouble) {
    this.trouble = trouble;
    this.onAnswer([]);
  }
}

/**
 * @param {Entry} entry
 * @param {Verdict} verdict
 * @param {boolean} isBack the server answers again, after trouble
 */
function setVerdict(entry, verdict, isBack) {
  const isCorrection = verdict.reasons?.some(({ code }) => code === "correction");
  entry.verdict = verdict;
  entry.correction = isCorrection ? (verdict.spam ? "spam" : "ham") : undefined;
  // A server that judges, but refuses corrections, has not mended yet.
  const stillHolds = entry.saving?.state === "sending" || (entry.saving?.state === "refused" && !isBack);
  if (!stillHolds) entry.saving = undefined;
}
