// Moving from stop to stop: the controls, the keys and the address. It starts the page.

import { drawArrows } from "./arrows.js";
import { drawCode, lineKey } from "./code.js";
import { allOf, colourSides, counted, part } from "./elements.js";
import { drawHeap } from "./heap.js";
import { drawNarration, headlineOf } from "./narration.js";
import { drawOutput } from "./output.js";
import { keepingKeyboard, moveInPanel, pin, reveal, setTabStop } from "./panels.js";
import { allEntries, drawPools, drawVariables } from "./roots.js";
import { classOf, events, firstPosition, focusOf, sidesOf, stops, stopsWhere } from "./run.js";

const ADDRESS_DELAY = 150; // in milliseconds: browsers refuse a page that changes its address too often

const slider = /** @type {HTMLInputElement} */ (part("slider"));
const reasonMenu = /** @type {HTMLSelectElement} */ (part("reasons"));
const reasonStops = stopsWhere(({ event }) => "reason" in event);
let current = 0;
let picked = 0;
let addressTimer = 0;

/** Each button's keys, and the stop it leads to. @type {Record<string, [string[], () => number | undefined]>} */
const moves = {
  "first": [["Home"], () => 0],
  "back": [["ArrowLeft", "PageUp"], () => Math.max(current - 1, 0)],
  "forward": [["ArrowRight", "PageDown"], () => Math.min(current + 1, stops.length - 1)],
  "last": [["End"], () => stops.length - 1],
  "previous-reason": [["p", "P"], () => reasonStops.findLast((stop) => stop < current)],
  "next-reason": [["n", "N"], () => reasonStops.find((stop) => stop > current)],
};

function drawControls() {
  slider.value = String(current);
  reasonMenu.value = reasonStops.includes(current) ? String(current) : "";
  part("counter").textContent = `${current + 1} of ${stops.length}`;
  for (const [id, [, target]] of Object.entries(moves)) {
    part(id).setAttribute("aria-disabled", String((target() ?? current) === current));
  }
}

const redrawArrows = () => drawArrows(focusOf(stops[current]), picked);

/** @param {string} id of a panel */
function showFocusIn(id) {
  const rows = allOf(part(id), ":scope > .focus, :scope > :has(.focus)");
  part(id).scrollTop = 0;
  reveal(rows[0] ?? part(id).querySelector(".slot .chip"));
  if (reasonStops.includes(current)) pin(rows.slice(0, 2));
}

/** The narration comes first, since the other panels get the room that it leaves. */
function drawStop() {
  const stop = stops[current];
  const focus = focusOf(stop);
  colourSides(sidesOf(stop));
  drawControls();
  drawNarration(stop);
  drawVariables(stop, focus);
  drawPools(stop, focus);
  drawHeap(stop, focus);
  drawCode(stop);
  drawOutput(stop);
  ["variables", "pools", "heap"].forEach(showFocusIn);
}

function redraw() {
  keepingKeyboard(drawStop);
  picked = 0;
  redrawArrows();
}

/** @param {number | undefined} index */
function goTo(index) {
  if (index === undefined || !stops[index]) return;
  current = index;
  redraw();
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(() => history.replaceState(null, "", `#${index + 1}`), ADDRESS_DELAY);
}

/** The next visit to a line, or else its first. @param {string} key */
function goToLine(key) {
  const visits = stopsWhere(({ position }) => position !== undefined && lineKey(position) === key);
  goTo(visits.find((index) => index > current) ?? visits[0]);
}

/** The address may name a step, as in page.html#12. */
function goToAddress() {
  const index = Number(location.hash.slice(1)) - 1;
  goTo(stops[index] ? index : current);
}

const toggleTheme = () => document.documentElement.classList.toggle("dark");

/** @param {KeyboardEvent} press */
function onKey(press) {
  if (press.altKey || press.ctrlKey || press.metaKey) return;
  const move = Object.values(moves).find(([keys]) => keys.includes(press.key));
  if (move) {
    press.preventDefault();
    goTo(move[1]());
  } else if (press.key.toLowerCase() === "t") {
    toggleTheme();
  } else {
    moveInPanel(press);
  }
}

/** @param {Event} event @param {string} selector */
const targetOf = ({ target }, selector) =>
  /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest(selector) : null);

/** The pointer or the keyboard has come to something. @param {Event} event */
function onPick(event) {
  const id = Number(targetOf(event, "[data-id]")?.dataset.id ?? 0);
  if (id === picked) return;
  picked = id;
  redrawArrows();
}

/** @param {number} id */
function showString(id) {
  const find = () => part("heap").querySelector(`.object[data-id="${id}"]`);
  if (!find()) {
    const focus = focusOf(stops[current]);
    drawHeap(stops[current], focus, [id, ...focus]);
    showFocusIn("heap");
    setTabStop(part("heap"));
  }
  reveal(find());
  picked = id;
  redrawArrows();
}

/** @param {MouseEvent} click */
function onClick(click) {
  const { line, id } = targetOf(click, "[data-line], .chip")?.dataset ?? {};
  if (line) goToLine(line);
  if (id) showString(Number(id));
}

function listen() {
  for (const [id, [, target]] of Object.entries(moves)) part(id).addEventListener("click", () => goTo(target()));
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  reasonMenu.addEventListener("change", () => goTo(reasonMenu.value ? Number(reasonMenu.value) : current));
  allEntries.addEventListener("change", redraw);
  part("theme").addEventListener("click", toggleTheme);
  part("board").addEventListener("scroll", redrawArrows, { capture: true });
  part("board").addEventListener("click", onClick);
  addEventListener("mouseover", onPick);
  addEventListener("focusin", onPick);
  addEventListener("keydown", onKey);
  addEventListener("resize", redraw);
  addEventListener("hashchange", goToAddress);
}

function fillHeader() {
  const firstStep = events.find((event) => event.type === "step");
  if (firstPosition && firstStep) {
    document.title = `${classOf(firstPosition.class).load.title} on Java ${firstStep.release}`;
    part("title").textContent = document.title;
  }
  slider.max = String(stops.length - 1);
  reasonMenu.append(new Option(reasonStops.length ? "Comparisons" : "No comparisons", ""));
  reasonMenu.disabled = reasonStops.length === 0;
  for (const index of reasonStops) {
    reasonMenu.append(new Option(`${stops[index].at} ${headlineOf(stops[index])}`, String(index)));
  }
  const last = events[events.length - 1];
  if (last.type === "cut") {
    part("cut").hidden = false;
    part("cut").textContent =
      `This run is cut at ${counted(last.limit, "event", "events")}. Use --trace or --explain for all of it.`;
  }
}

document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
fillHeader();
listen();
goToAddress();
