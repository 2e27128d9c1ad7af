// The arrows from variables, pool slots and table entries to the strings of the heap.

import { allOf, part, tone } from "./elements.js";
import { isInSight } from "./panels.js";

/** @param {string} tag @param {Record<string, string>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS(part("arrows").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** Where it lies on the board. @param {Element} element */
function boxOf(element) {
  const { left, right, top, height } = element.getBoundingClientRect();
  const board = part("board").getBoundingClientRect();
  return { left: left - board.left, right: right - board.left, y: top + height / 2 - board.top, height };
}

/** @param {string} style @param {number} id @param {number[]} from @param {number[]} to */
function arrow(style, id, [x1, y1], [x2, y2]) {
  const head = parseFloat(getComputedStyle(document.documentElement).fontSize) * 0.55 * Math.sign(x2 - x1);
  const neck = x2 - head;
  const bend = (x1 + neck) / 2;
  const group = shape("g", { class: `arrow ${tone(id)} ${style}`, "data-id": String(id) });
  group.append(
    shape("path", { d: `M${x1} ${y1} C${bend} ${y1} ${bend} ${y2} ${neck} ${y2}` }),
    shape("path", { class: "head", d: `M${x2} ${y2} L${neck} ${y2 - head / 2} V${y2 + head / 2} Z` }),
  );
  return group;
}

/** @param {HTMLElement} object @param {(from: Element) => string} styleOf */
function arrowsTo(object, styleOf) {
  const id = Number(object.dataset.id);
  const target = boxOf(object);
  const roots = allOf(part("roots"), `.root:has(.chip[data-id="${id}"])`).filter(isInSight);
  const arrows = roots.map((root, i) => {
    const { right, y } = boxOf(root);
    // Each arrow lands on a spot of its own, so that they can be counted.
    const landing = target.y + target.height * ((i + 1) / (roots.length + 1) - 0.5);
    return arrow(styleOf(root), id, [right, y], [target.left, landing]);
  });
  const entry = object.nextElementSibling;
  if (entry) arrows.push(arrow("weak", id, [boxOf(entry).left, target.y], [target.right, target.y]));
  return arrows;
}

/** @param {Set<number>} focus @param {number} picked the id under the pointer or the keyboard, or 0 */
export function drawArrows(focus, picked) {
  const fades = focus.size > 0 && part("board").matches(".crowded, .reasoning");
  /** @param {number} id @param {Element} root */
  function styleOf(id, root) {
    if (picked) return id === picked ? "strong" : "dim";
    if (root.matches(".focus")) return "strong";
    return root.matches(".outer") || (fades && !focus.has(id)) ? "dim" : "";
  }
  const objects = allOf(part("heap"), ".object").filter(isInSight);
  part("arrows").replaceChildren(...objects.flatMap((object) =>
    arrowsTo(object, (root) => styleOf(Number(object.dataset.id), root))));
}
