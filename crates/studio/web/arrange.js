// An episode's levels moved, added and deleted. Only a move changes the target of any other.

import { Drawing } from "./drawing.js";
import { newId } from "./study.js";

/** @import { Config, Level, Study } from "./study.js" */

/** A level takes its own target with it, and one on a curve gets that of its new place. @type {(study: Study, from: number, to: number) => void} */
export function moveLevel(study, from, to) {
  const { levels } = study.state;
  if (from === to || !levels[from] || !levels[to]) return;
  const moved = levels
    .toSpliced(from, 1)
    .toSpliced(to, 0, levels[from])
    .map((level, at) => {
      const { target, tolerance } =
        [levels[at], study.saved.levels[at]].find((there) => there && !there.hasOwnTarget) ?? level;
      return level.hasOwnTarget || (target === level.target && tolerance === level.tolerance)
        ? level
        : { ...level, target, tolerance };
    });
  study.edit({ levels: moved });
}

/** Puts a level after the one that it is made from. `naming` gives names to try, from 0. @type {(study: Study, place: number, naming: (name: string, attempt: number) => string, redraw: (config: Config) => Config) => void} */
function insertAfter(study, place, naming, redraw) {
  const { levels } = study.state;
  const [model, taken] = [levels[place], new Set(levels.map(({ name }) => name))];
  if (!model) return;
  let { name } = model;
  for (let attempt = 0; name !== null && taken.has(name); attempt++)
    name = naming(model.name ?? "", attempt);
  const origin = study.isNew(model) ? model.origin : model.id;
  const level = { ...model, id: newId(), origin, name, config: redraw(model.config) };
  study.edit({ levels: levels.toSpliced(place + 1, 0, level) });
}

/** @type {(study: Study, place: number) => void} */
export const duplicateLevel = (study, place) =>
  insertAfter(
    study,
    place,
    (name, attempt) => `${name} copy${attempt ? ` ${attempt + 1}` : ""}`,
    (config) => config,
  );

/** A level with the same rules, pieces and size, and nothing drawn on it. @type {(config: Config) => Config} */
function blank(config) {
  const drawing = new Drawing(config, []);
  drawing.removeBelts(drawing.cells);
  drawing.portals = [];
  drawing.remove(drawing.cells, () => true);
  const isKept = (/** @type {[string, unknown]} */ [key]) =>
    !["scatter", "covers", "boards"].includes(key);
  return {
    ...Object.fromEntries(Object.entries(drawing.config).filter(isKept)),
    goals: [{ collect: { color: 0, count: 30 } }],
  };
}

/** Adds an empty level at the end. @type {(study: Study) => void} */
export function addLevel(study) {
  const count = study.state.levels.length;
  insertAfter(study, count - 1, (_, attempt) => `Level ${count + 1 + attempt}`, blank);
}

/** @type {(study: Study, place: number) => void} */
export function deleteLevel(study, place) {
  study.edit({ levels: study.state.levels.toSpliced(place, 1) });
}
