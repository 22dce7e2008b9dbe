// <permille-board> draws a board, and acts out the steps of a film on it.

import { CELL, TURNS, label, line, shape, sprite } from "./sprites.js";

/**
 * @import { Kind, Look, Side } from "./sprites.js"
 *
 * @typedef {object} Terrain The part of a board that play does not change. Cells count along the rows.
 * @property {string} ground For each cell `.`, or `_` for a hole and `#` for a wall.
 * @property {number[]} exits
 * @property {number[]} spawners
 * @property {[number, number][]} portals
 *
 * @typedef {object} Step Changes that are shown together. Sprites go by their numbers.
 * @property {Terrain} [terrain]
 * @property {[number, number, number][]} [add] A sprite, its cell and its look.
 * @property {[number, number][]} [change] A sprite and its new look.
 * @property {[number, number][]} [move] A sprite and its new cell.
 * @property {number[]} [remove]
 * @property {number[]} [flash] Cells.
 *
 * @typedef {object} Cast What a board's steps refer to.
 * @property {number} width
 * @property {number} height
 * @property {Kind[]} kinds
 * @property {Look[]} looks
 * @property {Side} [gravity]
 * @property {number[][]} [belts] The cells of each path that tiles are carried along.
 */

const BOARD_STYLE = new CSSStyleSheet();
BOARD_STYLE.replaceSync(`
:host { display: block; user-select: none; -webkit-user-select: none; font-family: system-ui, sans-serif; }
svg { display: block; width: 100%; height: 100%; }
.even { fill: light-dark(#e6eaf2, #363f54); }
.odd { fill: light-dark(#dce2ed, #30384b); }
.wall { fill: light-dark(#5b6578, #7c87a3); }
.hole { fill: none; stroke: var(--hole, none); stroke-dasharray: 2 3; }
.coordinates text { fill: light-dark(#6b7486, #8f99ad); font-weight: 500; }
.sprite > g { transform-box: fill-box; transform-origin: center; }
.heat rect { fill: #f0213c55; stroke: #f0213c; stroke-width: 2; }
.heat text { stroke: #000a; stroke-width: 2.4; paint-order: stroke; stroke-linejoin: round; }
.error rect { fill: #f0213c44; stroke: #f0213c; stroke-width: 3; }
.cursor rect, .chosen rect, .next rect { fill: none; stroke: light-dark(#1f2430, #fff); stroke-width: 1.8; }
.cursor rect { stroke-width: 1.2; opacity: 0.7; }
.hint rect { fill: #ffd84d44; stroke: #f0a500; stroke-width: 2.4; animation: pulse 0.6s infinite alternate; }
@keyframes pulse { to { opacity: 0.35; } }
@media (prefers-reduced-motion) { .hint rect { animation: none; } }
`);
const PLANES = /** @type {const} */ ([
  "terrain",
  "under",
  "belts",
  "tile",
  "over",
  "signs",
  "marks",
]);
/** The room for coordinates. */
const MARGIN = 13;

export class PermilleBoard extends HTMLElement {
  #svg = shape("svg", { role: "img" });
  #planes = /** @type {Record<(typeof PLANES)[number], SVGElement>} */ (
    Object.fromEntries(PLANES.map((name) => [name, shape("g")]))
  );
  /** @type {Cast} */
  #cast = { width: 1, height: 1, kinds: [], looks: [] };
  /** @type {Map<number, { node: SVGElement, cell: number, look: Look }>} */
  #sprites = new Map();
  /** @type {Map<string, SVGElement>} */
  #marks = new Map();

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [BOARD_STYLE];
    root.append(this.#svg);
    this.#svg.append(...Object.values(this.#planes));
  }

  /** Starts afresh, with these steps done at once. With the attribute `plain` it has no coordinates. @type {(cast: Cast, steps: Step[]) => void} */
  show(cast, steps) {
    const margin = this.hasAttribute("plain") ? 2 : MARGIN;
    this.#cast = cast;
    this.#svg.setAttribute(
      "viewBox",
      `${-margin} ${-margin} ${cast.width * CELL + margin + 3} ${cast.height * CELL + margin + 3}`,
    );
    this.#sprites.clear();
    for (const name of /** @type {const} */ (["under", "tile", "over"]))
      this.#planes[name].replaceChildren();
    for (const step of steps) this.#apply(step, 0);
    this.#describe();
  }

  /** Acts out a step, at this many times the usual speed. @type {(step: Step, speed?: number) => Promise<void>} */
  async play(step, speed = 1) {
    const distance = (step.move ?? []).reduce(
      (most, [id, cell]) =>
        Math.max(most, this.#distance(this.#sprites.get(id)?.cell ?? cell, cell)),
      0,
    );
    const usual =
      step.remove || step.flash || step.change
        ? 220
        : Math.min(70 + 45 * Math.max(distance, 1), 320);
    const time = matchMedia("(prefers-reduced-motion)").matches ? 0 : usual / speed;
    this.#apply(step, time);
    this.#describe();
    if (time) await new Promise((done) => setTimeout(done, time));
  }

  /**
   * Marks some cells, in place of those that had this mark. With `shares`, each is tinted and labelled by its own.
   * @type {(name: "heat" | "error" | "cursor" | "chosen" | "next" | "hint", cells: number[], shares?: number[]) => void}
   */
  mark(name, cells, shares) {
    const parts = cells.flatMap((cell, at) => {
      const [[x, y], share] = [this.#corner(cell), shares?.[at]];
      const box = shape("rect", { x: x + 1, y: y + 1, width: CELL - 2, height: CELL - 2, rx: 5 });
      if (share === undefined) return [box];
      box.setAttribute("opacity", `${Math.min(1, 1.3 * share)}`);
      return share < 0.1
        ? [box]
        : [box, label(`${Math.round(100 * share)}`, x + 9.5, y + 7.5, 7.5, "#fff")];
    });
    const group = shape("g", { class: name }, ...parts);
    this.#marks.get(name)?.remove();
    this.#marks.set(name, group);
    this.#planes.marks.append(group);
  }

  /** The cell under a pointer, if it is on the board. @type {(event: MouseEvent) => number | undefined} */
  cellAt({ clientX, clientY }) {
    const matrix = /** @type {SVGSVGElement} */ (this.#svg).getScreenCTM();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix?.inverse());
    const [column, row, { width, height }] = [
      Math.floor(x / CELL),
      Math.floor(y / CELL),
      this.#cast,
    ];
    return column >= 0 && column < width && row >= 0 && row < height
      ? row * width + column
      : undefined;
  }

  /** @type {(cell: number) => [number, number]} */
  #corner(cell) {
    return [(cell % this.#cast.width) * CELL, Math.floor(cell / this.#cast.width) * CELL];
  }

  /** @type {(from: number, to: number) => number} */
  #distance(from, to) {
    const [[x, y], [u, v]] = [this.#corner(from), this.#corner(to)];
    return Math.hypot(x - u, y - v) / CELL;
  }

  /** @type {(cell: number) => string} */
  #place(cell) {
    const [x, y] = this.#corner(cell);
    return `translate(${x}px, ${y}px)`;
  }

  /** @type {(step: Step, duration: number) => void} */
  #apply({ terrain, add = [], change = [], move = [], remove = [], flash = [] }, duration) {
    const { kinds, looks } = this.#cast;
    if (terrain) this.#drawTerrain(terrain);
    for (const [id, cell, number] of add) {
      const look = looks[number] ?? {};
      const body = shape("g", {}, ...sprite(look, kinds));
      const node = shape("g", { class: "sprite" }, body);
      node.style.transform = this.#place(cell);
      this.#planes[kinds[look.kind ?? -1]?.layer ?? "tile"].append(node);
      this.#sprites.set(id, { node, cell, look });
      if (duration) body.animate({ transform: ["scale(0.2)", "none"], opacity: [0, 1] }, duration);
    }
    for (const [id, number] of change) {
      const [shown, look] = [this.#sprites.get(id), looks[number] ?? {}];
      if (!shown) continue;
      shown.look = look;
      shown.node.firstElementChild?.replaceChildren(...sprite(look, kinds));
      if (duration)
        shown.node.firstElementChild?.animate(
          { transform: ["none", "scale(0.8)", "none"] },
          duration,
        );
    }
    for (const [id, cell] of new Map(move)) {
      const shown = this.#sprites.get(id);
      if (!shown) continue;
      if (duration)
        shown.node.animate({ transform: [this.#place(shown.cell), this.#place(cell)] }, duration);
      [shown.cell, shown.node.style.transform] = [cell, this.#place(cell)];
    }
    for (const id of remove) {
      const node = this.#sprites.get(id)?.node;
      this.#sprites.delete(id);
      if (duration)
        node?.firstElementChild?.animate(
          { transform: ["none", "scale(1.25)", "scale(0)"], opacity: [1, 1, 0] },
          { duration, fill: "forwards" },
        );
      if (duration) setTimeout(() => node?.remove(), duration);
      else node?.remove();
    }
    for (const cell of duration ? new Set(flash) : []) {
      const [x, y] = this.#corner(cell);
      const glow = shape("rect", {
        x,
        y,
        width: CELL,
        height: CELL,
        rx: 4,
        fill: "#ffe066",
        opacity: 0,
      });
      this.#planes.marks.append(glow);
      glow.animate({ opacity: [0.85, 0] }, 1.6 * duration).onfinish = () => glow.remove();
    }
  }

  /** @type {(terrain: Terrain) => void} */
  #drawTerrain({ ground, exits, spawners, portals }) {
    const { width, height, gravity = "down", belts = [] } = this.#cast;
    const outlines = { even: "", odd: "", wall: "", hole: "" };
    [...ground].forEach((symbol, cell) => {
      const [x, y] = this.#corner(cell);
      const name =
        symbol === "_" ? "hole" : symbol === "#" ? "wall" : ((x + y) / CELL) % 2 ? "odd" : "even";
      outlines[name] += `M${x} ${y}h${CELL}v${CELL}h${-CELL}z`;
    });
    /** @type {(count: number, draw: (at: number, middle: number) => SVGElement) => SVGElement[]} */
    const along = (count, draw) =>
      Array.from({ length: this.hasAttribute("plain") ? 0 : count }, (_, at) =>
        draw(at, (at + 0.5) * CELL),
      );
    const letters = along(Math.min(width, 26), (at, x) =>
      label(String.fromCharCode(97 + at), x, -6.5, 8, ""),
    );
    const numbers = along(height, (at, y) => label(`${at + 1}`, -7, y, 8, ""));
    const floors = Object.entries(outlines).map(([name, d]) => shape("path", { class: name, d }));
    this.#planes.terrain.replaceChildren(
      ...floors,
      shape("g", { class: "coordinates" }, ...letters, ...numbers),
    );

    /** @type {(cell: number, ...parts: SVGElement[]) => SVGElement} */
    const facingDown = (cell, ...parts) =>
      shape(
        "g",
        { transform: `translate(${this.#corner(cell).join(" ")}) rotate(${TURNS[gravity]} 16 16)` },
        ...parts,
      );
    /** @type {(cell: number, y: number, at: number, fill: string) => SVGElement} */
    const mouth = (cell, y, at, fill) =>
      facingDown(
        cell,
        shape("rect", {
          x: 3,
          y: y - 4,
          width: 26,
          height: 8,
          rx: 4,
          fill,
          stroke: "#fff",
          "stroke-width": 0.7,
        }),
        label(`${at + 1}`, 16, y, 7, "#fff"),
      );
    this.#planes.signs.replaceChildren(
      ...exits.map((cell) =>
        facingDown(cell, line("M9 27l7 5 7-5", "#fff", 5), line("M9 27l7 5 7-5", "#1a9c4b", 3)),
      ),
      ...spawners.map((cell) =>
        facingDown(
          cell,
          shape("path", {
            d: "M4 -2h24l-6 8h-12z",
            fill: "#48536a",
            stroke: "#fff",
            "stroke-width": 0.7,
          }),
        ),
      ),
      ...portals.flatMap(([from, to], at) => [
        mouth(from, 30, at, "#8250df"),
        mouth(to, 2, at, "#0a8fb0"),
      ]),
    );
    const tracks = belts.flatMap((cells) => {
      const points = cells.map((cell) => this.#corner(cell).map((end) => end + CELL / 2));
      const arrows = points.slice(1).map(([x = 0, y = 0], at) => {
        const [u = 0, v = 0] = points[at] ?? [];
        const transform = `translate(${(x + u) / 2} ${(y + v) / 2}) rotate(${(Math.atan2(y - v, x - u) * 180) / Math.PI})`;
        return shape("g", { transform }, line("M-2.5 -10l5 10-5 10", "#fff", 2));
      });
      return [line(`M${points.join("L")}`, "#6f7b91aa", 27), ...arrows];
    });
    this.#planes.belts.replaceChildren(...tracks);
  }

  /** For screen readers: each row's tiles by their colours, and its pieces by their names. */
  #describe() {
    const { width, height, kinds } = this.#cast;
    const cells = Array.from({ length: width * height }, () => /** @type {string[]} */ ([]));
    for (const { cell, look } of this.#sprites.values()) {
      cells[cell]?.push(
        kinds[look.kind ?? -1]?.name ?? [look.color, look.special].join(" ").trim(),
      );
    }
    const rows = Array.from({ length: height }, (_, row) =>
      cells.slice(row * width, (row + 1) * width),
    );
    this.#svg.setAttribute(
      "aria-label",
      rows.map((row) => row.map((cell) => cell.sort().join(" ") || "none").join(", ")).join("; "),
    );
  }
}

customElements.define("permille-board", PermilleBoard);
