// Playing a level as it is drawn, and watching a bot play it.

import { Channel, Problem, call } from "./api.js";
import { PermilleReplay } from "./board/replay.js";
import { attempt, button, div, problemBox, refill, sentence, span, toast } from "./dom.js";

/**
 * @import { Film } from "./board/replay.js"
 * @import { Cast } from "./board/board.js"
 * @import { Level, Study } from "./study.js"
 */

export class Table {
  replay = new PermilleReplay();
  #bar = div("strip");
  #notice = div("notice");
  root = div("table", this.#bar, this.#notice, this.replay);
  #trial = 0;
  /** The two cells of each move so far. @type {number[][]} */
  #moves = [];
  /** @type {number[] | null} */
  #hint = null;
  /** @type {number | undefined} */
  #chosen;
  /** Who is being watched, if anyone. */
  #player = "";
  /** It rises with each request, so that a late reply is dropped. */
  #requests = 0;
  #isWaiting = false;
  /** @type {Channel<{ trial: number, player: string, film: Film }>} */
  #search = new Channel();
  #study;
  #level;
  #scenery;

  /**
   * @param {Study} study
   * @param {() => Level} level
   * @param {() => Partial<Cast>} scenery What a film does not say of the board.
   */
  constructor(study, level, scenery) {
    this.#study = study;
    this.#level = level;
    this.#scenery = scenery;
    const { board } = this.replay;
    /** @type {number | undefined} */
    let pressed;
    board.onpointerdown = (event) =>
      (pressed = event.button === 0 ? board.cellAt(event) : undefined);
    board.onpointermove = (event) => {
      const cell = board.cellAt(event);
      if (
        pressed === undefined ||
        cell === undefined ||
        !event.buttons ||
        !this.#areBeside(pressed, cell) ||
        level().config.tap
      )
        return;
      this.#move([pressed, cell]);
      pressed = undefined;
    };
    board.onpointerup = (event) => {
      if (pressed !== undefined && pressed === board.cellAt(event)) this.touch(pressed);
      pressed = undefined;
    };
  }

  /** @type {(a: number, b: number) => boolean} */
  #areBeside(a, b) {
    const width = this.#scenery().width ?? 1;
    return (
      Math.abs(a - b) === width ||
      (Math.abs(a - b) === 1 && Math.floor(a / width) === Math.floor(b / width))
    );
  }

  /** A click on a cell: a tap, or one end of a swap. A special that goes off by a tap takes two. @type {(cell: number) => void} */
  touch(cell) {
    const first = this.#level().config.tap ? cell : this.#chosen;
    if (first !== undefined && (first === cell || this.#areBeside(first, cell)))
      return this.#move([first, cell]);
    this.#chosen = this.#player ? undefined : cell;
    this.replay.board.mark("chosen", this.#player ? [] : [cell]);
  }

  /** @type {(cells: number[]) => void} */
  #move(cells) {
    if (!this.#player && !this.#isWaiting) void attempt(() => this.#play([...this.#moves, cells]));
  }

  #clearMarks() {
    this.#chosen = undefined;
    this.replay.board.mark("chosen", []);
    this.replay.board.mark("hint", []);
  }

  /** Shows the game after these moves. If that is one more than before, the last is acted out. @type {(moves: number[][]) => Promise<void>} */
  async #play(moves) {
    const [request, isNext] = [++this.#requests, moves.length > this.#moves.length];
    this.#search.stop();
    this.#clearMarks();
    this.#isWaiting = true;
    try {
      const { film, hint } = await call("play", {
        file: this.#study.file,
        level: this.#study.request(this.#level()),
        trial: this.#trial,
        moves,
      });
      if (request !== this.#requests) return;
      [this.#moves, this.#hint, this.#player] = [moves, hint, ""];
      this.#show(film, moves.length - Number(isNext));
      if (isNext) void this.replay.step();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const [a, b] = moves.at(-1) ?? [];
      if (!isNext) this.#fail(error);
      else if (a !== b || this.#level().config.tap) toast(sentence(error.message));
    } finally {
      if (request === this.#requests) this.#isWaiting = false;
    }
  }

  /** @type {(problem: Error) => void} */
  #fail(problem) {
    this.#notice.replaceChildren(problemBox(problem, false));
    this.replay.hidden = true;
    this.#drawBar();
  }

  /** @type {(film: Film, at: number) => void} */
  #show(film, at) {
    this.#notice.replaceChildren();
    this.replay.hidden = false;
    this.replay.toggleAttribute("live", !this.#player);
    this.replay.load({ ...this.#scenery(), ...film }, at);
    this.#drawBar();
  }

  #drawBar() {
    refill(
      this.#bar,
      span("muted", `Deal ${this.#trial}, played by ${this.#player || "you"}`),
      span("gap"),
      button("Hint", () => this.hint(), {
        title: "Show a good move (H)",
        disabled: Boolean(this.#player) || !this.#hint,
      }),
      button("Take back", () => this.#play(this.#moves.slice(0, -1)), {
        disabled: Boolean(this.#player) || !this.#moves.length,
      }),
      button("Same luck", () => this.deal(0), { title: "Play this deal from the start (S)" }),
      button("New luck", () => this.deal(1), { title: "Play another deal (N)" }),
      button("Watch a win", () => this.watch(true), { title: "Watch a bot win (W)" }),
      button("Watch a loss", () => this.watch(false), { title: "Watch a bot lose (L)" }),
    );
  }

  /** Starts a game, this many trials on from the last. @type {(further: number) => Promise<void>} */
  deal(further) {
    [this.#trial, this.#moves] = [this.#trial + further, []];
    return attempt(() => this.#play([]));
  }

  hint() {
    if (!this.#player) this.replay.board.mark("hint", this.#hint ?? []);
  }

  /** @type {(wins: boolean) => void} */
  watch(wins) {
    const task = {
      level: this.#study.request(this.#level()),
      first: this.#trial + Number(Boolean(this.#player)),
      wins,
    };
    [this.#requests, this.#isWaiting] = [this.#requests + 1, false];
    void this.#search.start({ file: this.#study.file, watch: task }, ({ value, problem }) => {
      if (problem) return this.#fail(problem);
      if (!value) return;
      [this.#trial, this.#player, this.#moves] = [value.trial, value.player, []];
      this.#clearMarks();
      this.#show(value.film, 0);
    });
  }

  stop() {
    this.#requests += 1;
    this.#search.stop();
    this.replay.jump(this.replay.at);
  }
}
