// What happened at a stop, and why.

import { chip, counted, make, part } from "./elements.js";
import { liveAt } from "./heap.js";
import { changesAt, classOf, textAt } from "./run.js";

const MOST_CHANGES = 6;
const STATUS_UNSUPPORTED = 3;
const STATUS_OF_SIGNALS = 128;

/** @param {{ quoted: string }} text */
const quotation = ({ quoted }) => make("span", "code", quoted);

/** @param {RunEvent} event @returns {(Node | string)[] | undefined} */
function describe(event) {
  if (event.type === "load") return [`${event.title} is loaded, and gets its runtime pool`];
  if (event.type === "string") return [chip(event.id), " is ", quotation(event), `, ${event.story}`];
  if (event.type === "text") return [chip(event.id), " is overwritten with ", quotation(event)];
  if (event.type === "table") return ["The StringTable points to ", chip(event.id), `: ${event.story}`];
  if (event.type !== "resolve" || !event.id) return undefined;
  return [`Slot #${event.index} of ${classOf(event.class).load.title} resolves to `, chip(event.id)];
}

/** @param {unknown[]} items */
const rest = ({ length }) => (length > MOST_CHANGES ? [`and ${counted(length - MOST_CHANGES, "more", "more")}`] : []);

/** @param {Stop} stop */
function changeList(stop) {
  const changes = changesAt(stop).map(describe).filter((change) => change !== undefined);
  const items = changes.slice(0, MOST_CHANGES).map((change) => make("li", "", ...change));
  const list = make("ul", "", ...items, ...rest(changes).map((text) => make("li", "", text)));
  return changes.length ? [make("p", "faint", "Since the last step:"), list] : [];
}

/** @param {number[]} dead @param {Stop} stop */
function freedList(dead, stop) {
  const items = dead.slice(0, MOST_CHANGES)
    .map((id) => make("span", "freed", chip(id), " ", quotation(textAt(id, stop))));
  const list = make("p", "", ...items, ...rest(dead));
  return dead.length ? [make("p", "faint", "Freed, as the program no longer held them:"), list] : [];
}

/** @param {Stop} stop @param {EndEvent} end */
function endingOf({ exception, position }, { status, message }) {
  if (message && status === STATUS_UNSUPPORTED) return `cpool cannot go on, and ends the run with status ${status}`;
  if (message && status > STATUS_OF_SIGNALS) return "The run is stopped from outside";
  if (message) return `The run fails with status ${status}`;
  if (exception) return `An uncaught ${exception} ends the program with status ${status}`;
  if (position) return `The program exits with status ${status}`;
  return status ? `The program has ended with status ${status}` : "The program has ended normally";
}

/** @param {Stop} stop */
export function headlineOf(stop) {
  const { event } = stop;
  if ("reason" in event) return event.reason.headline;
  if (event.type === "step") return `is about to run${event.thread ? ` on thread ${event.thread}` : ""}`;
  if (event.type === "end") return endingOf(stop, event);
  if (event.type === "uncaught") {
    return `An uncaught ${event.exception} ends ${event.thread ? `thread ${event.thread}` : "the main thread"}`;
  }
  if (event.type !== "gc") return "The page ends here, but the program went on";
  return `a collection keeps ${counted(liveAt(stop).length, "string", "strings")} and frees ` +
    `${event.dead.length.toLocaleString("en")}; the StringTable drops ` +
    counted(event.table_dropped, "entry", "entries");
}

/** @param {Reason} reason */
function reasonParts({ rows, notes }) {
  const lines = rows.map(({ name, id, story }) =>
    make("div", "", make("span", "code", name), " ", id ? chip(id) : make("span", ""), " ", make("span", "", story)));
  return [make("div", "rows", ...lines), ...notes.split("\n").filter(Boolean).map((note) => make("p", "note", note))];
}

/** @param {Stop} stop */
function detailsOf(stop) {
  const { event } = stop;
  if ("reason" in event) return reasonParts(event.reason);
  if (event.type === "end" && event.message) return [make("p", "note", event.message)];
  if (event.type === "gc") return freedList(event.dead, stop);
  return changeList(stop);
}

/** @param {Stop} stop */
export function drawNarration(stop) {
  const { event, at, exception } = stop;
  const headline = make("p", "headline", make("span", "faint", at ? `${at} ` : ""), headlineOf(stop));
  part("narration").replaceChildren(headline, ...detailsOf(stop));
  part("board").classList.toggle("failed", exception !== undefined || (event.type === "end" && event.status !== 0));
  part("board").classList.toggle("reasoning", "reason" in event);
}
