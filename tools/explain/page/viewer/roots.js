// What points into the heap from the left: variables, and the slots of the runtime pools.

import { andMore, chip, clipped, make, part } from "./elements.js";
import { classes, operandsOf, recipes, textAt } from "./run.js";

const RESOLVABLE = /^(String|Class|\w*ref|MethodHandle|MethodType|\w*Dynamic)$/;

export const allEntries = /** @type {HTMLInputElement} */ (part("all-entries"));

/** A variable, and after it each of its fields that holds a string. @param {Variable} variable */
function withFields(variable) {
  const { name, ids, fields = [] } = variable;
  /** @type {Variable[]} */
  const named = fields.flatMap((field, i) => (field ? [{ name: name + field, ids: [ids[i]], isField: true }] : []));
  return [{ ...variable, ids: ids.filter((_, i) => !fields[i]) }, ...named];
}

/** @param {Variable} variable @param {boolean} isMarked @param {Stop} stop */
function variableRow({ name, value, ids, more, isField }, isMarked, stop) {
  const text = value ?? textAt(ids[0], stop).quoted;
  const label = clipped(ids.length ? "faint" : "", text === name ? "" : text);
  const shown = make("div", ids.length > 1 ? "value many" : "value", label, ...ids.map(chip));
  if (more) shown.append("…");
  const row = make("div", "variable root", clipped("name", name), shown);
  row.classList.toggle("field", isField === true);
  row.classList.toggle("focus", isMarked);
  return row;
}

/**
 * An outer frame may have a variable of the same name and value, and it is still not the operand.
 * @param {Scope[]} scopes @param {Operand} operand
 */
function variableFor(scopes, { name, id }) {
  const visible = scopes.filter((scope, i) => i === 0 || !scope.is_frame).flatMap((scope) => scope.variables);
  return visible.find((variable) =>
    [name, `this.${name}`].includes(variable.name) && (variable.value ? undefined : variable.ids[0]) === id);
}

/** Operands that no variable shows, so that each side has its arrow. @param {Operand[]} operands @param {Stop} stop */
function operandRows(operands, stop) {
  const rows = operands.flatMap(({ name, id }) => (id ? [variableRow({ name, ids: [id] }, true, stop)] : []));
  for (const row of rows) row.classList.add("operand");
  return rows.length ? [make("h3", "", "on this line"), ...rows] : [];
}

/** @param {Stop} stop @param {Set<number>} focus */
export function drawVariables(stop, focus) {
  const scopes = stop.scopes.map((scope) => ({ ...scope, variables: scope.variables.flatMap(withFields) }));
  const operands = operandsOf(stop);
  const marked = operands.length
    ? operands.map((operand) => variableFor(scopes, operand))
    : (scopes[0]?.variables.filter(({ value, ids }) => !value && focus.has(ids[0])) ?? []);
  const blocks = scopes.map(({ name, count, variables, is_frame: isFrame }, i) => {
    const rows = [
      make("h3", "", name),
      ...variables.map((variable) => variableRow(variable, marked.includes(variable), stop)),
      ...andMore(count - stop.scopes[i].variables.length),
    ];
    for (const row of rows) row.classList.toggle("outer", isFrame && i > 0);
    return rows;
  });
  blocks.splice(1, 0, operandRows(operands.filter((_, i) => !marked[i]), stop));
  blocks.push(andMore(stop.scopesLeftOut, "more frame or class", "more frames or classes"));
  part("variables").replaceChildren(...blocks.flat());
}

/** @param {LoadedClass} owner @param {Constant} constant */
function isRecipe({ slots }, { index, recipe }) {
  const id = slots.get(index)?.id;
  return recipe && (!id || recipes.has(id));
}

/** @param {LoadedClass} owner @param {Constant} constant @param {Stop} stop @param {Set<number>} focus */
function poolRow(owner, constant, stop, focus) {
  const { index, tag, text } = constant;
  const resolution = owner.slots.get(index);
  const slot = make("div", "slot");
  const label = allEntries.checked ? `#${index} ${tag} ${text}` : `#${index} ${text}`;
  const row = make("div", "pool-row root", clipped("constant", label), slot);
  if (isRecipe(owner, constant)) {
    slot.append(make("span", "faint", "recipe"));
  } else if (resolution && resolution.time <= stop.time) {
    slot.append(resolution.id ? chip(resolution.id) : "resolved");
    row.classList.toggle("focus", focus.has(resolution.id ?? 0));
  } else if (RESOLVABLE.test(tag)) {
    slot.append(make("span", "faint", "symbolic"));
  }
  return row;
}

/** @param {Stop} stop @param {Set<number>} focus */
export function drawPools(stop, focus) {
  const rows = document.createDocumentFragment();
  const loaded = [...classes.values()].filter((owner) => owner.loaded <= stop.time);
  for (const owner of loaded) {
    const constants = owner.load.pool.filter((constant) =>
      allEntries.checked || (constant.tag === "String" && !isRecipe(owner, constant)));
    if (constants.length && loaded.length > 1) rows.append(make("h3", "", owner.load.title));
    for (const constant of constants) rows.append(poolRow(owner, constant, stop, focus));
  }
  part("pools").replaceChildren(rows);
}
