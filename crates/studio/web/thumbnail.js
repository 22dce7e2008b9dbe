// A level's board in small, for the contact sheet and for the ways to tune it. Its pieces are stamped on one
// canvas, since thirty boards of live shapes take a browser longer than a frame to lay out and paint.

import { PermilleBoard } from "./board/board.js";
import { CELL, shape, sprite } from "./board/sprites.js";
import { div, element } from "./dom.js";
import { Drawing } from "./drawing.js";
import { knownPalette, palette } from "./study.js";

/**
 * @import { Cast, Step } from "./board/board.js"
 * @import { Kind, Look } from "./board/sprites.js"
 */

/** Pixels for each of the board's units. */
const SCALE = Math.ceil(18 * devicePixelRatio) / CELL;
/** The room that a plain board leaves at its top left, and in all. Sprites may overhang their cells by as much. */
const [MARGIN, MARGINS] = [2, 5];
const PLANES = ["under", "tile", "over"];

/** @type {Map<string, Promise<HTMLCanvasElement>>} */
const stamps = new Map();

/** @type {(columns: number, rows: number) => HTMLCanvasElement} */
const canvasFor = (columns, rows) =>
  element("canvas", {
    width: Math.round((columns * CELL + MARGINS) * SCALE),
    height: Math.round((rows * CELL + MARGINS) * SCALE),
  });

/** @type {(look: Look, kinds: Kind[]) => Promise<HTMLCanvasElement>} */
async function makeStamp(look, kinds) {
  const [columns, rows] = kinds[look.kind ?? -1]?.size ?? [1, 1];
  const stamp = canvasFor(columns, rows);
  const { width, height } = stamp;
  const viewBox = `${-MARGIN} ${-MARGIN} ${width / SCALE} ${height / SCALE}`;
  const picture = shape(
    "svg",
    { width, height, viewBox, "font-family": "system-ui, sans-serif" },
    ...sprite(look, kinds),
  );
  const text = new XMLSerializer().serializeToString(picture);
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  // A piece whose icon is no text that XML allows is left out.
  await image.decode().then(
    () => stamp.getContext("2d")?.drawImage(image, 0, 0),
    () => undefined,
  );
  return stamp;
}

/** @type {(look: Look, kinds: Kind[]) => Promise<HTMLCanvasElement>} */
function stampOf(look, kinds) {
  const key = JSON.stringify([look, kinds[look.kind ?? -1]]);
  const stamp = stamps.get(key) ?? makeStamp(look, kinds);
  stamps.set(key, stamp);
  return stamp;
}

/** @type {(cast: Cast, added: NonNullable<Step["add"]>) => HTMLCanvasElement} */
function pieces({ width, height, kinds, looks }, added) {
  const canvas = canvasFor(width, height);
  const shown = added.map(([, cell, number]) => ({ cell, look: looks[number] ?? {} }));
  const layers = Map.groupBy(shown, ({ look }) => kinds[look.kind ?? -1]?.layer ?? "tile");
  const ordered = [...layers]
    .sort(([a], [b]) => PLANES.indexOf(a) - PLANES.indexOf(b))
    .flatMap(([, own]) => own);
  const own = new Map([...new Set(looks)].map((look) => [look, stampOf(look, kinds)]));
  void Promise.all(ordered.map(({ look }) => own.get(look))).then((found) => {
    // This keeps it in memory, where it needs no layer of its own.
    const context = canvas.getContext("2d", { willReadFrequently: true });
    ordered.forEach(({ cell }, at) => {
      const [stamp, side] = [found[at], CELL * SCALE];
      if (stamp) context?.drawImage(stamp, (cell % width) * side, Math.floor(cell / width) * side);
    });
  });
  return canvas;
}

/** @type {(cast: Cast, terrain: NonNullable<Step["terrain"]>) => PermilleBoard} */
function bareBoard(cast, terrain) {
  const board = new PermilleBoard();
  board.toggleAttribute("plain");
  board.show(cast, [{ terrain }]);
  return board;
}

/** @type {(config: import("./study.js").Config, marked?: number[]) => HTMLElement} */
export function thumbnail(config, marked = []) {
  const root = div("thumbnail");
  root.ariaHidden = "true";
  /** @type {(kinds: Kind[]) => void} */
  const draw = (kinds) => {
    const [cast, [{ terrain, add = [] } = {}]] = new Drawing(config, kinds).picture();
    if (!terrain) return;
    const { exits, spawners, portals } = terrain;
    const floor = bareBoard(cast, { ...terrain, exits: [], spawners: [], portals: [] });
    root.replaceChildren(floor, pieces(cast, add));
    if (![exits, spawners, portals, marked].some((signs) => signs.length)) return;
    const signs = bareBoard({ ...cast, belts: [] }, { ...terrain, ground: "" });
    signs.mark("hint", marked);
    root.append(signs);
  };
  const known = knownPalette(config);
  draw(known ?? []);
  // If its pieces are wrong, the level's own error says so.
  if (!known) palette(config).then(draw, () => undefined);
  return root;
}
