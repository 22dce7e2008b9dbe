// A level's board as cells that can be painted, read from its rows of characters and written back to them.

import { get, same, set } from "./json.js";

/**
 * @import { Kind, Look } from "./board/sprites.js"
 * @import { Cast, Step } from "./board/board.js"
 * @import { Path } from "./json.js"
 * @import { Config } from "./study.js"
 *
 * @typedef {"ground" | "under" | "tile" | "over" | "flow"} Layer
 *
 * @typedef {object} Mark What a character means.
 * @property {Layer} layer
 * @property {string} group A cell holds one thing of each group.
 * @property {Look} [look]
 * @property {Kind} [kind]
 */

export const SPECIALS = { "-": "row", "|": "column", "*": "bomb", "+": "homing", "@": "color" };

/** @type {(cell: number, width: number) => string} */
export const cellName = (cell, width) =>
  String.fromCharCode(97 + (cell % width)) + (Math.floor(cell / width) + 1);

/** @type {(name: string) => [number, number]} */
const coordinates = (name) => [
  name.trim().toLowerCase().charCodeAt(0) - 97,
  Number(name.trim().slice(1)) - 1,
];

/** @type {(row: string) => string[]} */
const characters = (row) => [...row.replace(/\s/g, "")];

/** @type {(config: Config, kinds: Kind[]) => Map<string, Mark>} */
export function legend(config, kinds) {
  /** @type {Map<string, Mark>} */
  const marks = new Map([
    ["_", { layer: "ground", group: "ground" }],
    ["#", { layer: "ground", group: "ground" }],
    ["~", { layer: "tile", group: "tile" }],
    ["=", { layer: "flow", group: "exit" }],
  ]);
  for (let color = 0; color < 8; color++)
    marks.set(`${color}`, { layer: "tile", group: "tile", look: { color } });
  for (const [symbol, special] of Object.entries(SPECIALS))
    marks.set(symbol, { layer: "tile", group: "tile", look: { special } });
  for (const { symbol } of Object.values(config.spawners ?? {}))
    marks.set(symbol, { layer: "flow", group: "spawner" });
  kinds.forEach((kind, number) => {
    const isFlow = kind.gravity !== null || kind.walls.length > 0;
    const group = kind.layer === "tile" ? "tile" : kind.gravity ? "gravity" : `piece ${kind.name}`;
    kind.symbols.forEach((symbol, at) => {
      const look = {
        kind: number,
        ...(kind.wears && { hits: kind.hits - (kind.symbols.length - 1 - at) }),
      };
      marks.set(symbol, {
        layer: isFlow && kind.layer !== "tile" ? "flow" : kind.layer,
        group,
        look,
        kind,
      });
    });
  });
  return marks;
}

/** One board of a level. Its methods change the drawing, and `config` gives the level that results. */
export class Drawing {
  /** Each of the layout and its layers, with its place in the level. @type {{ path: Path, cells: string[] }[]} */
  #sheets = [];
  #config;

  /**
   * @param {Config} config
   * @param {Kind[]} kinds
   * @param {number} board Its number, from 0.
   */
  constructor(config, kinds, board = 0) {
    /** Where in the level its keys are. @type {Path} */
    this.home = board ? ["boards", board - 1] : [];
    this.kinds = kinds;
    this.marks = legend(config, kinds);
    this.#config = config;
    const first = /** @type {string[] | undefined} */ (
      config.layout ?? Object.values(config.layers ?? {})[0]
    );
    /** @type {(side: number) => number} */
    const drawable = (side) => Math.min(Math.max(side, 1), 26);
    this.width = drawable(first?.[0] ? characters(first[0]).length : (config.width ?? 8));
    this.height = drawable(first?.length ?? config.height ?? 8);
    const layers = Object.keys(this.key("layers") ?? {}).map((name) => ["layers", name]);
    for (const path of [
      ["layout"],
      ...layers,
      ...(this.key("covers")?.layout ? [["covers", "layout"]] : []),
    ])
      this.#addSheet(path);
  }

  /** One of the board's own keys. @type {(name: string) => any} */
  key(name) {
    return get(this.#config, [...this.home, name]);
  }

  /** @type {(path: Path, value: unknown) => void} */
  setKey(path, value) {
    this.#config = set(this.#config, [...this.home, ...path], value);
  }

  /** @type {(path: Path) => { path: Path, cells: string[] }} */
  #addSheet(path) {
    const rows = /** @type {string[]} */ (get(this.#config, [...this.home, ...path]) ?? []).map(
      characters,
    );
    const sheet = {
      path,
      cells: this.cells.map(
        (cell) => rows[Math.floor(cell / this.width)]?.[cell % this.width] ?? ".",
      ),
    };
    this.#sheets.push(sheet);
    return sheet;
  }

  /** @type {number[]} */
  get cells() {
    return Array.from({ length: this.width * this.height }, (_, cell) => cell);
  }

  /** The cell of a name such as `c4`, if the board has it. @type {(name: string) => number | undefined} */
  cell(name) {
    const [x, y] = coordinates(name);
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? y * this.width + x : undefined;
  }

  /** What is typed on a cell. A layer may repeat the layout's holes and walls, where they mean nothing. @type {(cell: number) => string[]} */
  at(cell) {
    return this.#sheets
      .map(({ cells }) => cells[cell] ?? ".")
      .filter((symbol, sheet) => symbol !== "." && !(sheet && "_#".includes(symbol)));
  }

  /** The cells of a piece from its top left one, or none if it would not fit. @type {(corner: number, kind?: Kind) => number[]} */
  body(corner, kind) {
    const [columns, rows] = kind?.size ?? [1, 1];
    const fits =
      (corner % this.width) + columns <= this.width &&
      Math.floor(corner / this.width) + rows <= this.height;
    return Array.from(
      { length: fits ? columns * rows : 0 },
      (_, at) => corner + Math.floor(at / columns) * this.width + (at % columns),
    );
  }

  /** Each thing on the board, with a large piece as one. @type {() => { symbol: string, cells: number[], sheet: string[] }[]} */
  things() {
    return this.#sheets.flatMap(({ cells: sheet }, number) => {
      const taken = new Set();
      return sheet.flatMap((symbol, corner) => {
        if (symbol === "." || taken.has(corner) || (number && "_#".includes(symbol))) return [];
        const body = this.body(corner, this.marks.get(symbol)?.kind).filter(
          (cell) => sheet[cell] === symbol,
        );
        body.forEach((cell) => taken.add(cell));
        return [{ symbol, cells: body.length ? body : [corner], sheet }];
      });
    });
  }

  /** Removes the things on some cells that pass a test. It gives whether there were any. @type {(cells: number[], test: (mark: Mark | undefined, symbol: string) => boolean) => boolean} */
  remove(cells, test) {
    const found = this.things().filter(
      (thing) =>
        thing.cells.some((cell) => cells.includes(cell)) &&
        test(this.marks.get(thing.symbol), thing.symbol),
    );
    found.forEach(({ cells, sheet }) => cells.forEach((cell) => (sheet[cell] = ".")));
    return found.length > 0;
  }

  /** Types a character, and takes away what cannot share its cells. `.` makes an ordinary cell. @type {(corner: number, symbol: string) => void} */
  paint(corner, symbol) {
    const mark = this.marks.get(symbol) ?? { layer: "tile", group: "tile" };
    const body = this.body(corner, mark.kind);
    // Dragging a large piece lays one beside another, and not each over the last.
    if (!body.length || body.some((cell) => this.at(cell).includes(symbol))) return;
    const hasNoTile = symbol === "~" || mark.kind?.layer === "tile";
    this.remove(body, (other, own) => {
      if (mark.group === "spawner") return other?.group === "spawner" || own === "#";
      if (mark.layer === "ground") return symbol === "#" || other?.group !== "spawner";
      const rides = (/** @type {Mark | undefined} */ some) =>
        some?.kind?.layer === "over" && some.kind.falls;
      const isClash =
        (hasNoTile && rides(other)) ||
        (rides(mark) && (own === "~" || other?.kind?.layer === "tile"));
      const isPlainCover = (/** @type {Mark | undefined} */ some) =>
        some?.layer === mark.layer && some.kind?.wears && same(some.kind.size, [1, 1]);
      return (
        !other ||
        other.layer === "ground" ||
        other.group === mark.group ||
        isClash ||
        Boolean(isPlainCover(mark) && isPlainCover(other))
      );
    });
    if (symbol === ".") return;
    const [layout, ...layers] = this.#sheets;
    const isFree = (/** @type {{ cells: string[] } | undefined} */ sheet) =>
      body.every(
        (cell) =>
          sheet?.cells[cell] === "." ||
          (sheet !== layout && "_#".includes(sheet?.cells[cell] ?? "")),
      );
    const suits = (/** @type {{ path: Path, cells: string[] }} */ { path, cells }) =>
      path[0] === "layers" &&
      cells.every((own) => "._#".includes(own) || this.marks.get(own)?.layer === mark.layer);
    if (mark.layer === "ground" && !isFree(layout)) {
      // A hole can only be typed in the layout, so the spawner that is there moves to a layer.
      const spawner = layout?.cells.splice(corner, 1, symbol)[0] ?? ".";
      return this.paint(corner, spawner);
    }
    const inLayout = ["ground", "tile"].includes(mark.layer) && isFree(layout) ? layout : undefined;
    const names = Object.keys(this.key("layers") ?? {}).concat(
      layers.map(({ path }) => `${path[1]}`),
    );
    const name =
      [mark.layer, ...names.map((_, at) => `${mark.layer}${at + 2}`)].find(
        (own) => !names.includes(own),
      ) ?? "";
    const sheet =
      inLayout ??
      layers.find((layer) => suits(layer) && isFree(layer)) ??
      this.#addSheet(["layers", name]);
    body.forEach((cell) => (sheet.cells[cell] = symbol));
  }

  /** @type {[number, number][]} */
  get portals() {
    const listed = /** @type {{ from: string, to: string }[]} */ (
      this.key("falling")?.portals ?? []
    );
    return listed.map(({ from, to }) => [this.cell(from) ?? -1, this.cell(to) ?? -1]);
  }

  set portals(portals) {
    if (same(portals, this.portals)) return;
    // A later board has the first one's falling until it has its own.
    const falling = this.key("falling") ?? this.#config.falling;
    this.setKey(["falling"], {
      ...falling,
      portals: portals.map(([from, to]) => ({
        from: cellName(from, this.width),
        to: cellName(to, this.width),
      })),
    });
  }

  /** The paths that tiles are carried along, by name. @type {Map<string, number[]>} */
  get belts() {
    const triggers = [
      ...(this.key("triggers") ?? []),
      ...Object.values(this.#config.pieces ?? {}).flatMap((piece) => piece.triggers ?? []),
    ];
    const shifted = triggers.flatMap((trigger) => trigger.do ?? []).map((effect) => effect.shift);
    const paths = Object.entries(
      /** @type {Record<string, string>} */ (this.key("paths") ?? {}),
    ).filter(([name]) => shifted.includes(name));
    const stretch = (/** @type {string} */ text) => {
      const [from = "", to = from] = text.split("-");
      const [[x, y], [u, v]] = [coordinates(from), coordinates(to)];
      const length = Math.min(Math.max(Math.abs(u - x), Math.abs(v - y)), 26) + 1;
      return Array.from(
        { length },
        (_, at) => (y + at * Math.sign(v - y)) * this.width + x + at * Math.sign(u - x),
      );
    };
    return new Map(
      paths.map(([name, text]) => [
        name,
        text
          .split(/[\s,]+/)
          .filter(Boolean)
          .flatMap(stretch),
      ]),
    );
  }

  /** @type {(cells: number[]) => void} */
  addBelt(cells) {
    this.removeBelts(cells);
    const names = Object.keys(this.key("paths") ?? {});
    const name =
      ["belt", ...names.map((_, at) => `belt${at + 2}`)].find((own) => !names.includes(own)) ?? "";
    this.setKey(["paths", name], cells.map((cell) => cellName(cell, this.width)).join(" "));
    this.setKey(
      ["triggers"],
      [...(this.key("triggers") ?? []), { on: "moveEnd", do: [{ shift: name }] }],
    );
  }

  /** Removes each belt that crosses these cells and is the level's own. It gives whether there were any. @type {(cells: number[]) => boolean} */
  removeBelts(cells) {
    const before = this.#config;
    for (const [name, belt] of this.belts) {
      const triggers = /** @type {any[]} */ (this.key("triggers") ?? []);
      const others = triggers.filter((trigger) => !same(trigger.do, [{ shift: name }]));
      if (others.length === triggers.length || !belt.some((cell) => cells.includes(cell))) continue;
      this.setKey(["triggers"], others);
      this.setKey(["paths", name], undefined);
    }
    return before !== this.#config;
  }

  /** Adds or drops columns at the right and rows at the bottom, with whatever crosses the new edge. @type {(width: number, height: number) => void} */
  resize(width, height) {
    const outside = this.cells.filter(
      (cell) => cell % this.width >= width || Math.floor(cell / this.width) >= height,
    );
    this.remove(outside, () => true);
    this.removeBelts(outside);
    this.portals = this.portals.filter((ends) => !ends.some((cell) => outside.includes(cell)));
    const old = this.width;
    [this.width, this.height] = [width, height];
    for (const sheet of this.#sheets) {
      sheet.cells = this.cells.map(
        (cell) =>
          (cell % width < old && sheet.cells[Math.floor(cell / width) * old + (cell % width)]) ||
          ".",
      );
    }
  }

  /** The level, in which a row that is as it was keeps its spacing. @type {Config} */
  get config() {
    return this.#sheets.reduce((config, { path, cells }) => {
      const old = /** @type {string[] | undefined} */ (get(config, [...this.home, ...path]));
      const rows = Array.from({ length: this.height }, (_, row) =>
        cells.slice(row * this.width, (row + 1) * this.width).join(""),
      );
      const kept = rows.map((row, at) =>
        characters(old?.[at] ?? "").join("") === row ? old?.[at] : row,
      );
      return same(kept, old) || (!old && cells.every((symbol) => symbol === "."))
        ? config
        : set(config, [...this.home, ...path], kept);
    }, this.#config);
  }

  /** What the board component takes. @type {(hidden?: Set<Layer>) => [Cast, Step[]]} */
  picture(hidden = new Set()) {
    const things = this.things();
    /** @type {(group: string) => number[]} */
    const flowing = (group) =>
      things
        .filter(({ symbol }) => !hidden.has("flow") && this.marks.get(symbol)?.group === group)
        .flatMap(({ cells }) => cells);
    const shown = things.flatMap(({ symbol, cells: [cell = 0] }) => {
      /** @type {Partial<Mark>} */
      const { layer = "tile", look } = this.marks.get(symbol) ?? { look: { special: "unknown" } };
      return hidden.has(layer) || !(look ?? symbol === "~")
        ? []
        : [{ cell, look: look ?? { special: "empty" } }];
    });
    const ground = this.cells
      .map((cell) => this.at(cell).find((symbol) => "_#".includes(symbol)) ?? ".")
      .join("");
    const portals = hidden.has("flow") ? [] : this.portals.filter((ends) => !ends.includes(-1));
    const { width, height, kinds } = this;
    const gravity = (this.key("falling") ?? this.#config.falling)?.gravity;
    return [
      {
        width,
        height,
        kinds,
        gravity,
        looks: shown.map(({ look }) => look),
        belts: hidden.has("flow") ? [] : [...this.belts.values()],
      },
      [
        {
          terrain: { ground, exits: flowing("exit"), spawners: flowing("spawner"), portals },
          add: shown.map(({ cell }, at) => [at, cell, at]),
        },
      ],
    ];
  }
}

/** A level with every board at another size. @type {(config: Config, kinds: Kind[], width: number, height: number) => Config} */
export function resized(config, kinds, width, height) {
  let level = config;
  // The first board gives the size at which the others are read, so it goes last.
  for (let board = config.boards?.length ?? 0; board >= 0; board--) {
    const drawing = new Drawing(level, kinds, board);
    drawing.resize(width, height);
    level = drawing.config;
  }
  const isStated = (/** @type {string} */ key) => key in config || !(level.layout ?? level.layers);
  return { ...level, ...(isStated("width") && { width }), ...(isStated("height") && { height }) };
}
