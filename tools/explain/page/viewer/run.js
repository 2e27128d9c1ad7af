// The run: its events, the strings and classes that they describe, and the stops among them.

import { part } from "./elements.js";

const STOP_TYPES = ["step", "compare", "intern", "folded", "gc", "uncaught", "cut", "end"];

/** @type {RunEvent[]} */
export const events = (part("events").textContent ?? "").split("\n").filter(Boolean).map((line) => JSON.parse(line));
/** @type {Map<number, HeapString>} */
export const strings = new Map();
/** @type {Map<string, LoadedClass>} */
export const classes = new Map();
/** @type {Map<number | undefined, string[]>} */
export const sources = new Map();
/** @type {Stop[]} */
export const stops = [];
/** The strings that only tell a concatenation how to join its parts. @type {Set<number>} */
export const recipes = new Set();

/** @param {number} id */
export const stringOf = (id) => /** @type {HeapString} */ (strings.get(id));

/** A program may overwrite a string by reflection. @param {number} id @param {Stop} stop */
export function textAt(id, stop) {
  const { texts } = stringOf(id);
  return texts.findLast(({ time }) => time <= stop.time) ?? texts[0];
}

/** @param {string} name */
export const classOf = (name) => /** @type {LoadedClass} */ (classes.get(name));

/** @param {(stop: Stop) => boolean} test */
export const stopsWhere = (test) => stops.flatMap((stop, index) => (test(stop) ? [index] : []));

/** What the reason of a stop is about, if it has one. @param {Stop} stop */
export const operandsOf = ({ event }) => ("reason" in event ? event.reason.rows : []);

/** @param {Stop} stop */
export const sidesOf = (stop) => [...new Set(operandsOf(stop).flatMap(({ id }) => id ?? []))];

/** @param {Stop} stop */
export const heldAt = (stop) => stop.scopes.flatMap((scope) => scope.variables).flatMap((variable) => variable.ids);

/** @param {Stop} stop */
export function changesAt(stop) {
  return events.slice(stop.since + 1, stop.time).filter((event) => !("id" in event && recipes.has(event.id ?? 0)));
}

/** The strings that a stop is about. @param {Stop} stop */
export function focusOf(stop) {
  if ("reason" in stop.event || stop.event.type === "gc") return new Set(sidesOf(stop));
  return new Set(changesAt(stop).flatMap((event) => ("id" in event ? (event.id ?? []) : [])));
}

/** @param {RunEvent} event @param {number} time */
function record(event, time) {
  if (event.type === "load") {
    classes.set(event.class, { load: event, loaded: time, slots: new Map() });
    if (event.lines) sources.set(event.source, event.lines);
  } else if (event.type === "string") {
    const texts = [{ ...event, time }];
    strings.set(event.id, { ...event, texts, made: time, freed: Infinity, interned: Infinity, entry: "" });
  } else if (event.type === "text") {
    stringOf(event.id).texts.push({ ...event, time });
  } else if (event.type === "table") {
    Object.assign(stringOf(event.id), { interned: time, entry: event.story });
  } else if (event.type === "resolve") {
    classes.get(event.class)?.slots.set(event.index, { time, id: event.id });
  } else if (event.type === "gc") {
    for (const id of event.dead) stringOf(id).freed = time;
  }
}

/** The stop whose variables stand in for those that an event lacks. @param {RunEvent} event */
function lenderFor({ type, position }) {
  if (type === "gc") return stops.at(-1);
  if (!position || (type !== "folded" && type !== "uncaught")) return undefined;
  return stops.findLast((stop) => stop.position?.class === position.class && stop.position.method === position.method);
}

/** The main thread's exception, if nothing else ended the run. @param {RunEvent} event */
function causeOf(event) {
  if (event.type !== "end" || event.position || event.message) return undefined;
  return stops.find((stop) => stop.event.type === "uncaught" && stop.event.thread === 0);
}

/** @param {RunEvent} event @param {number} time */
function addStop(event, time) {
  const cause = causeOf(event);
  if (cause && cause === stops.at(-1)) stops.pop(); // it would say the same twice
  const previous = stops.at(-1);
  const lender = cause ?? lenderFor(event);
  const { at, position } = cause?.event ?? event;
  stops.push({
    event,
    time,
    since: previous?.time ?? -1,
    at,
    position,
    listed: position ?? previous?.listed,
    exception: cause?.exception ?? (event.type === "uncaught" ? event.exception : undefined),
    scopes: event.scopes ?? lender?.scopes ?? [],
    scopesLeftOut: event.scopes_left_out ?? lender?.scopesLeftOut ?? 0,
    startup: event.type === "step" ? event.startup : (previous?.startup ?? 0),
  });
}

function findRecipes() {
  for (const { load, slots } of classes.values()) {
    for (const { index, recipe } of load.pool) {
      const id = slots.get(index)?.id;
      if (recipe && id) recipes.add(id);
    }
  }
  // A program may have a literal with the very same text.
  for (const stop of stops) [...heldAt(stop), ...sidesOf(stop)].forEach((id) => recipes.delete(id));
}

events.forEach((event, time) => {
  record(event, time);
  if (STOP_TYPES.includes(event.type)) addStop(event, time);
});
findRecipes();

export const firstPosition = stops.find((stop) => stop.position)?.position;
