/** @import { Lists, Settings } from "../common/settings-format.js" */
import { button, element } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { saveSettings, setListEntry } from "../common/settings.js";
import { entryKey } from "../common/settings-format.js";
import { askForSites, dropSite, hasAccess } from "../private/review-sites.js";
import { authorsIn, phrasesIn, sitesIn } from "./typed-input.js";

/**
 * A list without `parse` is added to from the popup, where the browser can ask for access to the site.
 * @typedef {{ id: string, list: keyof Lists, value: string, parse?: (typed: string) => string[] }} Row
 * @type {Row[]}
 */
export const ROWS = [
  { id: "allowed", list: "authors", value: "allow", parse: authorsIn },
  { id: "blocked", list: "authors", value: "block", parse: authorsIn },
  { id: "phrases", list: "phrases", value: "block", parse: phrasesIn },
  { id: "sitesOff", list: "sites", value: "off", parse: sitesIn },
  { id: "reviewSites", list: "reviewSites", value: "always" },
];

/** @param {Row} row */
function addForm({ id, list, value, parse }) {
  if (!parse) return [];
  const input = element("textarea", { rows: "1", "aria-label": t(`list_${id}`), spellcheck: "false" });
  const form = element("form", { class: "row" }, input, element("button", {}, t("optionsAdd")));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await saveSettings(Object.fromEntries(parse(input.value).map((name) => [entryKey(list, name), value])));
      input.value = "";
    } catch (error) {
      input.setCustomValidity(/** @type {Error} */ (error).message);
      input.reportValidity();
    }
  });
  input.addEventListener("input", () => input.setCustomValidity(""));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  return [form];
}

/**
 * A list's entry, which a click removes. `notice` then offers to put it back.
 * @param {Row} row
 * @param {string} name
 * @param {HTMLElement} notice
 */
function chip({ list, value }, name, notice) {
  const needsAccess = list === "reviewSites";
  function putBack() {
    notice.replaceChildren();
    return needsAccess ? askForSites(name) : setListEntry(list, name, value);
  }
  async function remove() {
    await (needsAccess ? dropSite(name) : setListEntry(list, name, undefined));
    notice.replaceChildren(element("span", {}, t("optionsRemoved", name)), button(t("actionUndo"), putBack));
  }
  return element("li", {}, button(name, remove, { "aria-label": t("optionsRemove", name) }));
}

/**
 * An import brings the names of sites, but only the person can give access to them.
 * @param {HTMLElement} notice
 * @param {string[]} sites
 */
async function showMissingAccess(notice, sites) {
  const granted = await Promise.all(sites.map((site) => hasAccess(site)));
  const missing = sites.filter((_, index) => !granted[index]);
  notice.hidden = missing.length === 0;
  notice.replaceChildren(
    element("span", { class: "report", "data-state": "refused" }, t("optionsLackAccess", missing.join(", "))),
    button(t("optionsAskAccess"), () => askForSites(...missing)),
  );
}

/**
 * Builds a panel for each list inside `parent`, and returns the function that fills them.
 * @param {HTMLElement} parent
 */
export function buildLists(parent) {
  const accessNotice = element("p", { id: "missing-access", class: "notice", hidden: "" });
  const panels = ROWS.map((row) => {
    const entries = element("ul", { class: "entries" });
    const notice = element("p", { class: "notice", role: "status" });
    const heading = element("h2", {}, t(`list_${row.id}`));
    const hint = element("p", { class: "soft" }, t(`listHint_${row.id}`));
    const parts = [heading, hint, ...addForm(row), entries, ...(row.parse ? [] : [accessNotice]), notice];
    parent.append(element("section", { id: row.id, class: "panel" }, ...parts));
    return { row, entries, notice };
  });
  return (/** @type {Settings} */ settings) => {
    for (const { row, entries, notice } of panels) {
      const names = [...settings[row.list]].flatMap(([name, value]) => (value === row.value ? name : []));
      entries.replaceChildren(...names.sort().map((name) => chip(row, name, notice)));
    }
    showMissingAccess(accessNotice, [...settings.reviewSites.keys()]);
  };
}
