// What all panels share: keeping rows in sight, and moving through them by keyboard.

import { allOf } from "./elements.js";

/** Scrolls one panel, never the window, to keep a row in view, with a margin. @param {Element | null} row */
export function reveal(row) {
  const panel = row?.closest(".scroller");
  if (!row || !panel) return;
  const view = panel.getBoundingClientRect();
  const { top, bottom, height } = row.getBoundingClientRect();
  const margin = Math.min(height, view.height / 8);
  if (top - margin < view.top || bottom + margin > view.bottom) {
    panel.scrollTop += (top + bottom - view.top - view.bottom) / 2;
  }
}

/** These rows of one panel wait at its edge when it scrolls past them. @param {HTMLElement[]} rows */
export function pin(rows) {
  const heights = rows.map((row) => row.offsetHeight);
  const sum = (/** @type {number[]} */ some) => `${some.reduce((total, height) => total + height, 0)}px`;
  rows.forEach((row, i) => {
    row.classList.add("pinned");
    Object.assign(row.style, { top: sum(heights.slice(0, i)), bottom: sum(heights.slice(i + 1)) });
  });
}

/** Whether its middle is neither scrolled away nor under a pinned row. @param {Element} element */
export function isInSight(element) {
  const panel = /** @type {Element} */ (element.closest(".scroller"));
  const box = element.getBoundingClientRect();
  const middle = box.top + box.height / 2;
  const spans = (/** @type {Element} */ other) => {
    const { top, bottom } = other.getBoundingClientRect();
    return top <= middle && middle <= bottom;
  };
  return spans(panel) && (element.closest(".pinned") !== null || !allOf(panel, ".pinned").some(spans));
}

/** Tab stops once in each panel, however many buttons it has. @param {Element} panel */
export function setTabStop(panel, chosen = panel.querySelector(".current button, .focus button")) {
  const buttons = allOf(panel, "button");
  for (const button of buttons) button.tabIndex = button === (chosen ?? buttons[0]) ? 0 : -1;
}

/** The up and down arrows go through the buttons of a panel. @param {KeyboardEvent} press */
export function moveInPanel(press) {
  const from = /** @type {HTMLElement} */ (press.target);
  const panel = from.closest(".panel");
  const distance = { ArrowUp: -1, ArrowDown: 1 }[press.key];
  if (!panel || !distance || !from.matches("button")) return;
  press.preventDefault();
  const buttons = allOf(panel, "button");
  const next = buttons[buttons.indexOf(from) + distance] ?? from;
  setTabStop(panel, next);
  next.focus();
}

/** Redraws, and leaves the keyboard in the panel where it was. @param {() => void} draw */
export function keepingKeyboard(draw) {
  const active = document.activeElement?.matches("button") ? document.activeElement.closest(".panel") : null;
  draw();
  for (const panel of allOf(document, ".panel")) setTabStop(panel);
  if (active) allOf(active, 'button[tabindex="0"]')[0]?.focus({ preventScroll: true });
}
