// What the program has printed so far.

import { make, part } from "./elements.js";
import { events } from "./run.js";

const printed = events.flatMap((event, time) => (event.type === "output" ? [{ ...event, time }] : []));

/** @param {Stop} stop */
export function drawOutput(stop) {
  const panel = part("output");
  const pieces = printed.filter(({ time }) => time <= stop.time);
  panel.replaceChildren(...pieces.map(({ text, error, time }) =>
    make("span", `${error ? "error" : ""} ${time > stop.since ? "fresh" : ""}`, text)));
  if (pieces.at(-1)?.is_last) panel.append(make("p", "aside", "The page keeps no more of the output."));

  // Of a long piece, such as a stack trace, the start says most.
  panel.scrollTop = panel.scrollHeight;
  const start = panel.querySelector(".fresh")?.getBoundingClientRect().top ?? Infinity;
  panel.scrollTop += Math.min(start - panel.getBoundingClientRect().top, 0);
}
