// One level: the board with its tools, and beside it the figures, which are measured afresh at each edit.

import { Channel, Problem } from "./api.js";
import { PermilleBoard } from "./board/board.js";
import {
  button,
  checkbox,
  deferred,
  div,
  element,
  icon,
  iconButton,
  problemBox,
  refill,
  section,
  sentence,
  span,
  toast,
} from "./dom.js";
import { Drawing, cellName } from "./drawing.js";
import { HEAT_KEY, aim, details, heatSwitch, rate } from "./figures.js";
import { goalRows } from "./goals.js";
import { same, set } from "./json.js";
import { paletteSections, pieceSymbols } from "./palette.js";
import { Table } from "./play.js";
import { address, shortcuts } from "./route.js";
import { boardTabs, settings } from "./settings.js";
import { knownPalette, palette } from "./study.js";
import { MIRRORS, TOOLS, extended, stroke, topSymbol } from "./tools.js";
import { tune } from "./tune.js";

/**
 * @import { Kind } from "./board/sprites.js"
 * @import { Layer } from "./drawing.js"
 * @import { Figures, Reading } from "./figures.js"
 * @import { Config, Level, Study } from "./study.js"
 * @import { Pen, Tool } from "./tools.js"
 */

/** @type {[Layer, string][]} */
const LAYERS = [
  ["over", "Over"],
  ["tile", "Tiles"],
  ["under", "Under"],
  ["flow", "Flow"],
];
/** The games that the crowd plays, in a study that has one player of its own. */
const CROWD_TRIALS = 4000;
const EXITS = "Until you paint an exit, each column ends in one. After that, only yours count.";

/** It stays in the user's hand from one level to the next. @type {Pen} */
const pen = { tool: "brush", symbol: "", mirror: 0, hidden: new Set() };
let showsHeat = true;

/** The cells of this board that an error names. @type {(problem: Error | null, drawing: Drawing) => number[]} */
function cellsAtFault(problem, drawing) {
  if (
    !(problem instanceof Problem) ||
    Number(/\bboards\.(\d+)/.exec(problem.path)?.[1] ?? -1) !== (drawing.home[1] ?? -1)
  )
    return [];
  const [row, column] = [
    /(?:layout|layers\..*)\.(\d+)$/.exec(problem.path)?.[1],
    /in column (\d+)/.exec(problem.message)?.[1],
  ];
  if (row)
    return drawing.cells.filter(
      (cell) =>
        Math.floor(cell / drawing.width) === Number(row) &&
        (!column || cell % drawing.width === Number(column) - 1),
    );
  const portal = /portals(?:\.(\d+))?/.exec(problem.path);
  if (portal)
    return drawing.portals.filter((_, at) => !portal[1] || at === Number(portal[1])).flat();
  return (problem.message.match(/\b[a-l]\d\d?\b/g) ?? []).flatMap(
    (name) => drawing.cell(name) ?? [],
  );
}

class Editor {
  #board = new PermilleBoard();
  #parts = {
    tools: div("tools"),
    heading: div("strip"),
    settings: div("strip"),
    goals: div("strip goals"),
    status: div("strip status"),
    rate: div("rate"),
    aim: div("aim"),
    details: div("details"),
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
  /** @type {Reading} */
  #reading = { figures: null, problem: null, isDone: false };
  /** @type {Figures | null} */
  #crowd = null;
  /** The level and the revision that the figures are of. @type {unknown} */
  #measured;
  /** @type {Channel<Figures>} */
  #measuring = new Channel();
  /** @type {Channel<Figures>} */
  #measuringCrowd = new Channel();
  #study;
  #id;
  #lastPlace;
  #library;
  #table;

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
    const { tools, heading, rate, aim, details } = this.#parts;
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
    this.#followPointer();
    shortcuts(() => this.#keys(), signal);
    study.addEventListener("change", () => this.#update(), { signal });
    signal.addEventListener("abort", () =>
      [this.#measuring, this.#measuringCrowd, this.#table].forEach((work) => work.stop()),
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
      this.#measure();
      if (this.#isPlaying) void this.#table.deal(0);
    }
    this.#board.show(...this.#drawing().picture(pen.hidden));
    this.#drawControls();
  }

  /** The old figures go at once, so that none is ever taken for the new level's. */
  #measure() {
    const [file, level] = [this.#study.file, this.#study.request(this.#level)];
    [this.#reading, this.#crowd] = [{ figures: null, problem: null, isDone: false }, null];
    this.#measuringCrowd.stop();
    void this.#measuring.start({ file, measure: { level } }, ({ value, problem, isDone }) => {
      if (value?.players.length === 1 && !this.#reading.figures) {
        const keys = { players: [{ bot: "crowd" }], trials: CROWD_TRIALS, diagnose: false };
        void this.#measuringCrowd.start({ file, measure: { level, keys } }, (news) => {
          this.#crowd = news.value;
          this.#drawFigures();
        });
      }
      this.#reading = { figures: problem ? null : value, problem, isDone };
      this.#drawFigures();
      if (problem) this.#drawControls();
    });
    this.#drawFigures();
  }

  /** The heat map adds up all of a level's boards, so it would mislead on any one of several. */
  get #heat() {
    const isShown = showsHeat && !this.#level.config.boards?.length;
    return (isShown && this.#reading.figures?.diagnosis?.leftoversPermille?.flat()) || [];
  }

  #drawFigures() {
    const [{ figures, problem, isDone }, drawing] = [this.#reading, this.#drawing()];
    const cells = cellsAtFault(problem, drawing);
    const heat = this.#heat;
    const hot = drawing.cells.filter((cell) => heat[cell]);
    this.#board.mark(
      "heat",
      hot,
      hot.map((cell) => (heat[cell] ?? 0) / 1000),
    );
    this.#board.mark("error", cells);
    const named =
      problem && cells.length === 1
        ? new Problem({
            ...problem,
            message: problem.message.replace(
              /,? in column \d+/,
              ` at ${cellName(cells[0] ?? 0, drawing.width)}`,
            ),
          })
        : problem;
    this.#parts.rate.replaceChildren(...rate(this.#level, { figures, problem: named, isDone }));
    this.#parts.rate.dataset["state"] = problem
      ? "invalid"
      : isDone
        ? "done"
        : figures
          ? "narrowing"
          : "waiting";
    this.#parts.details.classList.toggle("stale", !figures);
    this.#drawDetails();
  }

  #drawDetails = deferred(() => {
    const { figures, problem } = this.#reading;
    if (figures || problem)
      refill(
        this.#parts.details,
        ...(figures ? details(this.#level, this.#kinds, figures, this.#crowd, this.#setMoves) : []),
        this.#heat.length ? element("p", { className: "muted heat-key" }, HEAT_KEY) : "",
      );
  });

  #drawControls = deferred(() => {
    if (!this.#study.state.levels.length) return;
    const [{ config, id }, drawing, parts, { problem }] = [
      this.#level,
      this.#drawing(),
      this.#parts,
      this.#reading,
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
      this.#drawFigures();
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
    const tools = Object.entries(TOOLS).map(([tool, [name, key]]) =>
      iconButton(
        /** @type {Tool} */ (tool),
        `${name} (${key})`,
        () => this.#take({ tool: /** @type {Tool} */ (tool) }),
        { className: "well", ariaPressed: `${tool === pen.tool}` },
      ),
    );
    const mirror = button(
      [icon("mirror"), `Mirror: ${MIRRORS[pen.mirror]}`],
      () => this.#turnMirror(),
      {
        className: "mirror",
        name: "Mirror",
        title: "Mirror each stroke (M)",
        ariaPressed: `${pen.mirror > 0}`,
      },
    );
    const layers = LAYERS.map(([layer, name]) =>
      checkbox(name, !pen.hidden.has(layer), (isShown) =>
        this.#take({
          hidden: new Set(
            LAYERS.map(([own]) => own).filter((own) =>
              own === layer ? !isShown : pen.hidden.has(own),
            ),
          ),
        }),
      ),
    );
    const easel = {
      config: () => this.#level.config,
      kinds: () => this.#kinds,
      change: this.#change,
      choose: (/** @type {string} */ symbol) => this.#choose(symbol),
      library: this.#library,
    };
    const sections =
      knownPalette(this.#level.config) || !this.#reading.problem
        ? paletteSections(easel, pen.symbol)
        : [problemBox(this.#reading.problem, false)];
    return [
      section("Tools", div("wells", ...tools), mirror),
      ...sections,
      section(
        "Layers",
        div(
          "layers",
          ...layers,
          heatSwitch(showsHeat, () => this.#switchHeat()),
        ),
      ),
    ];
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

  #turnMirror() {
    this.#take({ mirror: (pen.mirror + 1) % MIRRORS.length });
  }

  #switchHeat() {
    showsHeat = !showsHeat;
    this.#drawFigures();
    this.#drawControls();
  }

  /** @type {(further: number) => void} */
  #turn(further) {
    if (this.#study.state.levels[this.#place + further])
      location.hash = address(this.#study.file, "level", this.#place + further);
  }

  #tune() {
    if (this.#reading.problem)
      toast(`Mend the level first. ${sentence(this.#reading.problem.message)}`, true);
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

  #followPointer() {
    const board = this.#board;
    /** @type {{ config: Config, made: Config, tool: Tool, trail: number[], name: string } | undefined} */
    let gesture;
    /** @type {(event: PointerEvent) => void} */
    const follow = (event) => {
      const cell = board.cellAt(event);
      this.#point(cell);
      if (!gesture || cell === undefined || cell === gesture.trail.at(-1)) return;
      // A stroke is made again on the level as it began, so it begins anew if anything else has changed that.
      if (gesture.made !== this.#level.config) {
        const trail = gesture.trail.slice(
          gesture.tool === "brush" || gesture.tool === "eraser" ? -1 : 0,
        );
        gesture = { ...gesture, config: this.#level.config, trail, name: crypto.randomUUID() };
      }
      gesture.trail = extended(gesture.trail, cell, this.#drawing().width);
      this.#stroke(gesture.config, gesture.tool, gesture.trail, gesture.name);
      gesture.made = this.#level.config;
    };
    board.onpointerdown = (event) => {
      const cell = board.cellAt(event);
      /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
      if (event.altKey && cell !== undefined)
        return this.#choose(topSymbol(this.#drawing(), cell, pen.hidden));
      gesture = {
        config: this.#level.config,
        made: this.#level.config,
        tool: event.button === 2 ? "eraser" : pen.tool,
        trail: [],
        name: crypto.randomUUID(),
      };
      board.setPointerCapture(event.pointerId);
      follow(event);
    };
    board.onpointermove = follow;
    board.onpointerup = board.onpointercancel = () => (gesture = undefined);
    board.onpointerleave = () => this.#point(undefined);
    board.oncontextmenu = (event) => event.preventDefault();
  }

  /** @type {() => Record<string, () => unknown>} */
  #keys() {
    const [{ config }, { width, height }, table, cell] = [
      this.#level,
      this.#drawing(),
      this.#table,
      this.#cursor,
    ];
    /** @type {(across: number, down: number) => () => void} */
    const step = (across, down) => () =>
      this.#point(
        cell === undefined
          ? 0
          : ((Math.floor(cell / width) + down + height) % height) * width +
              (((cell % width) + across + width) % width),
      );
    const watch = (/** @type {boolean} */ wins) => () => {
      this.#setPlaying(true);
      table.watch(wins);
    };
    const always = {
      P: () => this.#setPlaying(!this.#isPlaying),
      T: () => this.#tune(),
      W: watch(true),
      L: watch(false),
      "[": () => this.#turn(-1),
      "]": () => this.#turn(1),
      "+": () => this.#setMoves(config.moves + 1),
      "=": () => this.#setMoves(config.moves + 1),
      "-": () => this.#setMoves(config.moves - 1),
      ArrowLeft: step(-1, 0),
      ArrowRight: step(1, 0),
      ArrowUp: step(0, -1),
      ArrowDown: step(0, 1),
    };
    if (this.#isPlaying) {
      /** @type {Record<string, () => unknown>} */
      const watching = table.replay.hasAttribute("live")
        ? {}
        : {
            ArrowLeft: () => table.replay.jump(table.replay.at - 1),
            ArrowRight: () => table.replay.step(),
            " ": () => table.replay.run(),
          };
      return {
        ...always,
        H: () => table.hint(),
        S: () => table.deal(0),
        N: () => table.deal(1),
        Enter: () => cell !== undefined && table.touch(cell),
        Escape: () => this.#setPlaying(false),
        ...watching,
      };
    }
    const tools = Object.entries(TOOLS).map(([tool, [, key]]) => [
      key,
      () => this.#take({ tool: /** @type {Tool} */ (tool) }),
    ]);
    const pieces = pieceSymbols(config, this.#kinds)
      .slice(0, 9)
      .map((symbol, at) => [`${at + 1}`, () => this.#choose(symbol)]);
    const at = (/** @type {Tool} */ tool) => () =>
      cell !== undefined && this.#stroke(config, tool, [cell]);
    return {
      ...always,
      ...Object.fromEntries([...tools, ...pieces]),
      M: () => this.#turnMirror(),
      H: () => this.#switchHeat(),
      Enter: at(pen.tool),
      Delete: at("eraser"),
    };
  }
}

/** @type {(study: Study, place: number, library: Kind[], signal: AbortSignal) => HTMLElement} */
export const editorView = (study, place, library, signal) =>
  new Editor(study, place, library, signal).root;
