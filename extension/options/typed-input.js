/** Turns what people type or paste into the form that is stored, or throws the reason why it cannot work. */
import { t } from "../common/i18n.js";
import { fold, sitePattern } from "../common/settings-format.js";
import { handleIn } from "../youtube/links.js";

const CHANNEL_ID = /^UC[\w-]{22}$/;
const HANDLE = /^@[\p{L}\p{M}\p{N}_.·-]+$/u;
const QUOTED = /^["“„«'‘](.+)["”“»'’]$/;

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
 * @param {string} typed
 * @param {RegExp} separator
 */
function piecesOf(typed, separator) {
  return typed
    .split(separator)
    .filter(fold)
    .map((piece) => piece.trim());
}

/**
 * Handles with or without their "@", or links that hold one. Comments name their author in no other way.
 * @param {string} typed
 */
export function authorsIn(typed) {
  return piecesOf(typed, /[\n,;]|\s(?=@|https?:)/).map((name) => {
    if (CHANNEL_ID.test(name)) throw new Error(t("optionsChannelId", name));
    const linked = name.includes("/@") && handleIn(name.slice(name.indexOf("/@")));
    const handle = fold(linked || name).replace(/^@?/, "@");
    if (!HANDLE.test(handle)) throw new Error(t("optionsNoHandle", name));
    return handle;
  });
}

/**
 * One a line, since a phrase may hold commas.
 * @param {string} typed
 */
export function phrasesIn(typed) {
  return piecesOf(typed, /\n/).map((line) => {
    const phrase = line.replace(QUOTED, "$1");
    if (/^\*|\*$/.test(phrase) || !fold(phrase)) throw new Error(t("optionsNoWildcards", line));
    return phrase;
  });
}

/**
 * Host names, whole addresses, "*.ebay.com", "ebay.*", or just "ebay".
 * @param {string} typed
 */
export function sitesIn(typed) {
  // Only addresses stand side by side: "best buy" is one name, and no site's.
  return piecesOf(typed, /[\n,;]|(?<=\.\S+)[ \t]+(?=\S+\.)/).map((name) => {
    const { domain, hasAnyEnding } = sitePattern(name.replace(/^(https?|\*):\/\//i, "").split(/[/?#]/)[0]);
    const host = parseAddress(domain)?.hostname;
    if (!host || /[^\w.:[\]-]/.test(host) || domain.endsWith(":")) throw new Error(t("optionsNoSite", name));
    return hasAnyEnding && host.includes(".") ? `${host}.*` : host;
  });
}
