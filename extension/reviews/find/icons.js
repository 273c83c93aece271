/** Ratings drawn as a row of icons. */

const HALF = /half/i;
const LOOK_ATTRIBUTES = ["class", "style", "fill", "src", "href", "xlink:href", "d", "data-icon"];

/**
 * Everything that can tell a filled icon from an empty one.
 * @param {Element} icon
 */
function lookOf(icon) {
  const layers = [icon, ...icon.querySelectorAll("*")];
  const values = layers.flatMap((layer) => LOOK_ATTRIBUTES.map((name) => layer.getAttribute(name) ?? ""));
  return values.join(" ").replace(/url\(.*?\)|(?<=star-?)\d\b/g, "") + icon.textContent.trim();
}

/**
 * How many icons of a row are filled; 0 if it is no row of stars.
 * @param {Element} row
 * @param {boolean} isNamed whether the markup calls it a rating; then the empty stars may be left out
 */
export function countIcons(row, isNamed) {
  const size = row.childElementCount;
  const fewest = isNamed ? 2 : 5;
  if (size < fewest || size > 7 || row.localName === "svg") return 0;
  // A label or the text itself may stand before or after the icons.
  const tag = row.children[Math.floor((size - 1) / 2)].localName;
  const icons = [...row.children].filter((child) => child.localName === tag);
  const isIcon = (/** @type {Element} */ icon) =>
    icon.childElementCount < 4 && /^\s*([★☆]|(\w+ )?star\w*)?\s*$/i.test(icon.textContent);
  if (icons.length > 5 || icons.length < fewest || !icons.every(isIcon)) return 0;

  const looks = icons.map(lookOf);
  const kinds = new Set(looks).size;
  // Share buttons and photos come in fives too, but differ from each other.
  const isPicture = (tag === "svg" || icons[0].querySelector("svg")) && !row.querySelector("a, button");
  const isDrawn = isPicture || /star(?!t)|★/i.test(looks[0]);
  if (kinds > 3 || !(isNamed || isDrawn) || (icons.length < 5 && kinds > 1 && !HALF.test(looks.join())))
    return 0;
  const halves = HALF.test(looks[0]) ? 0 : looks.filter((look) => HALF.test(look)).length;
  const filled = looks.filter((look) => look === looks[0]).length;
  return filled + halves / 2;
}
