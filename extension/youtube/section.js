/**
 * @import { Comment } from "./read-comment.js"
 * @import { Video } from "./read-video.js"
 *
 * @typedef {{ code: string, text: string }} Reason
 * @typedef {{ spam: boolean, kind?: string | null, reasons?: Reason[] }} Verdict
 *
 * @typedef {object} Entry One comment, however many elements show it.
 * @property {Comment} comment
 * @property {number} order
 * @property {Section} section
 * @property {Set<Element>} elements
 * @property {string} [originalText] known for sure to be this comment's
 * @property {boolean} [byModerator]
 * @property {Verdict} [verdict]
 * @property {"spam" | "ham"} [correction]
 * @property {string} [notice] why the last correction failed
 *
 * @typedef {{ judged: Entry[], context: Entry[] }} Batch
 */
import { Relatives } from "./relatives.js";

const MAX_NEW = 100;
const MAX_JUDGED = 400;
const MAX_CONTEXT = 400;
const MOST_LIKED = 40;
const LATEST = 40;
/** Comments that have left the page still serve as context, and come back with their verdict. */
const MAX_DEPARTED = 300;

/** @param {Comment} comment */
const judgedParts = ({ likes, ...rest }) => JSON.stringify(rest);

/** @param {Iterable<Entry>} entries */
const inOrder = (entries) => [...entries].sort((a, b) => a.order - b.order);

/** The comments of one video: which of them need a verdict, and what to send along with them. */
export class Section {
  /** @type {Video} */
  #video = {};
  /** The handle under a comment that the page shows as the creator's. @type {string | undefined} */
  #creatorInComments;
  /** @type {Map<string, Entry>} */
  entries = new Map();
  /** @type {Set<Entry>} */
  pending = new Set();
  /** @type {Set<Entry>} */
  #departed = new Set();
  /** @type {Relatives<Entry>} */
  #relatives = new Relatives();
  /** @type {Entry[]} */
  #mostLiked = [];
  /** @type {Entry[]} */
  #latest = [];
  #seen = 0;

  /** @returns {Video} */
  get video() {
    const { creator, creator_name } = this.#video;
    return { ...this.#video, creator: creator ?? this.#creatorInComments ?? creator_name };
  }

  set video(video) {
    if (JSON.stringify(video) === JSON.stringify(this.#video)) return;
    this.#video = video;
    this.judgeAgain();
  }

  judgeAgain() {
    for (const entry of this.entries.values()) this.pending.add(entry);
  }

  /**
   * Take in a comment that is new, or that shows something else now.
   * @param {Comment} comment
   * @returns {Entry}
   */
  add(comment) {
    const known = this.entries.get(comment.id);
    const entry = known ?? { comment, order: this.#seen++, section: this, elements: new Set() };
    const needsVerdict = !known || judgedParts(known.comment) !== judgedParts(comment);
    entry.comment = comment;
    this.entries.set(comment.id, entry);
    this.#departed.delete(entry);
    if (!known) this.#latest = [...this.#latest.slice(1 - LATEST), entry];
    if (comment.likes) this.#rankByLikes(entry);
    if (needsVerdict) {
      this.#relatives.add(entry);
      this.pending.add(entry);
    }
    if (comment.by_creator && comment.author?.startsWith("@") && !this.#creatorInComments) {
      this.#creatorInComments = comment.author;
      if (!this.#video.creator) this.judgeAgain();
    }
    return entry;
  }

  /** @param {Entry} entry */
  #rankByLikes(entry) {
    if (!this.#mostLiked.includes(entry)) this.#mostLiked.push(entry);
    this.#mostLiked.sort((a, b) => (b.comment.likes ?? 0) - (a.comment.likes ?? 0)).splice(MOST_LIKED);
  }

  /** @param {Entry} entry no element shows it any more */
  depart(entry) {
    this.#departed.add(entry);
    if (this.#departed.size <= MAX_DEPARTED) return;
    const [oldest] = this.#departed;
    this.#drop(oldest);
  }

  /** @param {Entry} entry it may never have been a real comment, so it is no context either */
  forget(entry) {
    this.#drop(entry);
    this.#latest = this.#latest.filter((other) => other !== entry);
    this.#mostLiked = this.#mostLiked.filter((other) => other !== entry);
  }

  /** @param {Entry} entry */
  #drop(entry) {
    this.#departed.delete(entry);
    this.entries.delete(entry.comment.id);
    this.pending.delete(entry);
    this.#relatives.delete(entry);
  }

  /**
   * The next pending comments, those whose verdict they may change, and a bounded context.
   * @returns {Batch}
   */
  takeBatch() {
    const fresh = [...this.pending].slice(0, MAX_NEW);
    const affected = [...new Set([...fresh, ...this.#relatives.of(fresh)])];
    const judged = new Set(affected.slice(0, MAX_JUDGED));
    for (const entry of judged) this.pending.delete(entry);
    const around = new Set([...this.#mostLiked, ...this.#relatives.of([...judged]), ...this.#latest]);
    const context = [...around].filter((entry) => !judged.has(entry)).slice(0, MAX_CONTEXT);
    return { judged: inOrder(judged), context: inOrder(context) };
  }

  /** @param {Batch} batch it got no answer */
  putBack({ judged }) {
    for (const entry of judged) if (this.entries.get(entry.comment.id) === entry) this.pending.add(entry);
  }

  /**
   * @param {Entry} entry
   * @returns {Comment}
   */
  toSend({ comment }) {
    // Only handles are unique: anyone can take the creator's display name.
    const handle = this.#video.creator ?? this.#creatorInComments;
    const isOwner = handle !== undefined && comment.author?.toLowerCase() === handle.toLowerCase();
    if (comment.by_creator || isOwner) return { ...comment, by_creator: true };
    // Where the page gives the channel's name alone, a flat "no" would make the creator their own imitator.
    const isUnsure = !handle && this.#video.creator_name && comment.author?.startsWith("@");
    return { ...comment, by_creator: isUnsure ? undefined : false };
  }
}
