// What a stroke of each tool does to a drawing.

import { same } from "./json.js";

/**
 * @import { Drawing, Layer } from "./drawing.js"
 *
 * @typedef {keyof typeof TOOLS} Tool
 *
 * @typedef {object} Pen What the user is drawing with.
 * @property {Tool} tool
 * @property {string} symbol
 * @property {number} mirror A place in `MIRRORS`.
 * @property {Set<Layer>} hidden Layers that are neither shown nor erased.
 */

/** Each tool's name, key and use. */
export const TOOLS = {
  brush: [
    "Brush",
    "B",
    "Click or drag to paint. The right button erases, and Alt picks up what is there.",
  ],
  eraser: ["Eraser", "E", "It takes the top thing from each cell, of the layers that are shown."],
  rectangle: ["Rectangle", "R", "Drag from one corner to the other."],
  fill: ["Fill", "F", "It paints all the like cells that join the one that you click."],
  portal: ["Portal", "O", "Drag from the cell that tiles leave to the cell where they come out."],
  belt: [
    "Conveyor",
    "C",
    "Drag along the belt. After each move its tiles step on, and the last comes round.",
  ],
};
export const MIRRORS = ["off", "left and right", "top and bottom", "both ways"];
/** @type {Layer[]} */
const FROM_THE_TOP = ["over", "tile", "under", "flow", "ground"];
const OPPOSITES = [
  { left: "right", right: "left" },
  { up: "down", down: "up" },
];

/** The character of the piece that bends gravity the mirrored way. @type {(drawing: Drawing, symbol: string, flips: number) => string} */
function flipped(drawing, symbol, flips) {
  const gravity = drawing.marks.get(symbol)?.kind?.gravity;
  const way = OPPOSITES.flatMap((pairs, axis) =>
    (flips >> axis) & 1 ? Object.entries(pairs) : [],
  ).find(([from]) => from === gravity)?.[1];
  return (way && drawing.kinds.find((kind) => kind.gravity === way)?.symbols.at(-1)) || symbol;
}

/** Where a thing of this size goes when it is mirrored. @type {(drawing: Drawing, cell: number, flips: number, size?: [number, number]) => number} */
function image({ width, height }, cell, flips, [columns, rows] = [1, 1]) {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return (flips & 2 ? height - rows - y : y) * width + (flips & 1 ? width - columns - x : x);
}

/** @type {(drawing: Drawing, a: number, b: number) => number[]} */
function rectangle({ cells, width }, a, b) {
  /** @type {(along: (cell: number) => number, cell: number) => boolean} */
  const isBetween = (along, cell) => (along(cell) - along(a)) * (along(cell) - along(b)) <= 0;
  return cells.filter(
    (cell) =>
      isBetween((own) => own % width, cell) && isBetween((own) => Math.floor(own / width), cell),
  );
}

/** The cells that join one, and have on this layer what it has. @type {(drawing: Drawing, start: number, layer: Layer) => number[]} */
function region(drawing, start, layer) {
  const content = (/** @type {number} */ cell) =>
    drawing
      .at(cell)
      .filter((symbol) =>
        [layer, "ground", "tile"].includes(drawing.marks.get(symbol)?.layer ?? "tile"),
      )
      .sort();
  const [found, { width, height }] = [new Set([start]), drawing];
  for (const cell of found) {
    const beside = [
      cell % width > 0 && cell - 1,
      cell % width < width - 1 && cell + 1,
      cell >= width && cell - width,
      cell < width * (height - 1) && cell + width,
    ];
    for (const next of beside)
      if (next !== false && same(content(next), content(start))) found.add(next);
  }
  return [...found].sort((a, b) => a - b);
}

/** @type {(drawing: Drawing, cell: number, hidden: Set<Layer>) => void} */
function erase(drawing, cell, hidden) {
  const others = drawing.portals.filter((ends) => !ends.includes(cell));
  if (!hidden.has("flow") && others.length < drawing.portals.length) {
    drawing.portals = others;
    return;
  }
  FROM_THE_TOP.filter((layer) => !hidden.has(layer)).some(
    (layer) =>
      drawing.remove([cell], (mark) => (mark?.layer ?? "tile") === layer) ||
      (layer === "flow" && drawing.removeBelts([cell])),
  );
}

/** The character that shows on top of a cell. @type {(drawing: Drawing, cell: number, hidden: Set<Layer>) => string} */
export function topSymbol(drawing, cell, hidden) {
  const layers = FROM_THE_TOP.filter((layer) => !hidden.has(layer));
  return (
    layers.flatMap((layer) =>
      drawing.at(cell).filter((symbol) => drawing.marks.get(symbol)?.layer === layer),
    )[0] ?? "."
  );
}

/** A pointer's trail, with the cells that it moved too fast to touch. @type {(trail: number[], next: number, width: number) => number[]} */
export function extended(trail, next, width) {
  const last = trail.at(-1);
  if (last === undefined || last === next) return last === next ? trail : [next];
  const [across, down] = [
    (next % width) - (last % width),
    Math.floor(next / width) - Math.floor(last / width),
  ];
  const step = Math.abs(across) >= Math.abs(down) ? Math.sign(across) : Math.sign(down) * width;
  return extended([...trail, last + step], next, width);
}

/** Makes a whole stroke, on the drawing as it was before the stroke began. @type {(drawing: Drawing, pen: Pen, trail: number[]) => void} */
export function stroke(drawing, { tool, symbol, mirror, hidden }, trail) {
  const [first = 0, last = first] = [trail[0], trail.at(-1)];
  const [mirrorings, mark] = [
    [0, 1, 2, 3].filter((flips) => (flips & mirror) === flips),
    drawing.marks.get(symbol),
  ];
  if (tool === "eraser") {
    new Set(
      mirrorings.flatMap((flips) => trail.map((cell) => image(drawing, cell, flips))),
    ).forEach((cell) => erase(drawing, cell, hidden));
  } else if (tool === "portal") {
    for (const flips of first === last ? [] : mirrorings) {
      const [from, to] = [image(drawing, first, flips), image(drawing, last, flips)];
      drawing.portals = [
        ...drawing.portals.filter((ends) => ends[0] !== from && ends[1] !== to),
        [from, to],
      ];
    }
  } else if (tool === "belt") {
    const belt = [...new Set(trail)];
    const images = mirrorings.map((flips) => belt.map((cell) => image(drawing, cell, flips)));
    // A belt that crosses its own image is drawn once.
    for (const cells of belt.length > 1 ? images : []) {
      if (cells === images[0] || !cells.some((cell) => belt.includes(cell))) drawing.addBelt(cells);
    }
  } else {
    const cells =
      tool === "rectangle"
        ? rectangle(drawing, first, last)
        : tool === "fill"
          ? region(drawing, first, mark?.layer ?? "tile")
          : trail;
    for (const cell of cells) {
      const body = drawing.body(cell, mark?.kind);
      if (
        !body.length ||
        (tool !== "brush" && cells.length > 1 && !body.every((own) => cells.includes(own)))
      )
        continue;
      for (const flips of mirrorings)
        drawing.paint(
          image(drawing, cell, flips, mark?.kind?.size),
          flipped(drawing, symbol, flips),
        );
    }
  }
}
