// The heap's strings, each beside its entry in the StringTable.

import { andMore, chip, clipped, counted, make, part, tone } from "./elements.js";
import { heldAt, recipes, stringOf, strings, textAt } from "./run.js";

const MOST_STRINGS = 120;
const CROWD = 7; // more strings than this are ordered by relevance, and their arrows fade

/** Those that a stop leaves alive. @param {Stop} stop */
export function liveAt({ time }) {
  return [...strings.values()].filter(({ id, made, freed }) => made <= time && time < freed && !recipes.has(id));
}

/** @param {HeapString} string @param {Stop} stop @param {Set<number>} focus */
function heapRow({ id, story, interned, freed, entry }, stop, focus) {
  const { quoted, length } = textAt(id, stop);
  const state = `${tone(id)} ${freed === stop.time ? "freed" : ""} ${focus.has(id) ? "focus" : ""}`;
  const title = make("div", "title", chip(id), clipped("", quoted));
  const object = make("div", `object ${state}`, title, make("div", "story", freed === stop.time ? "freed" : story));
  object.dataset.id = String(id);
  object.title = `${story}; length ${length}`;
  const row = make("div", "heap-row", object);
  if (interned <= stop.time) row.append(Object.assign(clipped(`entry ${state}`, quoted), { title: entry }));
  return row;
}

/**
 * In a crowd: what is wanted, then the strings of variables, then what those hold, then the newest.
 * @param {HeapString[]} live @param {Stop} stop @param {number[]} wanted
 */
function byRelevance(live, stop, wanted) {
  const direct = stop.scopes.flatMap((scope) => scope.variables).flatMap(({ value, ids }) => (value ? [] : ids));
  const newest = new Set(live.map(({ id }) => id).reverse());
  const ids = new Set([...wanted, ...direct, ...heldAt(stop), ...newest]);
  return [...ids].filter((id) => newest.has(id)).slice(0, MOST_STRINGS).map(stringOf);
}

/** @param {Stop} stop @param {Set<number>} focus @param {number[]} wanted in sight, even in a crowd */
export function drawHeap(stop, focus, wanted = [...focus]) {
  /** @param {HeapString[]} shown @param {number} count */
  const list = (shown, count) =>
    [...shown.map((string) => heapRow(string, stop, focus)), ...andMore(count - shown.length)];
  const live = liveAt(stop);
  const rows = list(live.length > CROWD ? byRelevance(live, stop, wanted) : live, live.length);
  if (stop.event.type === "gc") {
    const { dead } = stop.event;
    rows.unshift(make("h3", "", counted(live.length, "string survives", "strings survive")));
    rows.push(make("h3", "", `${counted(dead.length, "string is", "strings are")} freed`));
    rows.push(...list(dead.slice(0, MOST_STRINGS).map(stringOf), dead.length));
  }
  part("heap").replaceChildren(...rows);
  part("board").classList.toggle("crowded", live.length > CROWD);

  const recipeCount = [...recipes].filter((id) => stringOf(id).made <= stop.time).length;
  part("startup").textContent = `Not shown: ${counted(stop.startup, "string", "strings")} of the JDK’s own` +
    (recipeCount ? `, ${counted(recipeCount, "recipe", "recipes")} for +` : "");
}
