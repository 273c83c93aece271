const MAX_ITEMS = 5000;
const MAX_CHARACTERS = 20_000;
const MAX_BYTES = 16_000_000;

/**
 * The first `length` code points, which is how the server counts. Offsets into the result hold for `text`.
 * @param {string} text
 * @param {number} length
 */
function shorten(text, length) {
  const short = text.length > length ? [...text.slice(0, 2 * length)].slice(0, length).join("") : text;
  return short.toWellFormed();
}

/**
 * A request body as JSON within the server's limits. The longest texts lose their ends first, so one huge
 * item never costs the others their results. Items past the limit are left out.
 * @param {object} body
 */
export function encodeWithinLimits(body) {
  for (let length = MAX_CHARACTERS; ; length = Math.floor(length / 2)) {
    const json = JSON.stringify(body, (_key, value) => {
      if (typeof value === "string") return shorten(value, length);
      return Array.isArray(value) ? value.slice(0, MAX_ITEMS) : value;
    });
    if (length === 0 || new TextEncoder().encode(json).length <= MAX_BYTES) return json;
  }
}
