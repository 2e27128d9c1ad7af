// The source, or else the bytecode.

import { make, part } from "./elements.js";
import { reveal } from "./panels.js";
import { classOf, firstPosition, sources, stops } from "./run.js";

/** @type {Map<string, HTMLElement>} */
const codeLines = new Map();
/** @type {string[] | MethodListing[] | undefined} */
let listingShown;

/** @param {Position} position */
export function lineKey({ class: name, method, pc, line }) {
  const { source } = classOf(name).load;
  return source === undefined ? `${name} ${method} ${pc}` : `${source} ${line}`;
}

const linesReached = new Set(stops.flatMap(({ position }) => (position ? [lineKey(position)] : [])));

/** @param {string} key @param {number} number @param {string} text */
function codeLine(key, number, text) {
  const pieces = text.trimStart().split(/(?<=\()(?!\))/); // a long line may break after a bracket
  const code = make("span", "text", ...pieces.flatMap((piece) => [make("wbr", ""), piece]));
  const label = make(linesReached.has(key) ? "button" : "span", "number", String(number));
  const line = make("div", "line", label, code);
  code.style.setProperty("--indent", `${(text.length - text.trimStart().length) / 2}ch`);
  codeLines.set(key, line);
  if (linesReached.has(key)) {
    line.dataset.line = key;
    label.ariaLabel = `Go to ${number}: ${text.trim()}`;
  }
  return line;
}

/** @param {LoadEvent} load */
function listCode(load) {
  const listing = document.createDocumentFragment();
  codeLines.clear();
  sources.get(load.source)?.forEach((text, i) => listing.append(codeLine(`${load.source} ${i + 1}`, i + 1, text)));
  for (const { method, title, code } of load.methods ?? []) {
    listing.append(make("h3", "code", title));
    for (const { pc, text } of code) listing.append(codeLine(`${load.class} ${method} ${pc}`, pc, text));
  }
  part("code-title").textContent = load.file ?? `Bytecode of ${load.title} (no source found)`;
  part("code").replaceChildren(listing);
}

/** @param {Stop} stop */
export function drawCode({ position, listed = firstPosition }) {
  if (!listed) return;
  const { load } = classOf(listed.class);
  const listing = load.methods ?? sources.get(load.source);
  if (listing !== listingShown) listCode(load);
  listingShown = listing;
  part("code").querySelector(".current")?.classList.remove("current");
  const line = position && codeLines.get(lineKey(position));
  line?.classList.add("current");
  reveal(line ?? null);
}
