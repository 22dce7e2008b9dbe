// A level's figures beside the board: it measures them, and marks their heat and any fault on the board.

import { Channel, Problem } from "./api.js";
import { deferred, div, element, refill } from "./dom.js";
import { cellName } from "./drawing.js";
import { HEAT_KEY, details, rate } from "./figures.js";

/**
 * @import { PermilleBoard } from "./board/board.js"
 * @import { Kind } from "./board/sprites.js"
 * @import { Drawing } from "./drawing.js"
 * @import { Figures, Reading } from "./figures.js"
 * @import { Level, Study } from "./study.js"
 */

/**
 * @typedef {object} Subject
 * @property {Study} study
 * @property {PermilleBoard} board
 * @property {() => Level} level
 * @property {() => Drawing} drawing
 * @property {() => Kind[]} kinds
 * @property {(moves: number) => void} setMoves
 * @property {() => void} onProblem
 */

/** The games that the crowd plays, in a study that has one player of its own. */
const CROWD_TRIALS = 4000;

/** It stays as it is from one level to the next. */
export let showsHeat = true;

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

export class Gauge {
  rate = div("rate");
  details = div("details");
  /** @type {Reading} */
  reading = { figures: null, problem: null, isDone: false };
  /** @type {Figures | null} */
  #crowd = null;
  /** @type {Channel<Figures>} */
  #measuring = new Channel();
  /** @type {Channel<Figures>} */
  #measuringCrowd = new Channel();
  #subject;

  /** @param {Subject} subject */
  constructor(subject) {
    this.#subject = subject;
  }

  stop() {
    this.#measuring.stop();
    this.#measuringCrowd.stop();
  }

  switchHeat() {
    showsHeat = !showsHeat;
    this.draw();
  }

  /** The old figures go at once, so that none is ever taken for the new level's. */
  measure() {
    const [file, level] = [
      this.#subject.study.file,
      this.#subject.study.request(this.#subject.level()),
    ];
    [this.reading, this.#crowd] = [{ figures: null, problem: null, isDone: false }, null];
    this.#measuringCrowd.stop();
    void this.#measuring.start({ file, measure: { level } }, ({ value, problem, isDone }) => {
      if (value?.players.length === 1 && !this.reading.figures) {
        const keys = { players: [{ bot: "crowd" }], trials: CROWD_TRIALS, diagnose: false };
        void this.#measuringCrowd.start({ file, measure: { level, keys } }, (news) => {
          this.#crowd = news.value;
          this.draw();
        });
      }
      this.reading = { figures: problem ? null : value, problem, isDone };
      this.draw();
      if (problem) this.#subject.onProblem();
    });
    this.draw();
  }

  /** The heat map adds up all of a level's boards, so it would mislead on any one of several. */
  get #heat() {
    const isShown = showsHeat && !this.#subject.level().config.boards?.length;
    return (isShown && this.reading.figures?.diagnosis?.leftoversPermille?.flat()) || [];
  }

  draw() {
    const [{ figures, problem, isDone }, drawing] = [this.reading, this.#subject.drawing()];
    const cells = cellsAtFault(problem, drawing);
    const heat = this.#heat;
    const hot = drawing.cells.filter((cell) => heat[cell]);
    this.#subject.board.mark(
      "heat",
      hot,
      hot.map((cell) => (heat[cell] ?? 0) / 1000),
    );
    this.#subject.board.mark("error", cells);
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
    this.rate.replaceChildren(...rate(this.#subject.level(), { figures, problem: named, isDone }));
    this.rate.dataset["state"] = problem
      ? "invalid"
      : isDone
        ? "done"
        : figures
          ? "narrowing"
          : "waiting";
    this.details.classList.toggle("stale", !figures);
    this.#drawDetails();
  }

  #drawDetails = deferred(() => {
    const { figures, problem } = this.reading;
    if (figures || problem)
      refill(
        this.details,
        ...(figures
          ? details(
              this.#subject.level(),
              this.#subject.kinds(),
              figures,
              this.#crowd,
              this.#subject.setMoves,
            )
          : []),
        this.#heat.length ? element("p", { className: "muted heat-key" }, HEAT_KEY) : "",
      );
  });
}
