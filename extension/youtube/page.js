/**
 * @import { Settings } from "../common/settings-format.js"
 * @import { Status } from "../common/status.js"
 * @import { Reading } from "./read-comment.js"
 * @import { Entry } from "./section.js"
 * @import { Surface } from "./surfaces.js"
 *
 * @typedef {object} Place
 * @property {Surface} surface
 * @property {string | undefined} videoId
 * @property {Set<string | undefined>} videosLeft their comments linger for a moment after a navigation
 * @property {() => void} onLeave called when the address has changed
 */
import { publishStatus } from "../common/status.js";
import { Bindings } from "./bindings.js";
import { correct } from "./correct.js";
import { inspect } from "./diagnostic.js";
import { Judge } from "./judge.js";
import { Painter } from "./painter.js";
import { commentAbove, readComment } from "./read-comment.js";
import { readVideo } from "./read-video.js";
import { Section } from "./section.js";
import { watchElements } from "./watch-elements.js";
import { Watchdog } from "./watchdog.js";
import { WorkQueue } from "./work-queue.js";

/** Winnow at work on one video's page: read, judge, paint. It undoes all its marks when `signal` aborts. */
export class Page {
  /** @type {Map<string | undefined, Section>} */
  #sections = new Map();
  #bindings = new Bindings();
  #videoIsStale = true;
  #hasNews = true;
  #queue;
  #judge;
  #painter;
  #watchdog;

  /**
   * @param {Place} place
   * @param {Settings} settings
   * @param {AbortSignal} signal
   */
  constructor({ surface, videoId, videosLeft, onLeave }, settings, signal) {
    this.surface = surface;
    this.videoId = videoId;
    this.videosLeft = videosLeft;
    this.signal = signal;
    this.#queue = new WorkQueue(() => this.#finishRound(), signal);
    this.#judge = new Judge(this.#sections, (entries) => this.#repaint(entries), signal);
    const actions = { correct: this.#correct.bind(this), repaint: this.#repaint.bind(this) };
    this.#painter = new Painter(surface.markup, settings, actions, signal);
    this.#watchdog = new Watchdog(surface, () => this.#bindings.size, this.#report.bind(this), signal);
    this.#judge.sensitivity = settings.sensitivity;
    const watched = [surface.markup.comment, surface.markup.list, surface.owner.scope].join();
    watchElements(watched, { visit: (element) => this.#visit(element), onLeave }, this.#queue, signal);
  }

  /** @param {Settings} settings */
  applySettings(settings) {
    const needsNewVerdicts = settings.sensitivity !== this.#judge.sensitivity;
    this.#judge.sensitivity = settings.sensitivity;
    this.#painter.applySettings(settings);
    for (const section of this.#sections.values()) {
      if (needsNewVerdicts) section.judgeAgain();
      this.#repaint([...section.entries.values()]);
    }
  }

  /** @param {string} [id] a comment that has been corrected elsewhere */
  recheckCorrections(id) {
    for (const section of this.#sections.values()) section.recheckCorrections(id);
    this.#judge.catchUp();
  }

  /** @param {Element} element */
  #visit(element) {
    this.#hasNews = true;
    const { markup, owner, elsewhere } = this.surface;
    if (element.matches(owner.scope)) this.#videoIsStale = true;
    const isHere = element.isConnected && !(elsewhere && element.closest(elsewhere));
    if (element.matches(markup.list)) this.#watchdog.noteList(element, isHere);
    if (!element.matches(markup.comment)) return;

    const reading = isHere ? readComment(element, markup) : undefined;
    this.#watchdog.noteComment(element, isHere && !reading);
    const before = this.#bindings.entryOf(element);
    if (reading && !this.#lingers(reading)) {
      const entry = this.#bindings.bind(element, reading, this.#sectionFor(reading));
      this.#place(entry, element);
      this.#painter.paint(entry);
    } else {
      this.#bindings.release(element);
      this.#painter.erase(element);
    }
    if (before?.elements.size === 0) this.#painter.paint(before);
  }

  /**
   * @param {Entry} entry
   * @param {Element} element
   */
  #place(entry, element) {
    const above = commentAbove(element, this.surface.markup);
    const previous = above && this.#bindings.entryOf(above);
    if (!above) entry.section.order.placeFirst(entry);
    else if (previous?.section === entry.section && previous !== entry)
      entry.section.order.placeAfter(entry, previous);
  }

  /** @param {Reading} reading */
  #lingers({ videoId }) {
    if (this.surface.markup.video || !videoId) return false;
    return videoId !== this.videoId && this.videosLeft.has(videoId);
  }

  /** @param {Reading} reading */
  #sectionFor({ videoId, videoTitle }) {
    const key = this.surface.markup.video && (videoId ?? videoTitle);
    const section = this.#sections.get(key) ?? new Section();
    if (!this.#sections.has(key)) {
      this.#sections.set(key, section);
      if (key) section.video = { id: videoId, title: videoTitle };
      this.#videoIsStale = true;
    }
    return section;
  }

  /** @param {Entry[]} entries */
  #repaint(entries) {
    for (const entry of entries) this.#queue.add(() => this.#painter.paint(entry));
    this.#queue.add(() => {
      this.#hasNews = true;
    });
  }

  /**
   * @param {Entry} entry
   * @param {"spam" | "ham" | undefined} label
   */
  async #correct(entry, label) {
    const saved = correct(entry, label, this.signal);
    this.#repaint([entry]);
    await saved;
    this.#repaint([entry]);
  }

  #finishRound() {
    if (!this.#hasNews) return;
    this.#hasNews = false;
    // A chat frame is not told when the page around it names the owner.
    if (this.#videoIsStale || window.frameElement) this.#updateVideo();
    this.#judge.catchUp();
    this.#report();
  }

  #updateVideo() {
    this.#videoIsStale = false;
    const video = readVideo(this.surface, this.videoId);
    for (const [key, section] of this.#sections) {
      section.video = key ? { ...video, id: section.video.id, title: section.video.title } : video;
    }
  }

  #report() {
    /** @type {Status} */
    const status = { feature: "comments", state: "empty", ...this.#painter.counts };
    const { trouble } = this.#judge;
    const { diagnostic } = this.#watchdog;
    if (diagnostic) Object.assign(status, { state: "unreadable", diagnostic });
    else if (trouble) Object.assign(status, { state: trouble.problem, message: trouble.message });
    else if (status.total) status.state = "ready";
    else if (this.#bindings.size > 0) status.state = "waiting";
    this.#painter.showSummary(status);
    publishStatus(status, () => inspect(this.surface));
  }
}
