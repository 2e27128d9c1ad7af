// Steps through the events of one run. Text from the program only ever becomes text nodes.

const MOST_STRINGS = 120;
const MOST_CHANGES = 8;
const CROWD = 7; // more strings than this are ordered by relevance, and their arrows fade
const TONES = 6;
const STOP_TYPES = ["step", "compare", "intern", "folded", "gc", "cut", "end"];
const RESOLVABLE = /^(String|Class|\w*ref|MethodHandle|MethodType|\w*Dynamic)$/;

// Building elements

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} tag @param {string} classes @param {(Node | string)[]} children */
function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

/** @param {number} id */
const tone = (id) => `tone-${id % TONES}`;

/** @param {number} id */
function chip(id) {
  const element = make("span", `chip ${tone(id)}`, `@${id}`);
  element.dataset.id = String(id);
  return element;
}

/** Text on one line, whole in its tooltip. @param {string} classes @param {string} text */
const clipped = (classes, text) => Object.assign(make("div", `code clipped ${classes}`, text), { title: text });

/** @param {number} count @param {string} one @param {string} many */
const counted = (count, one, many) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** @param {number} count @param {string} one @param {string} many */
const andMore = (count, one, many) => make("p", "aside", `and ${counted(count, one, many)}`);

// The run

/** @type {RunEvent[]} */
const events = (part("events").textContent ?? "").split("\n").filter(Boolean).map((line) => JSON.parse(line));
/** @type {Map<number, HeapString>} */
const strings = new Map();
/** @type {Map<string, LoadedClass>} */
const classes = new Map();
/** @type {Map<number | undefined, string[]>} */
const sources = new Map();
/** @type {Stop[]} */
const stops = [];

/** @param {number} id */
const stringOf = (id) => /** @type {HeapString} */ (strings.get(id));

/** @param {string} name */
const classOf = (name) => /** @type {LoadedClass} */ (classes.get(name));

/** @param {RunEvent} event @param {number} time */
function record(event, time) {
  if (event.type === "load") {
    classes.set(event.class, { load: event, loaded: time, slots: new Map() });
    if (event.lines) sources.set(event.source, event.lines);
  } else if (event.type === "string") {
    strings.set(event.id, { ...event, made: time, freed: Infinity, interned: Infinity, entry: "" });
  } else if (event.type === "table") {
    Object.assign(stringOf(event.id), { interned: time, entry: event.story });
  } else if (event.type === "resolve") {
    classes.get(event.class)?.slots.set(event.index, { time, id: event.id });
  } else if (event.type === "gc") {
    for (const id of event.dead) stringOf(id).freed = time;
  }
}

/** @param {RunEvent} event @param {number} time */
function addStop(event, time) {
  const previous = stops.at(-1);
  const inherited = event.type === "folded" ? previous : undefined;
  stops.push({
    event,
    time,
    since: previous?.time ?? -1,
    position: event.position ?? previous?.position,
    scopes: event.scopes ?? inherited?.scopes ?? [],
    scopesLeftOut: event.scopes_left_out ?? inherited?.scopesLeftOut ?? 0,
    startup: event.type === "step" ? event.startup : (previous?.startup ?? 0),
  });
}

/** @param {(event: RunEvent) => boolean} test */
const stopsWhere = (test) => stops.flatMap(({ event }, index) => (test(event) ? [index] : []));

/** The strings that a stop is about. @param {Stop} stop */
function focusOf(stop) {
  if ("reason" in stop.event) return new Set(stop.event.reason.rows.flatMap((row) => row.id ?? []));
  if (stop.event.type === "gc") return new Set(stop.event.dead);
  return new Set(changesAt(stop).flatMap((event) => ("id" in event ? (event.id ?? []) : [])));
}

/** @param {Stop} stop */
const changesAt = (stop) => events.slice(stop.since + 1, stop.time);

// Source or bytecode

/** @type {Map<string, HTMLElement>} */
const codeLines = new Map();
/** @type {string[] | MethodListing[] | undefined} */
let listingShown;

/** @param {Position} position */
function lineKey({ class: name, method, pc, line }) {
  const { source } = classOf(name).load;
  return source === undefined ? `${name} ${method} ${pc}` : `${source} ${line}`;
}

/** @param {string} key @param {number} number @param {string} text */
function codeLine(key, number, text) {
  const code = make("span", "text", text.trimStart());
  const line = make("div", "line", make("span", "number", String(number)), code);
  code.style.setProperty("--indent", `${(text.length - text.trimStart().length) / 2}ch`);
  codeLines.set(key, line);
  if (linesReached.has(key)) {
    line.classList.add("reached");
    line.addEventListener("click", () => goToLine(key));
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
function drawCode(stop) {
  const position = stop.position ?? firstPosition;
  if (!position) return;
  const { load } = classOf(position.class);
  const listing = load.methods ?? sources.get(load.source);
  if (listing !== listingShown) listCode(load);
  listingShown = listing;
  part("code").querySelector(".current")?.classList.remove("current");
  if (stop.event.position) codeLines.get(lineKey(position))?.classList.add("current");
}

// Variables, pools, heap and table

/** @param {Variable} variable @param {Stop} stop @param {Set<number>} focus */
function variableRow({ name, value, ids, more }, { event }, focus) {
  const label = clipped(ids.length ? "faint" : "", value ?? stringOf(ids[0]).quoted);
  const shown = make("div", ids.length > 1 ? "value many" : "value", label, ...ids.map(chip));
  const isNamed = !("reason" in event) || event.reason.rows.some((row) => row.name === name);
  if (more) shown.append("…");
  const row = make("div", "variable root", clipped("name", name), shown);
  row.classList.toggle("focus", isNamed && !value && focus.has(ids[0]));
  return row;
}

/** @param {Stop} stop @param {Set<number>} focus */
function drawVariables(stop, focus) {
  const rows = stop.scopes.flatMap(({ name, count, variables }) => [
    make("h3", "", name),
    ...variables.map((variable) => variableRow(variable, stop, focus)),
    ...(count > variables.length ? [andMore(count - variables.length, "more", "more")] : []),
  ]);
  if (stop.scopesLeftOut) rows.push(andMore(stop.scopesLeftOut, "more frame or class", "more frames or classes"));
  part("variables").replaceChildren(...rows);
}

/** @param {LoadedClass} owner @param {Constant} constant @param {Stop} stop @param {Set<number>} focus */
function poolRow(owner, { index, tag, text }, stop, focus) {
  const resolution = owner.slots.get(index);
  const slot = make("div", "slot");
  const label = allEntries.checked ? `#${index} ${tag} ${text}` : `#${index} ${text}`;
  const row = make("div", "pool-row root", clipped("constant", label), slot);
  if (resolution && resolution.time <= stop.time) {
    slot.append(resolution.id ? chip(resolution.id) : "resolved");
    row.classList.toggle("focus", focus.has(resolution.id ?? 0));
  } else if (RESOLVABLE.test(tag)) {
    slot.append(make("span", "faint", "symbolic"));
  }
  return row;
}

/** @param {Stop} stop @param {Set<number>} focus */
function drawPools(stop, focus) {
  const rows = document.createDocumentFragment();
  const loaded = [...classes.values()].filter((owner) => owner.loaded <= stop.time);
  for (const owner of loaded) {
    const constants = owner.load.pool.filter(({ tag }) => allEntries.checked || tag === "String");
    if (constants.length && loaded.length > 1) rows.append(make("h3", "", owner.load.title));
    for (const constant of constants) rows.append(poolRow(owner, constant, stop, focus));
  }
  part("pools").replaceChildren(rows);
}

/** @param {HeapString} string @param {Stop} stop @param {Set<number>} focus */
function heapRow({ id, quoted, length, story, interned, freed, entry }, stop, focus) {
  const state = `${tone(id)} ${freed === stop.time ? "freed" : ""} ${focus.has(id) ? "focus" : ""}`;
  const title = make("div", "title", chip(id), clipped("", quoted));
  const object = make("div", `object ${state}`, title, make("div", "story", freed === stop.time ? "freed" : story));
  object.dataset.id = String(id);
  object.title = `length ${length}`;
  const row = make("div", "heap-row", object);
  if (interned <= stop.time) row.append(Object.assign(clipped(`entry ${state}`, quoted), { title: entry }));
  return row;
}

/**
 * In a crowd: what the stop is about, then what variables hold, then the newest.
 * @param {HeapString[]} live @param {Stop} stop @param {Set<number>} focus
 */
function byRelevance(live, stop, focus) {
  const variables = stop.scopes.flatMap((scope) => scope.variables);
  const held = [...variables.filter(({ value }) => !value), ...variables].flatMap((variable) => variable.ids);
  const ids = new Set([...focus, ...held, ...live.map(({ id }) => id).reverse()]);
  return [...ids].slice(0, MOST_STRINGS).map(stringOf);
}

/** @param {Stop} stop @param {Set<number>} focus */
function drawHeap(stop, focus) {
  const live = [...strings.values()].filter(({ made, freed }) => made <= stop.time && stop.time <= freed);
  const shown = live.length > CROWD ? byRelevance(live, stop, focus) : live;
  part("heap").replaceChildren(...shown.map((string) => heapRow(string, stop, focus)));
  if (live.length > shown.length) part("heap").append(andMore(live.length - shown.length, "more", "more"));
  part("board").classList.toggle("crowded", live.length > CROWD);
  part("startup").textContent = `The table also has ${counted(stop.startup, "string", "strings")} of the JDK’s own`;
}

// Arrows

/** @param {string} tag @param {Record<string, string>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS(part("arrows").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** Where it lies on the board, unless its middle is scrolled out of sight. @param {Element} element */
function visibleBox(element) {
  const box = element.getBoundingClientRect();
  const view = /** @type {Element} */ (element.closest(".scroller")).getBoundingClientRect();
  const board = part("board").getBoundingClientRect();
  const middle = box.top + box.height / 2;
  if (middle < view.top || middle > view.bottom) return undefined;
  return { left: box.left - board.left, right: box.right - board.left, y: middle - board.top, height: box.height };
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

/** @param {HTMLElement} object @param {string} style */
function arrowsTo(object, style) {
  const id = Number(object.dataset.id);
  const target = visibleBox(object);
  if (!target) return [];
  const holders = part("roots").querySelectorAll(`.root:has(.chip[data-id="${id}"])`);
  const roots = [...holders].flatMap((root) => visibleBox(root) ?? []);
  // Each arrow lands on a spot of its own, so that they can be counted.
  const landing = (/** @type {number} */ i) => target.y + target.height * ((i + 1) / (roots.length + 1) - 0.5);
  const arrows = roots.map(({ right, y }, i) => arrow(`from-root ${style}`, id, [right, y], [target.left, landing(i)]));
  const entry = object.nextElementSibling && visibleBox(object.nextElementSibling);
  if (entry) arrows.push(arrow("from-table weak", id, [entry.left, entry.y], [target.right, target.y]));
  return arrows;
}

function drawArrows() {
  const focus = hovered ? new Set([hovered]) : focusOf(stops[current]);
  const fades = focus.size > 0 && (hovered > 0 || part("board").classList.contains("crowded"));
  const objects = /** @type {NodeListOf<HTMLElement>} */ (part("heap").querySelectorAll(".object"));
  part("arrows").replaceChildren(...[...objects].flatMap((object) => {
    const isStrong = focus.has(Number(object.dataset.id));
    return arrowsTo(object, isStrong ? "strong" : fades ? "dim" : "");
  }));
}

// What happened, and why

/** @param {RunEvent} event @returns {(Node | string)[] | undefined} */
function describe(event) {
  if (event.type === "load") return [`${event.title} is loaded, and gets its runtime pool`];
  if (event.type === "string") return [chip(event.id), " is ", make("span", "code", event.quoted), `, ${event.story}`];
  if (event.type === "table") return ["The StringTable points to ", chip(event.id), `: ${event.story}`];
  if (event.type !== "resolve" || !event.id) return undefined;
  return [`Slot #${event.index} of ${classOf(event.class).load.title} resolves to `, chip(event.id)];
}

/** @param {Stop} stop */
function changeList(stop) {
  const changes = changesAt(stop).map(describe).filter((change) => change !== undefined);
  const list = make("ul", "", ...changes.slice(0, MOST_CHANGES).map((change) => make("li", "", ...change)));
  if (changes.length > MOST_CHANGES) list.append(make("li", "", `and ${changes.length - MOST_CHANGES} more changes`));
  return changes.length ? [make("p", "faint", "Since the last step:"), list] : [];
}

/** @param {RunEvent} event */
function headlineOf(event) {
  if ("reason" in event) return event.reason.headline;
  if (event.type === "step") return `is about to run${event.thread ? ` on thread ${event.thread}` : ""}`;
  if (event.type === "cut") return "The page ends here, but the program went on";
  if (event.type !== "gc") return "The program has ended";
  return `a collection frees ${counted(event.dead.length, "string", "strings")}, ` +
    `and the StringTable drops ${counted(event.table_dropped, "entry", "entries")}`;
}

/** @param {Reason} reason */
function reasonParts({ rows, notes }) {
  const cells = rows.flatMap(({ name, id, story }) =>
    [clipped("", name), id ? chip(id) : make("span", ""), make("span", "", story)]);
  return [make("div", "rows", ...cells), ...notes.split("\n").filter(Boolean).map((note) => make("p", "note", note))];
}

/** @param {Stop} stop */
function drawNarration(stop) {
  const { event } = stop;
  const headline = make("p", "headline", make("span", "faint", event.at ? `${event.at} ` : ""), headlineOf(event));
  part("narration").replaceChildren(headline, ...("reason" in event ? reasonParts(event.reason) : changeList(stop)));
}

// Moving about

const slider = /** @type {HTMLInputElement} */ (part("slider"));
const allEntries = /** @type {HTMLInputElement} */ (part("all-entries"));
const reasonMenu = /** @type {HTMLSelectElement} */ (part("reasons"));
let current = 0;
let hovered = 0;

/** Each button's keys, and the stop it leads to. @type {Record<string, [string[], () => number | undefined]>} */
const moves = {
  "first": [["Home"], () => 0],
  "back": [["ArrowLeft", "PageUp"], () => Math.max(current - 1, 0)],
  "forward": [["ArrowRight", "PageDown"], () => Math.min(current + 1, stops.length - 1)],
  "last": [["End"], () => stops.length - 1],
  "previous-reason": [["p", "P"], () => reasonStops.findLast((stop) => stop < current)],
  "next-reason": [["n", "N"], () => reasonStops.find((stop) => stop > current)],
};

/** Scrolls one panel, never the window, to keep a row in view with one on either side. @param {string} selector */
function reveal(selector) {
  const row = document.querySelector(selector);
  const panel = row?.closest(".scroller");
  if (!row || !panel) return;
  const view = panel.getBoundingClientRect();
  const { top, bottom, height } = row.getBoundingClientRect();
  if (top - height < view.top || bottom + height > view.bottom) {
    panel.scrollTop += (top + bottom - view.top - view.bottom) / 2;
  }
}

function drawControls() {
  slider.value = String(current);
  reasonMenu.value = reasonStops.includes(current) ? String(current) : "";
  part("counter").textContent = `${current + 1} of ${stops.length}`;
  for (const [id, [, target]] of Object.entries(moves)) {
    part(id).setAttribute("aria-disabled", String((target() ?? current) === current));
  }
}

/** @param {number | undefined} index */
function goTo(index) {
  if (index === undefined || !stops[index]) return;
  current = index;
  hovered = 0;
  const stop = stops[index];
  const focus = focusOf(stop);
  drawControls();
  drawCode(stop);
  drawVariables(stop, focus);
  drawPools(stop, focus);
  drawHeap(stop, focus);
  drawNarration(stop);
  part("variables").scrollTop = part("heap").scrollTop = 0;
  for (const selector of ["#code .current", "#variables .focus", "#pools .focus", "#heap .focus"]) reveal(selector);
  drawArrows();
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
  }
}

/** @param {MouseEvent} movement */
function onHover({ target }) {
  const id = Number(target instanceof Element && target.closest("[data-id]")?.getAttribute("data-id"));
  if (id === hovered) return;
  hovered = id;
  drawArrows();
}

function listen() {
  for (const [id, [, target]] of Object.entries(moves)) part(id).addEventListener("click", () => goTo(target()));
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  reasonMenu.addEventListener("change", () => goTo(reasonMenu.value ? Number(reasonMenu.value) : current));
  allEntries.addEventListener("change", () => goTo(current));
  part("theme").addEventListener("click", toggleTheme);
  part("board").addEventListener("scroll", drawArrows, { capture: true });
  addEventListener("mouseover", onHover);
  addEventListener("keydown", onKey);
  addEventListener("resize", drawArrows);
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
    const { event } = stops[index];
    reasonMenu.append(new Option(`${event.at} ${headlineOf(event)}`, String(index)));
  }
  const last = events[events.length - 1];
  if (last.type === "cut") {
    part("cut").hidden = false;
    part("cut").textContent =
      `This run is cut at ${counted(last.limit, "event", "events")}. Use --trace or --explain for all of it.`;
  }
}

if (!["cut", "end"].includes(events.at(-1)?.type ?? "")) events.push({ type: "end" });
events.forEach((event, time) => {
  record(event, time);
  if (STOP_TYPES.includes(event.type)) addStop(event, time);
});
const firstPosition = stops.find((stop) => stop.position)?.position;
const reasonStops = stopsWhere((event) => "reason" in event);
const linesReached = new Set(stops.flatMap(({ event }) => (event.position ? [lineKey(event.position)] : [])));

document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
fillHeader();
listen();
goToAddress();
