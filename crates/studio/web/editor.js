// One level: the board with its tools, and beside it the figures, which are measured afresh at each edit.

import { Problem } from "./api.js";
import { PermilleBoard } from "./board/board.js";
import {
  button,
  deferred,
  div,
  element,
  iconButton,
  problemBox,
  refill,
  section,
  sentence,
  span,
  toast,
} from "./dom.js";
import { Drawing, cellName } from "./drawing.js";
import { aim } from "./figures.js";
import { Gauge, showsHeat } from "./gauge.js";
import { goalRows } from "./goals.js";
import { same, set } from "./json.js";
import { editorKeys } from "./keys.js";
import { paletteSections, pieceSymbols } from "./palette.js";
import { Table } from "./play.js";
import { followPointer } from "./pointer.js";
import { address, shortcuts } from "./route.js";
import { boardTabs, settings } from "./settings.js";
import { knownPalette, palette } from "./study.js";
import { toolbox } from "./toolbox.js";
import { TOOLS, stroke } from "./tools.js";
import { tune } from "./tune.js";

/**
 * @import { Kind } from "./board/sprites.js"
 * @import { Config, Level, Study } from "./study.js"
 * @import { Pen, Tool } from "./tools.js"
 */

/**
 * What the pointer, the keys and the toolbox may ask of the editor.
 * @typedef {object} Hand
 * @property {Pen} pen
 * @property {PermilleBoard} board
 * @property {Table} table
 * @property {() => Config} config
 * @property {() => Drawing} drawing
 * @property {() => Kind[]} kinds
 * @property {() => number | undefined} cursor
 * @property {() => boolean} isPlaying
 * @property {(isPlaying: boolean) => void} setPlaying
 * @property {(moves: number) => void} setMoves
 * @property {(changes: Partial<Pen>) => void} take
 * @property {(symbol: string) => void} choose
 * @property {(cell: number | undefined) => void} point
 * @property {(config: Config, tool: Tool, trail: number[], gesture?: string) => void} stroke
 * @property {(further: number) => void} turn
 * @property {() => void} tune
 * @property {() => void} switchHeat
 */

const EXITS = "Until you paint an exit, each column ends in one. After that, only yours count.";

/** It stays in the user's hand from one level to the next. @type {Pen} */
const pen = { tool: "brush", symbol: "", mirror: 0, hidden: new Set() };

class Editor {
  #board = new PermilleBoard();
  #parts = {
    tools: div("tools"),
    heading: div("strip"),
    settings: div("strip"),
    goals: div("strip goals"),
    status: div("strip status"),
    aim: div("aim"),
  };
  #easel = div("easel", this.#parts.settings, this.#board, this.#parts.status, this.#parts.goals);
  /** @type {Kind[]} */
  #kinds = [];
  /** What the controls were last drawn for, and the kinds that were then on the board. */
  #drawn = { subject: "", typed: "" };
  #boardNumber = 0;
  #isPlaying = false;
  /** @type {number | undefined} */
  #cursor;
  /** The level and the revision that the figures are of. @type {unknown} */
  #measured;
  #study;
  #id;
  #lastPlace;
  #library;
  #table;
  #gauge;
  /** @type {Hand} */
  #hand;

  /**
   * @param {Study} study
   * @param {number} place
   * @param {Kind[]} library
   * @param {AbortSignal} signal
   */
  constructor(study, place, library, signal) {
    this.#study = study;
    this.#library = library;
    this.#lastPlace = place;
    this.#id = study.state.levels[place]?.id;
    this.#table = new Table(
      study,
      () => this.#level,
      () => this.#drawing(this.#level.config, 0).picture()[0],
    );
    this.#gauge = new Gauge({
      study,
      board: this.#board,
      level: () => this.#level,
      drawing: () => this.#drawing(),
      kinds: () => this.#kinds,
      setMoves: this.#setMoves,
      onProblem: this.#drawControls,
    });
    this.#hand = {
      pen,
      board: this.#board,
      table: this.#table,
      config: () => this.#level.config,
      drawing: () => this.#drawing(),
      kinds: () => this.#kinds,
      cursor: () => this.#cursor,
      isPlaying: () => this.#isPlaying,
      setMoves: this.#setMoves,
      setPlaying: this.#setPlaying.bind(this),
      take: this.#take.bind(this),
      choose: this.#choose.bind(this),
      point: this.#point.bind(this),
      stroke: this.#stroke.bind(this),
      turn: this.#turn.bind(this),
      tune: this.#tune.bind(this),
      switchHeat: this.#switchHeat.bind(this),
    };
    const [{ tools, heading, aim }, { rate, details }] = [this.#parts, this.#gauge];
    this.root = div(
      "editor",
      element("aside", { ariaLabel: "Tools" }, tools),
      div("stage", heading, this.#easel, this.#table.root),
      element(
        "aside",
        { ariaLabel: "Figures", className: "figures" },
        section("Pass rate", rate, aim),
        details,
      ),
    );
    followPointer(this.#hand);
    shortcuts(() => editorKeys(this.#hand), signal);
    study.addEventListener("change", () => this.#update(), { signal });
    signal.addEventListener("abort", () =>
      [this.#gauge, this.#table].forEach((work) => work.stop()),
    );
    this.#update();
  }

  get #place() {
    const { levels } = this.#study.state;
    const place = levels.findIndex((level) => level.id === this.#id);
    return place < 0 ? Math.min(this.#lastPlace, levels.length - 1) : place;
  }

  get #level() {
    return /** @type {Level} */ (this.#study.state.levels[this.#place]);
  }

  /** @type {(config?: Config, board?: number) => Drawing} */
  #drawing(config = this.#level.config, board = this.#boardNumber) {
    return new Drawing(config, this.#kinds, board);
  }

  /** @type {(config: Config, gesture?: string) => void} */
  #change = (config, gesture) => this.#study.editLevel(this.#level.id, { config }, gesture);

  /** @type {(moves: number) => void} */
  #setMoves = (moves) =>
    this.#change({ ...this.#level.config, moves: Math.min(Math.max(moves, 1), 10_000) });

  #update() {
    if (!this.#study.state.levels.length) return;
    const { id, config, target, tolerance } = this.#level;
    if (id !== this.#id && this.#measured)
      toast("The level that you had open is gone, and this is another.", true);
    if (this.#lastPlace !== this.#place)
      history.replaceState(null, "", address(this.#study.file, "level", this.#place));
    [this.#id, this.#lastPlace] = [id, this.#place];
    const known = knownPalette(config);
    // If the pieces are wrong, measuring says so.
    if (!known)
      palette(config).then(
        () => this.#update(),
        () => undefined,
      );
    this.#kinds = known ?? this.#kinds;
    this.#boardNumber = Math.min(this.#boardNumber, config.boards?.length ?? 0);
    if (pen.symbol !== "." && !this.#drawing().marks.has(pen.symbol))
      pen.symbol = pieceSymbols(config, this.#kinds)[0] ?? "";
    const subject = [config, target, tolerance, this.#study.revision];
    if (!same(subject, this.#measured)) {
      this.#measured = subject;
      this.#gauge.measure();
      if (this.#isPlaying) void this.#table.deal(0);
    }
    this.#board.show(...this.#drawing().picture(pen.hidden));
    this.#drawControls();
  }

  #drawControls = deferred(() => {
    if (!this.#study.state.levels.length) return;
    const [{ config, id }, drawing, parts, { problem }] = [
      this.#level,
      this.#drawing(),
      this.#parts,
      this.#gauge.reading,
    ];
    const faulty =
      problem instanceof Problem ? Number(/goals\.(\d+)/.exec(problem.path)?.[1] ?? -1) : -1;
    const isTuned = `${this.#study.state.form?.kind}`.toLowerCase() === "calibrate";
    this.root.classList.toggle("playing", this.#isPlaying);
    // A stroke changes only the rows of characters, which no control shows.
    const isDrawn = (/** @type {string} */ key) => ["layout", "layers"].includes(key);
    const subject = JSON.stringify(
      [
        { ...this.#level, place: this.#place, count: this.#study.state.levels.length },
        [drawing.width, drawing.height, this.#boardNumber, this.#isPlaying, this.#kinds],
        [pen, [...pen.hidden], showsHeat, isTuned, problem?.message, faulty],
      ],
      (key, value) => (isDrawn(key) ? undefined : value),
    );
    const typed = [
      ...new Set(drawing.things().map(({ symbol }) => drawing.marks.get(symbol)?.kind?.name)),
    ]
      .sort()
      .join();
    if (subject !== this.#drawn.subject || typed !== this.#drawn.typed)
      refill(
        parts.goals,
        ...goalRows(config, drawing, faulty, (goals) =>
          this.#change(set(this.#level.config, [...drawing.home, "goals"], goals)),
        ),
      );
    if (subject !== this.#drawn.subject) {
      refill(parts.heading, ...this.#heading());
      refill(parts.settings, ...settings(() => this.#level.config, drawing, this.#change));
      refill(
        parts.aim,
        ...aim(
          this.#level,
          (changes) => this.#study.editLevel(id, changes),
          () => this.#tune(),
        ),
        isTuned
          ? span("muted", "This is the level as written. Running the study tunes it first.")
          : "",
      );
      refill(parts.tools, ...this.#tools());
    }
    this.#drawn = { subject, typed };
    this.#drawStatus();
  });

  #drawStatus() {
    const [drawing, cell, { config }] = [this.#drawing(), this.#cursor, this.#level];
    const names = drawing
      .at(cell ?? -1)
      .flatMap((symbol) => drawing.marks.get(symbol)?.kind?.name ?? []);
    const scattered =
      config.scatter || config.covers ? " Pieces that are scattered at random show in play." : "";
    this.#parts.status.replaceChildren(
      cell === undefined
        ? `${pen.tool === "brush" && pen.symbol === "=" ? EXITS : TOOLS[pen.tool][2]}${scattered}`
        : [cellName(cell, drawing.width), ...names].join(" · "),
    );
  }

  /** @type {() => (Node | string)[]} */
  #heading() {
    const [{ id, name }, count, place] = [
      this.#level,
      this.#study.state.levels.length,
      this.#place,
    ];
    const naming = element("input", {
      type: "text",
      className: "title",
      name: "Name",
      ariaLabel: "Name",
      value: name ?? "",
      placeholder: `Level ${place + 1}`,
      disabled: !this.#study.hasRows,
    });
    naming.onchange = () => this.#study.editLevel(id, { name: naming.value.trim() || null });
    const showBoard = (/** @type {number} */ board) => {
      this.#boardNumber = board;
      this.#update();
      this.#gauge.draw();
    };
    const mode = (/** @type {string} */ text, /** @type {boolean} */ plays) =>
      button(text, () => this.#setPlaying(plays), {
        ariaPressed: `${plays === this.#isPlaying}`,
        title: "Switch with P",
      });
    const pager = [
      iconButton("left", "The level before ([)", () => this.#turn(-1), { disabled: !place }),
      span("muted", `${place + 1} of ${count}`),
      iconButton("right", "The next level (])", () => this.#turn(1), {
        disabled: place === count - 1,
      }),
    ];
    return [
      ...(count > 1 ? pager : []),
      naming,
      boardTabs(() => this.#level.config, this.#boardNumber, showBoard, this.#change),
      div("segments", mode("Edit", false), mode("Play", true)),
    ];
  }

  /** @type {() => HTMLElement[]} */
  #tools() {
    const easel = {
      config: () => this.#level.config,
      kinds: () => this.#kinds,
      change: this.#change,
      choose: this.#hand.choose,
      library: this.#library,
    };
    const { problem } = this.#gauge.reading;
    const pieces =
      knownPalette(this.#level.config) || !problem
        ? paletteSections(easel, pen.symbol)
        : [problemBox(problem, false)];
    return toolbox(this.#hand, pieces);
  }

  /** @type {(changes: Partial<Pen>) => void} */
  #take(changes) {
    Object.assign(pen, changes);
    this.#update();
  }

  /** Picks a thing to paint, and shows its layer. @type {(symbol: string) => void} */
  #choose(symbol) {
    pen.hidden.delete(this.#drawing().marks.get(symbol)?.layer ?? "ground");
    this.#take({ symbol, tool: ["rectangle", "fill"].includes(pen.tool) ? pen.tool : "brush" });
  }

  #switchHeat() {
    this.#gauge.switchHeat();
    this.#drawControls();
  }

  /** @type {(further: number) => void} */
  #turn(further) {
    if (this.#study.state.levels[this.#place + further])
      location.hash = address(this.#study.file, "level", this.#place + further);
  }

  #tune() {
    if (this.#gauge.reading.problem)
      toast(`Mend the level first. ${sentence(this.#gauge.reading.problem.message)}`, true);
    else if (this.#level.target === null) toast("Give the level a target first.", true);
    else tune(this.#study, this.#level);
  }

  /** @type {(isPlaying: boolean) => void} */
  #setPlaying(isPlaying) {
    this.#isPlaying = isPlaying;
    if (isPlaying) void this.#table.deal(0);
    else this.#table.stop();
    this.#drawControls();
  }

  /** @type {(cell: number | undefined) => void} */
  #point(cell) {
    if (cell === this.#cursor) return;
    this.#cursor = cell;
    const drawing = this.#drawing();
    const kind =
      pen.tool === "brush" && !this.#isPlaying ? drawing.marks.get(pen.symbol)?.kind : undefined;
    (this.#isPlaying ? this.#table.replay.board : this.#board).mark(
      "cursor",
      cell === undefined ? [] : drawing.body(cell, kind),
    );
    this.#drawStatus();
  }

  /** @type {(config: Config, tool: Tool, trail: number[], gesture?: string) => void} */
  #stroke(config, tool, trail, gesture) {
    const drawing = this.#drawing(config);
    stroke(drawing, { ...pen, tool }, trail);
    this.#change(drawing.config, gesture);
  }
}

/** @type {(study: Study, place: number, library: Kind[], signal: AbortSignal) => HTMLElement} */
export const editorView = (study, place, library, signal) =>
  new Editor(study, place, library, signal).root;
