const YOUTUBE = "https://www.youtube.com";

/** @param {string | null | undefined} href */
export function parseLink(href) {
  return href && URL.canParse(href, YOUTUBE) ? new URL(href, YOUTUBE) : undefined;
}

/**
 * "@name" from a link to a channel.
 * @param {string | null | undefined} href
 */
export function handleIn(href) {
  const encoded = parseLink(href)?.pathname.match(/^\/(@[^/]+)/)?.[1];
  try {
    return encoded && decodeURIComponent(encoded);
  } catch {
    return encoded;
  }
}

/**
 * The id of the video that a link leads to.
 * @param {URL | undefined} url
 */
export function videoIn(url) {
  return url?.searchParams.get("v") ?? url?.pathname.match(/^\/(?:shorts|video)\/([\w-]+)/)?.[1];
}

/**
 * Where a link in a comment really leads. Mentions, timestamps, hashtags and searches lead nowhere.
 * @param {string | null} href
 * @param {string} label the link's visible text
 */
export function linkTarget(href, label) {
  const url = parseLink(href);
  if (!url) return undefined;
  if (!/(^|\.)youtube\.com$/.test(url.hostname)) return url.href;
  if (url.pathname === "/redirect") return url.searchParams.get("q") ?? undefined;
  const staysInTheTalk = /^[\s\p{Cf}]*([@#]|\d+(:\d\d)+\s*$)/u.test(label) || url.pathname === "/results";
  return staysInTheTalk ? undefined : url.href;
}
