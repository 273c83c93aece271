/** Shows what an import would change, before it does. */
/** @import { Change } from "./backup.js" */
import { button, element } from "../common/dom.js";
import { t } from "../common/i18n.js";
import { ROWS } from "./lists.js";

const NAMES_SHOWN = 8;

/** @param {Change} change */
const nameIn = ({ key }) => key.slice(key.indexOf(":") + 1);

/**
 * @param {string} key
 * @param {unknown} value
 */
const rowOf = (key, value) => ROWS.find((row) => key.startsWith(`${row.list}:`) && row.value === value);

/**
 * An option that changes, or an author who moves to the other list.
 * @param {Change} change
 */
function describeReplacement(change) {
  const { key, before, after } = change;
  const isEntry = key.includes(":");
  const wording = (/** @type {unknown} */ value) =>
    t(isEntry ? `list_${rowOf(key, value)?.id}` : `${key}_${value}`);
  return t("importReplaces", isEntry ? nameIn(change) : t(`option_${key}`), wording(before), wording(after));
}

/**
 * Each replacement is a choice of its own, and the new entries of each list are one together.
 * @param {Change[]} changes
 * @returns {{ text: string, changes: Change[] }[]}
 */
function toChoices(changes) {
  const { added = [], replaced = [] } = Object.groupBy(changes, ({ before }) =>
    before === undefined ? "added" : "replaced",
  );
  const additions = [...Map.groupBy(added, ({ key, after }) => rowOf(key, after))].map(([row, entries]) => {
    const names = entries.slice(0, NAMES_SHOWN).map(nameIn).join(", ");
    const more = entries.length > NAMES_SHOWN ? ", …" : "";
    return { text: t("importAdds", t(`list_${row?.id}`), entries.length, names + more), changes: entries };
  });
  return [
    ...replaced.map((change) => ({ text: describeReplacement(change), changes: [change] })),
    ...additions,
  ];
}

/**
 * Asks inside `parent`, and gives the changes that the person accepts: none if they cancel.
 * @param {HTMLElement} parent
 * @param {Change[]} changes
 * @returns {Promise<Change[]>}
 */
export function confirmChanges(parent, changes) {
  const choices = toChoices(changes).map((choice) => ({
    ...choice,
    box: element("input", { type: "checkbox", checked: "" }),
  }));
  return new Promise((resolve) => {
    const finish = (/** @type {typeof choices} */ accepted) => {
      parent.replaceChildren();
      resolve(accepted.flatMap((choice) => choice.changes));
    };
    const accept = () => finish(choices.filter(({ box }) => box.checked));
    const buttons = [
      button(t("importAccept"), accept, { id: "import-accept" }),
      button(t("importCancel"), () => finish([]), { id: "import-cancel" }),
    ];
    parent.replaceChildren(
      element("b", {}, t("importPreview")),
      ...choices.map(({ box, text }) => element("label", {}, box, text)),
      element("div", { class: "row" }, ...buttons),
    );
    choices[0].box.focus();
  });
}
