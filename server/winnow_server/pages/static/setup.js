/** Ticks the steps of the set-up when the extension answers. */

const ASK_EVERY_MS = 2000;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const frame = /** @type {HTMLIFrameElement} */ (byId("hello"));

/** A newly loaded extension runs only in documents that open after it, hence a frame that opens again. */
function ask() {
  if (!document.hidden) frame.contentWindow?.location.replace(frame.dataset.address ?? "");
}

const timer = setInterval(ask, ASK_EVERY_MS);
ask();

window.addEventListener("message", ({ origin, data: { greeting } }) => {
  if (origin !== location.origin || !greeting) return;
  const problem = greeting.message ?? greeting.problem;
  const works = greeting.usesThisServer === true && !problem;
  byId("step-load").toggleAttribute("data-done", true);
  byId("step-connect").toggleAttribute("data-done", works);
  byId("connect-address").hidden = greeting.usesThisServer !== false;
  byId("connect-problem").hidden = !problem;
  byId("connect-problem").textContent = problem ?? "";
  if (works) clearInterval(timer);
});

for (const button of document.querySelectorAll(".copyable button")) {
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(button.previousElementSibling?.textContent ?? "");
    button.textContent = "Copied";
  });
}
