/** The confirmation that stands between a decision and YouTube. */
import { forgetDecisions } from "./flags.js";
import { ask } from "./server.js";
import { inTurn, notify, one, showTab } from "./view.js";

export const dialog = /** @type {HTMLDialogElement} */ (one("dialog"));

export function confirmSending() {
  inTurn(async () => {
    if (dialog.open || one("#send").hasAttribute("disabled")) return;
    const { steps, notes, fingerprint } = await ask("/actions/plan");
    one("#steps").replaceChildren(
      ...Object.entries(steps).map(([className, textContent]) =>
        Object.assign(document.createElement("li"), { className, textContent }),
      ),
    );
    one("#notes").textContent = notes.join(" ");
    dialog.returnValue = "";
    dialog.onclose = () => {
      if (dialog.returnValue) inTurn(dialog.returnValue === "send" ? () => send(fingerprint) : discard);
    };
    dialog.showModal();
  });
}

/** @param {string} fingerprint */
async function send(fingerprint) {
  notify("Sending…");
  const { lines, error } = await ask("/actions/send", { fingerprint });
  forgetDecisions();
  await showTab();
  notify([...lines, ...(error ? [error, "The rest waits."] : [])].join(" "), Boolean(error));
}

async function discard() {
  await ask("/actions/discard", {});
  forgetDecisions();
  await showTab();
}
