// A level's moves, colours, size and gravity, and its further boards.

import { button, div, field, numberBox, select, span } from "./dom.js";
import { resized } from "./drawing.js";
import { editInDialog } from "./form.js";
import { merge, set } from "./json.js";
import { palette } from "./study.js";

/**
 * @import { Drawing } from "./drawing.js"
 * @import { Config } from "./study.js"
 */

/** @type {(config: Config, colors: number) => Config} */
function withColors(config, colors) {
  /** @type {(owner: Config) => Config} */
  const weighted = (owner) =>
    owner.colorWeights
      ? {
          ...owner,
          colorWeights: Array.from(
            { length: colors },
            (_, at) => owner.colorWeights[at] ?? Math.max(...owner.colorWeights),
          ),
        }
      : owner;
  const spawners = Object.entries(config.spawners ?? {}).map(([name, spawner]) => [
    name,
    weighted(spawner),
  ]);
  return {
    ...weighted(config),
    colors,
    ...(config.spawners && { spawners: Object.fromEntries(spawners) }),
  };
}

/** @type {(now: () => Config, drawing: Drawing, change: (config: Config) => void) => (Node | string)[]} */
export function settings(now, drawing, change) {
  const config = now();
  const { width, height, kinds, home } = drawing;
  const falling = drawing.key("falling") ?? { ...config.falling, portals: [] };
  const ways = ["down", "up", "left", "right"].map(
    (way) => /** @type {[string, string]} */ ([way, way]),
  );
  const editAll = () => {
    const before = now();
    return editInDialog("All of the level's keys", "Match3Config", before, async (edited) => {
      await palette(edited);
      change(merge(before, edited, now()));
    });
  };
  return [
    field(
      "Moves",
      numberBox("Moves", config.moves, [1, 10_000], (moves) => change({ ...now(), moves })),
    ),
    field(
      "Colours",
      numberBox("Colours", config.colors, [3, 8], (colors) => change(withColors(now(), colors))),
    ),
    field(
      "Size",
      numberBox("Columns", width, [3, 12], (columns) =>
        change(resized(now(), kinds, columns, height)),
      ),
      "×",
      numberBox("Rows", height, [3, 12], (rows) => change(resized(now(), kinds, width, rows))),
    ),
    field(
      "Gravity",
      select("Gravity", ways, falling.gravity ?? "down", (gravity) =>
        change(set(now(), [...home, "falling"], { ...falling, gravity })),
      ),
    ),
    span("gap"),
    button("All keys…", editAll, { className: "link" }),
  ];
}

/** A tab for each board of a level. @type {(now: () => Config, board: number, show: (board: number) => void, change: (config: Config) => void) => HTMLElement} */
export function boardTabs(now, board, show, change) {
  const later = /** @type {object[]} */ (now().boards ?? []);
  const tabs = [now(), ...later].map((_, at) =>
    button(`Board ${at + 1}`, () => show(at), { ariaPressed: `${at === board}` }),
  );
  const add = () => {
    change({
      ...now(),
      boards: [...(now().boards ?? []), { goals: [{ collect: { color: 0, count: 20 } }] }],
    });
    show(later.length + 1);
  };
  const remove = () =>
    change(set(now(), later.length > 1 ? ["boards", board - 1] : ["boards"], undefined));
  return div(
    "boards",
    later.length ? div("segments", ...tabs) : "",
    board ? button("Remove", remove, { className: "link" }) : "",
    button("Add a board", add, {
      className: "link",
      title: "A further board, which is played when this one's goals are met",
    }),
  );
}
