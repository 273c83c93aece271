/** @import { Lists, Settings } from "../common/settings-format.js" */
import { button, element } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { dropSite } from "../common/review-sites.js";
import { saveSettings, setListEntry } from "../common/settings.js";
import { entryKey } from "../common/settings-format.js";
import { authorsIn, phrasesIn, sitesIn } from "./typed-input.js";

/**
 * A list without `parse` is added to from the popup, where the browser can ask for access to the site.
 * @typedef {{ id: string, list: keyof Lists, value: string, parse?: (typed: string) => string[] }} Row
 * @type {Row[]}
 */
const ROWS = [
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
    const names = parse(input.value);
    // Comments name their author by handle alone, so any other link to a channel would never match.
    const link = list === "authors" && names.find((name) => name.includes("/"));
    if (link) {
      input.setCustomValidity(t("optionsNoHandle", link));
      input.reportValidity();
      return;
    }
    await saveSettings(Object.fromEntries(names.map((name) => [entryKey(list, name), value])));
    input.value = "";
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
 * @param {keyof Lists} list
 * @param {string} name
 */
function chip(list, name) {
  const remove = () => (list === "reviewSites" ? dropSite(name) : setListEntry(list, name, undefined));
  return element("li", {}, button(name, remove, { "aria-label": t("optionsRemove", name) }));
}

/**
 * Builds a panel for each list inside `parent`, and returns the function that fills them.
 * @param {HTMLElement} parent
 */
export function buildLists(parent) {
  const panels = ROWS.map((row) => {
    const entries = element("ul", { class: "entries" });
    const heading = element("h2", {}, t(`list_${row.id}`));
    const hint = element("p", { class: "soft" }, t(`listHint_${row.id}`));
    parent.append(
      element("section", { id: row.id, class: "panel" }, heading, hint, ...addForm(row), entries),
    );
    return { ...row, entries };
  });
  return (/** @type {Settings} */ settings) => {
    for (const { list, value, entries } of panels) {
      const names = [...settings[list].keys()].filter((name) => settings[list].get(name) === value);
      entries.replaceChildren(...names.sort().map((name) => chip(list, name)));
    }
  };
}
