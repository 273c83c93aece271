/** Whether a site is light or dark. */
import { pathUp } from "../tree.js";

/** Such text needs a dark ground, and such dark text a light one, whatever picture or layer gives it. */
const SURELY_LIGHT = 0.75;
const SURELY_DARK = 0.3;

/** From 0 to 1; undefined for a colour that lets most of what is behind it through. @param {string} colour */
function lightnessOf(colour) {
  const [first, second, third, alpha = 1] = (colour.match(/[\d.]+/g) ?? []).map(Number);
  if (alpha < 0.5) return undefined;
  if (colour.startsWith("rgb")) return (first + second + third) / (3 * 255);
  return first / (colour.startsWith("l") ? 100 : 1);
}

/**
 * The text tells more surely than the layers of backgrounds, unless it is grey.
 * @param {Element} element
 */
export function schemeAround(element) {
  const text = lightnessOf(getComputedStyle(element).color) ?? 0.5;
  if (text > SURELY_LIGHT) return "dark";
  if (text < SURELY_DARK) return "light";
  for (const layer of pathUp(element)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(layer);
    const ground = lightnessOf(/rgba?\(.*?\)/.exec(backgroundImage)?.[0] ?? backgroundColor);
    if (ground !== undefined) return ground < text ? "dark" : "light";
  }
  const { colorScheme } = getComputedStyle(document.documentElement);
  const prefersDark = !colorScheme.includes("light") || matchMedia("(prefers-color-scheme: dark)").matches;
  return colorScheme.includes("dark") && prefersDark ? "dark" : "light";
}
