/**
 * @import { Comment } from "./read-comment.js"
 * @import { Video } from "./read-video.js"
 *
 * @typedef {{ code: string, text: string }} Reason
 * @typedef {{ spam: boolean, kind?: string | null, reasons?: Reason[] }} Verdict
 *
 * @typedef {object} Entry One comment, however many elements show it.
 * @property {Comment} comment
 * @property {Section} section
 * @property {Set<Element>} elements
 * @property {string} [originalText] known for sure to be this comment's
 * @property {boolean} [byModerator]
 * @property {Verdict} [verdict]
 * @property {"spam" | "ham"} [correction]
 * @property {{ state: "sending" | "sent" | "offline" | "refused", message?: string }} [saving] how a
 *   correction is getting on, until a verdict settles it
 *
 * @typedef {{ judged: Entry[], context: Entry[], positions: Map<Entry, number> }} Batch
 */
import { PageOrder } from "./page-order.js";
import { Relatives } from "./relatives.js";

const MAX_NEW = 100;
const MAX_JUDGED = 400;
const MAX_CONTEXT = 400;
const MOST_LIKED = 40;
/** The model looks this far to each side for a run of stock lines, so a new comment can change those verdicts. */
const SWAYED_NEIGHBOURS = 20;
const CONTEXT_NEIGHBOURS = 30;
/** Comments that have left the page still serve as context, and come back with their verdict. */
const MAX_DEPARTED = 300;

/** @param {Comment} comment */
const judgedParts = ({ likes, ...rest }) => JSON.stringify(rest);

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
  order = new PageOrder();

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

  /** @param {string} [id] a comment that has been corrected elsewhere */
  recheckCorrections(id) {
    for (const entry of this.entries.values()) {
      const restsOnOne = entry.verdict?.reasons?.some(({ code }) => code.endsWith("correction"));
      if (restsOnOne || entry.comment.id === id) this.pending.add(entry);
    }
  }

  /**
   * Take in a comment that is new, or that shows something else now.
   * @param {Comment} comment
   * @returns {Entry}
   */
  add(comment) {
    const known = this.entries.get(comment.id);
    const entry = known ?? { comment, section: this, elements: new Set() };
    const needsVerdict = !known || judgedParts(known.comment) !== judgedParts(comment);
    entry.comment = comment;
    this.entries.set(comment.id, entry);
    this.#departed.delete(entry);
    if (!known) this.order.add(entry);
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
    this.#mostLiked = this.#mostLiked.filter((other) => other !== entry);
  }

  /** @param {Entry} entry */
  #drop(entry) {
    this.#departed.delete(entry);
    this.entries.delete(entry.comment.id);
    this.pending.delete(entry);
    this.#relatives.delete(entry);
    this.order.delete(entry);
  }

  /**
   * The next pending comments, those whose verdict they may change, and a bounded context.
   * @returns {Batch}
   */
  takeBatch() {
    const fresh = [...this.pending].slice(0, MAX_NEW);
    const unjudged = fresh.filter(({ verdict }) => !verdict);
    const swayed = this.order
      .neighbours(unjudged, SWAYED_NEIGHBOURS)
      .filter((entry) => !this.pending.has(entry));
    const judged = new Set(
      [...new Set([...fresh, ...this.#relatives.of(fresh), ...swayed])].slice(0, MAX_JUDGED),
    );
    for (const entry of judged) this.pending.delete(entry);
    const around = new Set([
      ...this.#mostLiked,
      ...this.order.neighbours(fresh, CONTEXT_NEIGHBOURS),
      ...this.#relatives.of([...judged]),
      ...this.order.neighbours(judged, CONTEXT_NEIGHBOURS),
    ]);
    const context = [...around].filter((entry) => !judged.has(entry)).slice(0, MAX_CONTEXT);
    const positions = this.order.positionsOf([...judged, ...context]);
    const inOrder = [...positions.keys()];
    return {
      judged: inOrder.filter((entry) => judged.has(entry)),
      context: inOrder.filter((entry) => !judged.has(entry)),
      positions,
    };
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
