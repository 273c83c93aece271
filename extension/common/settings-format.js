/**
 * How settings are laid out in storage and in an exported file.
 *
 * Every option and every list entry has a key of its own ("mode", "authors:@name"). A change writes that
 * key alone, so one tab can never write back its stale copy of what another tab has changed.
 *
 * @typedef {object} Options
 * @property {boolean} enabled
 * @property {"dim" | "collapse" | "hide"} mode
 * @property {"low" | "normal" | "high"} sensitivity
 * @property {string} serverUrl
 * @property {string} token
 *
 * @typedef {object} Lists
 * @property {Map<string, string>} authors "allow" or "block", by handle
 * @property {Map<string, string>} phrases "block", by word or phrase
 * @property {Map<string, string>} sites "off", by host name, which covers its subdomains
 * @property {Map<string, string>} reviewSites "always", by host name, or "*" for all sites
 *
 * @typedef {Options & Lists} Settings
 */

export const SETTINGS_VERSION = 1;
export const ALL_SITES = "*";

/** @type {Options} */
export const DEFAULTS = {
  enabled: true,
  mode: "dim",
  sensitivity: "normal",
  serverUrl: "http://127.0.0.1:8737",
  token: "",
};

/** @type {Record<string, unknown[]>} */
const CHOICES = {
  enabled: [true, false],
  mode: ["dim", "collapse", "hide"],
  sensitivity: ["low", "normal", "high"],
  "authors:": ["allow", "block"],
  "phrases:": ["block"],
  "sites:": ["off"],
  "reviewSites:": ["always"],
};

/**
 * The form in which list entries are stored and compared.
 * @param {string} text
 */
export function fold(text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{DI}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

/**
 * @param {keyof Lists} list
 * @param {string} name
 */
export function entryKey(list, name) {
  return `${list}:${fold(name)}`;
}

/**
 * What an entry stands for. "*.ebay.com" is "ebay.com", and "ebay" or "ebay.*" is eBay in every country.
 * @param {string} site Chromium's address parser spells a star "%2A"
 */
export function sitePattern(site) {
  const name = site.replaceAll("%2a", "*").replace(/^\*?\.|\.$/g, "");
  const domain = name.replace(/\.\*$/, "");
  return { domain, hasAnyEnding: domain !== name || !domain.includes(".") };
}

/**
 * The entries that cover `host`. People type "amazon.com" and visit "www.amazon.com".
 * @param {Lists["sites"]} sites
 * @param {string} host
 */
export function entriesCovering(sites, host) {
  return [...sites.keys()].filter((site) => {
    const { domain, hasAnyEnding } = sitePattern(site);
    return hasAnyEnding ? `.${host}.`.includes(`.${domain}.`) : `.${host}`.endsWith(`.${domain}`);
  });
}

/**
 * @param {Settings} settings
 * @param {string} host
 */
export function runsOn({ enabled, sites }, host) {
  return enabled && entriesCovering(sites, host).length === 0;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function isValid(key, value) {
  if (key === "token") return typeof value === "string" && /^[ -~]*$/.test(value);
  if (key === "serverUrl")
    return typeof value === "string" && /^https?:\/\//.test(value) && URL.canParse(value);
  const [list, name] = key.split(/:(.*)/s);
  if (name !== undefined && !fold(name)) return false;
  const group = name ? `${list}:` : key;
  return Object.hasOwn(CHOICES, group) && CHOICES[group].includes(value);
}

/**
 * Settings from their stored form. A value that makes no sense gives way to its default.
 * @param {Record<string, unknown>} stored
 * @returns {Settings}
 */
export function parseSettings(stored) {
  /** @type {Settings} */
  const settings = {
    ...DEFAULTS,
    authors: new Map(),
    phrases: new Map(),
    sites: new Map(),
    reviewSites: new Map(),
  };
  for (const [key, value] of Object.entries(stored)) {
    if (!isValid(key, value)) continue;
    const [list, name] = key.split(/:(.+)/s);
    if (name) settings[/** @type {keyof Lists} */ (list)].set(fold(name), String(value));
    else Object.assign(settings, { [key]: value });
  }
  return settings;
}

/**
 * What `settings` hold under a key of the stored form.
 * @param {Settings} settings
 * @param {string} key
 */
export function storedValue(settings, key) {
  const [list, name] = key.split(/:(.+)/s);
  if (!name) return settings[/** @type {keyof Options} */ (key)];
  return settings[/** @type {keyof Lists} */ (list)].get(fold(name));
}
