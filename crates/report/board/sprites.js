// How tiles and pieces look. Each is drawn in cells of 32 units, from its top left corner.

/**
 * @typedef {"up" | "down" | "left" | "right"} Side
 *
 * @typedef {object} Kind A kind of piece.
 * @property {string} name
 * @property {string[]} symbols From the weakest piece to the whole one.
 * @property {"under" | "tile" | "over"} layer
 * @property {[number, number]} size
 * @property {number} hits
 * @property {boolean} wears
 * @property {boolean} falls
 * @property {boolean} exits
 * @property {boolean} spreads
 * @property {Side[]} walls
 * @property {Side | null} gravity
 * @property {string | null} fill
 * @property {string | null} icon
 *
 * @typedef {object} Look A tile, or else a piece of some kind.
 * @property {number} [color]
 * @property {string} [special]
 * @property {number} [kind]
 * @property {number} [hits]
 * @property {number} [colors] A bit for each colour that it needs.
 * @property {number} [counter]
 */

export const CELL = 32;
export const TURNS = { down: 0, left: 90, up: 180, right: 270 };

/** Okabe and Ito's colours, as in the charts. Each has its own shape too. */
const TILES = [
  ["#1f84c9", "M16 4.5a11.5 11.5 0 1 0 .01 0z"],
  ["#e4631a", "M6.5 6.5h19v19h-19z"],
  ["#12a87c", "M16 5.5l11.5 20h-23z"],
  ["#d67db0", "M16 26.5C0 16 7 2 16 10C25 2 32 16 16 26.5z"],
  ["#f0ad1c", "M16 4.5l3.6 7.5 8.2 1.1-6 5.7 1.5 8.1L16 23l-7.3 3.9 1.5-8.1-6-5.7 8.2-1.1z"],
  ["#62c3f0", "M16 4l11 12-11 12L5 16z"],
  ["#e8dc3a", "M10.5 6.5h11L27 16l-5.5 9.5h-11L5 16z"],
  ["#7a5cc6", "M12.5 5.5h7v7h7v7h-7v7h-7v-7h-7v-7h7z"],
];
const SPECIALS = new Map([
  ["row", "M7 16h18M11 12l-4 4 4 4M21 12l4 4-4 4"],
  ["column", "M16 7v18M12 11l4-4 4 4M12 21l4 4 4-4"],
  ["bomb", "M16 8v16M8 16h16M10.5 10.5l11 11M21.5 10.5l-11 11"],
  ["homing", "M8 16l16-7-7 16-2-7z"],
]);
/** For pieces with no `fill`, by their layer. */
const FILLS = {
  under: ["#7ccf6f", "#ff9ecb", "#f2cc4d", "#9fd8cb"],
  tile: ["#c98f4e", "#8c959f", "#a9713a", "#b07aa1", "#7f9a65"],
  over: ["#4f9be0", "#1b7c83", "#8250df"],
};
const WALLS = { left: "M0 0V32", right: "M32 0V32", up: "M0 0H32", down: "M0 32H32" };
const INK = "#1f2430";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
export function shape(tag, attributes = {}, ...children) {
  const made = /** @type {SVGElement} */ (
    document.createElementNS("http://www.w3.org/2000/svg", tag)
  );
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}

/** @type {(d: string, color: string, width: number) => SVGElement} */
export const line = (d, color, width) =>
  shape("path", {
    d,
    fill: "none",
    stroke: color,
    "stroke-width": width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });

/** @type {(text: string, x: number, y: number, size: number, fill: string) => SVGElement} */
export const label = (text, x, y, size, fill) =>
  shape(
    "text",
    { x, y: y + size * 0.36, "font-size": size, "font-weight": 700, "text-anchor": "middle", fill },
    text,
  );

/** @type {(fill: string) => string} */
function inkOn(fill) {
  const rgb = parseInt(fill.slice(1), 16);
  return 3 * (rgb >> 16) + 6 * ((rgb >> 8) & 255) + (rgb & 255) > 1500 ? INK : "#fff";
}

/** It goes by the name, so that a kind has one colour in every level. @type {(kind: Kind) => string} */
function fillOf({ fill, layer, name }) {
  const sum = [...name].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return fill ?? FILLS[layer][sum % FILLS[layer].length] ?? INK;
}

/** @type {(color: number, scale?: number, x?: number, y?: number) => SVGElement} */
function gem(color, scale = 1, x = 16, y = 16) {
  const [fill = INK, d = ""] = TILES[color % TILES.length] ?? [];
  const transform = `translate(${x - 16 * scale} ${y - 16 * scale}) scale(${scale})`;
  return shape("path", {
    d,
    fill,
    stroke: fill,
    "stroke-width": 3,
    "stroke-linejoin": "round",
    transform,
  });
}

/** @type {(look: Look) => SVGElement[]} */
function tile({ color, special }) {
  if (special === "color") {
    const dots = [0, 1, 2, 3, 4, 5].map((at) =>
      gem(at, 0.27, 16 + 8 * Math.sin(at * 1.047), 16 - 8 * Math.cos(at * 1.047)),
    );
    return [shape("circle", { cx: 16, cy: 16, r: 13.5, fill: INK, stroke: "#fff" }), ...dots];
  }
  if (special === "empty")
    return [
      shape("circle", {
        cx: 16,
        cy: 16,
        r: 9,
        fill: "none",
        stroke: "#8892a6",
        "stroke-width": 1.5,
        "stroke-dasharray": "3 3",
      }),
    ];
  if (special === "unknown") return [label("?", 16, 16, 20, "#f0213c")];
  if (special === "flooded" && color !== undefined) {
    const [fill = INK, d = ""] = TILES[color % TILES.length] ?? [];
    const mark = shape("path", {
      d,
      fill: "#fff",
      opacity: 0.6,
      transform: "translate(11 11) scale(.31)",
    });
    return [shape("rect", { x: -0.3, y: -0.3, width: 32.6, height: 32.6, fill }), mark];
  }
  const body =
    color === undefined
      ? shape("circle", { cx: 16, cy: 16, r: 13, fill: INK, stroke: "#fff" })
      : gem(color, special ? 1.1 : 0.92);
  const sign = SPECIALS.get(special ?? "");
  // An outline keeps a tile apart from a piece of like colour under it.
  const outline = /** @type {SVGElement} */ (body.cloneNode());
  outline.setAttribute("stroke", "#1f243055");
  outline.setAttribute("stroke-width", "4.6");
  return [outline, body, ...(sign ? [line(sign, INK, 5), line(sign, "#fff", 2.2)] : [])];
}

/** A kind's icon, or else its character, in a square of this side. @type {(kind: Kind, x: number, y: number, side: number, ink: string) => SVGElement} */
function sign(kind, x, y, side, ink) {
  const icon = kind.icon ?? kind.symbols.at(-1) ?? kind.name.slice(0, 1);
  if ([...icon].length <= 2) return label(icon, x, y, side * 0.55, ink);
  const transform = `translate(${x - side / 2} ${y - side / 2}) scale(${side / CELL})`;
  return shape("g", { transform }, line(icon, ink, 2.6));
}

/** @type {(look: Look, kind: Kind) => SVGElement[]} */
function piece({ hits = 1, colors = 0, counter }, kind) {
  const [width, height, fill] = [CELL * kind.size[0], CELL * kind.size[1], fillOf(kind)];
  /** @type {(inset: number, rx: number, paint: Record<string, string | number>) => SVGElement} */
  const box = (inset, rx, paint) =>
    shape("rect", {
      x: inset,
      y: inset,
      width: width - 2 * inset,
      height: height - 2 * inset,
      rx,
      ...paint,
    });
  const parts = kind.walls.map((side) => line(WALLS[side], fill, 4));
  if (kind.gravity) {
    const arrow = shape(
      "g",
      { transform: `rotate(${TURNS[kind.gravity]} 16 16)` },
      line("M3 24l13 6 13-6M3 3l13 6 13-6", "#4f9be0", 1.6),
    );
    parts.push(box(0.5, 3, { fill, opacity: 0.35 }), arrow);
  } else if (kind.layer === "tile") {
    const rx = kind.falls ? 14 : 5;
    parts.push(
      box(2, rx, { fill, stroke: "#0006" }),
      box(4, rx - 2, { fill: hits > 1 ? "#0002" : "none", stroke: "#fff5" }),
    );
    parts.push(sign(kind, width / 2, height / 2, Math.min(width, height) * 0.8, inkOn(fill)));
  } else if (kind.layer === "under" && !kind.walls.length) {
    parts.push(box(0.5, 3, { fill, opacity: hits > 1 ? 1 : 0.6 }));
    if (hits > 1) parts.push(box(1.75, 3, { fill: "#0002", stroke: "#0005", "stroke-width": 1.5 }));
    if (kind.icon)
      parts.push(sign(kind, width / 2, height / 2, Math.min(width, height), `${inkOn(fill)}`));
  } else if (kind.layer === "over" && kind.falls) {
    parts.push(
      box(1.5, 12, { fill: "none", stroke: fill, "stroke-width": 2 }),
      shape("circle", { cx: 8, cy: 8, r: 7.5, fill, stroke: "#fff" }),
    );
    parts.push(sign(kind, 8, 8, 13, inkOn(fill)));
  } else if (kind.layer === "over") {
    // A pale ground lets a dark cover show on a dark board.
    parts.push(box(2, 5, { fill: "#fff3", stroke: "#fff7", "stroke-width": 3.6 }));
    parts.push(
      box(2, 5, {
        fill,
        "fill-opacity": hits > 1 ? 0.55 : 0.25,
        stroke: fill,
        "stroke-width": 2.5,
      }),
    );
    if (kind.icon) parts.push(sign(kind, width / 2, height / 2, Math.min(width, height), fill));
  }
  const needed = TILES.map((_, color) => color).filter((color) => (colors >> color) & 1);
  needed.forEach((color, at) => {
    parts.push(
      shape("circle", { cx: 7 + 8 * at, cy: height - 7, r: 5.5, fill: "#fff" }),
      gem(color, 0.33, 7 + 8 * at, height - 7),
    );
  });
  const number =
    counter ?? (hits > 1 && (kind.layer === "tile" || kind.hits > 2) ? hits : undefined);
  if (number !== undefined) {
    parts.push(
      shape("circle", {
        cx: width - 7,
        cy: height - 7,
        r: 6.5,
        fill: INK,
        stroke: "#fff",
        "stroke-width": 0.8,
      }),
    );
    parts.push(label(`${number}`, width - 7, height - 7, 8.5, "#fff"));
  }
  return parts;
}

/** @type {(look: Look, kinds: Kind[]) => SVGElement[]} */
export function sprite(look, kinds) {
  const kind = kinds[look.kind ?? -1];
  return kind ? piece(look, kind) : tile(look);
}

/** A sprite alone, for a key or a palette. @type {(look: Look, kinds: Kind[]) => SVGElement} */
export function swatch(look, kinds) {
  const side = CELL * Math.max(...(kinds[look.kind ?? -1]?.size ?? [1]));
  return shape(
    "svg",
    { viewBox: `-2 -2 ${side + 4} ${side + 4}`, class: "swatch", "aria-hidden": "true" },
    ...sprite(look, kinds),
  );
}

/** The picture of what a goal asks for, if that is a colour, a special or a kind. @type {(name: string, kinds: Kind[]) => SVGElement | ""} */
export function goalSwatch(name, kinds) {
  const own = name.replace(/ on board \d+$/, "").toLowerCase();
  const color = /^colour (\d)$/.exec(own)?.[1];
  if (color) return swatch({ color: Number(color) }, kinds);
  const kind = kinds.findIndex((kind) =>
    [own, own.replace(/s$/, "")].includes(kind.name.toLowerCase()),
  );
  if (kind >= 0) return swatch({ kind }, kinds);
  return SPECIALS.has(own) || own === "color" ? swatch({ special: own }, kinds) : "";
}
