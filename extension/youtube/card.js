import { element } from "../common/dom.js";

const EDGE_PIXELS = 8;

/**
 * Above the badge if there is room, where it does not cover the comment, and always inside the window.
 * @param {HTMLElement} card
 * @param {HTMLElement} badge
 */
function place(card, badge) {
  const anchor = badge.getBoundingClientRect();
  const { width, height } = card.getBoundingClientRect();
  const left = Math.max(
    EDGE_PIXELS,
    Math.min(anchor.left, document.documentElement.clientWidth - width - EDGE_PIXELS),
  );
  card.style.left = `${left + window.scrollX}px`;
  card.style.top = `${(anchor.top > height ? anchor.top - height : anchor.bottom) + window.scrollY}px`;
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
      { class: "winnow-card", popover: "manual", role: "group", "aria-label": badge.textContent },
      element("ul", {}, ...reasons.map((reason) => element("li", {}, reason))),
      element("div", {}, ...buildActions()),
    );
    holder.append(card);
    card.showPopover();
    place(card, badge);
    badge.setAttribute("aria-expanded", "true");
  }

  function hide() {
    if (badge.nextElementSibling?.contains(document.activeElement)) badge.focus();
    badge.nextElementSibling?.remove();
    badge.setAttribute("aria-expanded", "false");
  }

  for (const type of ["mouseenter", "focusin", "click"]) holder.addEventListener(type, show);
  holder.addEventListener("mouseleave", hide);
  holder.addEventListener("focusout", ({ relatedTarget }) => {
    if (!holder.contains(/** @type {Node | null} */ (relatedTarget)) && !holder.matches(":hover")) hide();
  });
  holder.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") hide();
  });
  return holder;
}
