/**
 * @import { Reading } from "./read-comment.js"
 * @import { Entry, Section } from "./section.js"
 */

/**
 * A translation replaces the text and keeps the id. The verdict on the author's own words stands. Where
 * the page gives no sign of translating, the new text is judged too, but cannot wash off a flag.
 * @param {Entry} entry
 * @param {Reading} reading
 */
function isTranslation(entry, { comment, translated }) {
  if (entry.originalText === undefined || entry.originalText === comment.text) return false;
  return entry.comment.author === comment.author && (translated || entry.verdict?.spam === true);
}

/** Which comment each element shows at the moment. The site reuses elements, so none is ever done. */
export class Bindings {
  /** @type {Map<Element, { entry: Entry, shown: string, text: string }>} */
  #byElement = new Map();

  get size() {
    return this.#byElement.size;
  }

  /** @param {Element} element */
  entryOf(element) {
    return this.#byElement.get(element)?.entry;
  }

  /**
   * @param {Element} element
   * @param {Reading} reading
   * @param {Section} section
   */
  bind(element, reading, section) {
    const { comment } = reading;
    const shown = JSON.stringify(reading);
    const before = this.#byElement.get(element);
    if (before?.shown === shown) return before.entry;

    const known = section.entries.get(comment.id);
    const entry = section.add(known && isTranslation(known, reading) ? known.comment : comment);
    // A reused element may get its new id a moment before its new text.
    const mayBeLeftOver = before?.text === comment.text;
    if (!mayBeLeftOver) entry.originalText ||= comment.text || undefined;
    entry.byModerator = reading.byModerator;
    if (before && before.entry !== entry) {
      this.release(element);
      // Half of one comment and half of the next would make either look like a copy.
      const mayBeMixed = mayBeLeftOver || before.entry.originalText !== before.entry.comment.text;
      if (mayBeMixed && before.entry.elements.size === 0) before.entry.section.forget(before.entry);
    }
    entry.elements.add(element);
    this.#byElement.set(element, { entry, shown, text: comment.text });
    return entry;
  }

  /** @param {Element} element */
  release(element) {
    const entry = this.entryOf(element);
    this.#byElement.delete(element);
    entry?.elements.delete(element);
    if (entry?.elements.size === 0) entry.section.depart(entry);
  }
}
