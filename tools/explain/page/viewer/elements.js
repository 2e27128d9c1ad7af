// Building elements. Text from the program only ever becomes text nodes.

const TONES = 6;
const SIDE_TONES = ["tone-1", "tone-0"]; // blue and orange, which the colour-blind tell apart too

/** @type {number[]} */
let sides = [];

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {ParentNode} parent @param {string} selector */
export const allOf = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {string} tag @param {string} classes @param {(Node | string)[]} children */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

/** From now on only these strings have colours; if there are none, all have. @param {number[]} ids */
export function colourSides(ids) {
  sides = ids;
}

/** @param {number} id */
export const tone = (id) => (sides.length ? (SIDE_TONES[sides.indexOf(id)] ?? "tone-rest") : `tone-${id % TONES}`);

/** @param {number} id */
export function chip(id) {
  const element = make("button", `chip ${tone(id)}`, `@${id}`);
  element.dataset.id = String(id);
  return element;
}

/** Text on one line, whole in its tooltip. @param {string} classes @param {string} text */
export function clipped(classes, text) {
  return Object.assign(make("div", `code clipped ${classes}`, text), { title: text });
}

/** @param {number} count @param {string} one @param {string} many */
export const counted = (count, one, many) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** A line for what was left out, if anything was. @param {number} count */
export function andMore(count, one = "more", many = one) {
  return count > 0 ? [make("p", "aside", `and ${counted(count, one, many)}`)] : [];
}
