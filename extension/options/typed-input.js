/** Turns what people type or paste into the form that is stored. */
import { fold } from "../common/settings-format.js";
import { handleIn } from "../youtube/links.js";

/** @param {string} typed */
function parseAddress(typed) {
  const address = typed.includes("://") ? typed : `http://${typed}`;
  return URL.canParse(address) && !/\s/.test(address) ? new URL(address) : undefined;
}

/**
 * "localhost:9000" and "https://box.example/winnow/" are both fine. Undefined if it is no web address.
 * @param {string} typed
 */
export function serverAddress(typed) {
  const url = parseAddress(typed.trim());
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.search) return undefined;
  return url.origin + url.pathname.replace(/\/+$/, "");
}

/**
 * Handles with or without their "@", or links to channels, one a line or between commas.
 * A link that holds no handle comes back as it is.
 * @param {string} typed
 */
export function authorsIn(typed) {
  const names = typed.split(/[\n,;]|\s(?=@|https?:)/).map((name) => name.trim());
  return names.filter(fold).map((name) => {
    if (name.includes("/@")) return handleIn(name.slice(name.indexOf("/@"))) ?? name;
    return /^@|[\s/]/.test(name) ? name : `@${name}`;
  });
}

/**
 * One a line, since a phrase may hold commas.
 * @param {string} typed
 */
export function phrasesIn(typed) {
  return typed.split("\n").filter(fold);
}

/** @param {string} typed host names or whole addresses */
export function sitesIn(typed) {
  return typed.split(/[\s,;]+/).flatMap((name) => parseAddress(name)?.hostname ?? []);
}
