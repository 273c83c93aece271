/** Well under one frame, so that scrolling and video never wait for us. */
const SLICE_MS = 8;

/** Runs many small jobs in order, handing control back to the page between short slices. */
export class WorkQueue {
  /** @type {Set<() => void>} */
  #jobs = new Set();
  // Unlike timers, messages are neither delayed when nested nor throttled in background tabs.
  #channel = new MessageChannel();
  #scheduled = false;

  /**
   * @param {() => void} onDrained
   * @param {AbortSignal} signal
   */
  constructor(onDrained, signal) {
    this.onDrained = onDrained;
    this.#channel.port1.onmessage = () => this.#runSlice();
    signal.addEventListener("abort", () => {
      this.#channel.port1.onmessage = null;
      this.#channel.port1.close();
    });
  }

  /** @param {() => void} job */
  add(job) {
    this.#jobs.add(job);
    if (!this.#scheduled) this.#channel.port2.postMessage(null);
    this.#scheduled = true;
  }

  #runSlice() {
    const deadline = performance.now() + SLICE_MS;
    try {
      for (const job of this.#jobs) {
        this.#jobs.delete(job);
        job();
        if (performance.now() > deadline) break;
      }
    } finally {
      this.#scheduled = this.#jobs.size > 0;
      if (this.#scheduled) this.#channel.port2.postMessage(null);
      else this.onDrained();
    }
  }
}
