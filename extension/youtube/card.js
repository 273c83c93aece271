import { element } from "../common/dom.js";

const EDGE_PIXELS = 8;
/** A badge this near the top of its comment stands beside the author's name, or just under it. */
const HEADER_PIXELS = 56;

/**
 * Above the whole comment or else under the badge, so never over the name, and always inside the window.
 * @param {HTMLElement} card
 * @param {HTMLElement} badge
 */
function place(card, badge) {
  const anchor = badge.getBoundingClientRect();
  const comment = (badge.closest("[data-winnow]") ?? badge).getBoundingClientRect();
  const { width, height } = card.getBoundingClientRect();
  const gap = anchor.top - comment.top;
  const fitsBelow = anchor.bottom + height < window.innerHeight;
  const isInHeader = gap < Math.min(HEADER_PIXELS, comment.bottom - anchor.bottom);
  const goesAbove = comment.top > height && (isInHeader || !fitsBelow);
  const lastLeft = document.documentElement.clientWidth - width - EDGE_PIXELS;
  card.style.left = `${Math.max(EDGE_PIXELS, Math.min(anchor.left, lastLeft))}px`;
  card.style.top = `${goesAbove ? comment.top - height : Math.min(anchor.bottom, window.innerHeight - height)}px`;
  card.style.setProperty("--winnow-gap", `${goesAbove ? gap : 0}px`);
}

/**
 * Panels scroll on their own and a chat slides without any event, so the card is placed in every frame.
 * @param {HTMLElement} card
 * @param {HTMLElement} badge
 * @param {() => void} hide
 */
function follow(card, badge, hide) {
  const onKey = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && hide();
  const watcher = new IntersectionObserver((changes) => changes.at(-1)?.isIntersecting || hide());
  document.addEventListener("keydown", onKey, true);
  watcher.observe(badge);
  function step() {
    if (card.isConnected) {
      place(card, badge);
      requestAnimationFrame(step);
    } else {
      document.removeEventListener("keydown", onKey, true);
      watcher.disconnect();
    }
  }
  step();
}

/**
 * Shows the reasons and further actions while the pointer or the focus is on the badge or the card.
 * The card is a popover, so no panel of the site can clip it. It exists only while it is shown.
 * @param {HTMLElement} badge
 * @param {string[]} reasons
 * @param {() => HTMLElement[]} buildActions
 */
export function withCard(badge, reasons, buildActions) {
  const holder = element("span", { class: "winnow-holder" }, badge);
  badge.setAttribute("aria-expanded", "false");

  function show() {
    if (badge.nextSibling || !badge.isConnected) return;
    const card = element(
      "div",
      {
        class: "winnow-card",
        popover: "manual",
        role: "group",
        "aria-label": badge.ariaLabel ?? badge.textContent,
      },
      element("ul", {}, ...reasons.map((reason) => element("li", {}, reason))),
      element("div", {}, ...buildActions()),
    );
    holder.append(card);
    card.showPopover();
    follow(card, badge, hide);
    badge.setAttribute("aria-expanded", "true");
  }

  function hide() {
    if (badge.nextElementSibling?.contains(document.activeElement)) badge.focus({ preventScroll: true });
    badge.nextElementSibling?.remove();
    badge.setAttribute("aria-expanded", "false");
  }

  for (const type of ["mouseenter", "focusin", "click"]) holder.addEventListener(type, show);
  holder.addEventListener("mouseleave", hide);
  holder.addEventListener("focusout", ({ relatedTarget }) => {
    if (!holder.contains(/** @type {Node | null} */ (relatedTarget)) && !holder.querySelector(":hover"))
      hide();
  });
  return holder;
}
