import { json, u64, whole } from "./arguments.js";
import { native } from "./load.js";
import type * as glue from "./native/permille.js";

/** A place on a board, counted from 0 at the top left. */
export interface Cell {
  column: number;
  row: number;
}

/** Two cells that share a side, or for a tap the same cell twice. */
export type Swap = [Cell, Cell];

/** A special's power: it clears its row, its column, the nine cells round it, or flies to a target. */
export type Special = "row" | "column" | "bomb" | "homing";

/** What takes up a cell. A `custom` piece is an obstacle or an item, with the number of its kind. */
export type Piece =
  | { kind: "plain" | Special; color: number }
  | { kind: "rainbow" }
  | { kind: "colorless"; special: Special }
  | { kind: "custom"; piece: number };

/** Everything at one place on a match-3 board. */
export interface Spot {
  ground: "cell" | "hole" | "wall";
  tile: Piece | null;
  /** From the lowest layer up. */
  pieces: {
    piece: number;
    name: string;
    symbol: string;
    layer: "under" | "tile" | "over";
    /** Null if nothing breaks the piece. */
    hits: number | null;
    /** The colours whose matches hit it: none if any do. */
    colors: number[];
    counter: number | null;
  }[];
  exit: boolean;
}

export type Outcome = "win" | "loss" | "draw" | "unfinished";

/** One step of a move. Applied in order to a copy of the board, they give the board after it. */
export type BoardEvent =
  | { kind: "step" | "reshuffled" }
  | { kind: "swapped"; cells: Swap }
  | { kind: "cleared" | "dropped" | "joined" | "fired" | "blasted" | "targeted"; cell: Cell }
  | { kind: "fell" | "carried"; from: Cell; to: Cell }
  | { kind: "spawned"; cell: Cell; piece: Piece }
  | { kind: "hit" | "struck" | "triggered"; cell: Cell; piece: number }
  | { kind: "placed"; cell: Cell; piece: number; hits: number }
  | { kind: "moved"; from: Cell; to: Cell; piece: number }
  | { kind: "tinted"; cell: Cell; piece: number; colors: number[] }
  | { kind: "ticked"; cell: Cell; piece: number; value: number }
  | { kind: "counted"; counter: number; value: number }
  | { kind: "movesAdded"; moves: number }
  | { kind: "nextBoard"; board: number }
  | { kind: "recolored"; color: number }
  | { kind: "scored"; points: number };

/** Which luck a game has: that of this trial in a study with this seed. Both are 0 unless set. */
export interface Deal {
  seed?: number | bigint;
  trial?: number | bigint;
}

export interface Match3State {
  /** What takes up each cell: null for a hole or an empty cell. */
  rows: ({ piece: Piece } | null)[][];
  /** Everything at each place, with what lies under and over the tiles. */
  spots: Spot[][];
  score: number;
  movesLeft: number;
  /** How much of each goal is still to do, in the level's order. */
  goalsLeft: number[];
  /** The level's counters, in the order that numbers them. */
  counters: { name: string; value: number }[];
  /** Which of the level's boards is in play, counted from 0. */
  board: number;
  /** Null while the game goes on. */
  outcome: Outcome | null;
}

export interface FloodState {
  rows: { color: number; flooded: boolean }[][];
  movesLeft: number;
  /** Null while the game goes on. */
  outcome: Outcome | null;
}

/** @internal */
type Inner = glue.Match3 | glue.Flood;

/** What every board game offers. */
class Board<State, Action> {
  /** @internal */
  protected readonly inner: Inner;

  /** @internal */
  constructor(game: new (...deal: [string, bigint, bigint]) => Inner, config: object, deal: Deal) {
    const { seed = 0, trial = 0 } = deal;
    this.inner = new game(json("config", config), u64("seed", seed), u64("trial", trial));
  }

  /** A copy of the position. */
  state(): State {
    return JSON.parse(this.inner.state()) as State;
  }

  /** The legal moves: none once the game is over. */
  actions(): Action[] {
    return JSON.parse(this.inner.actions()) as Action[];
  }

  /** The greedy bot's move, or null once the game is over. Asking does not change the luck. */
  greedy(): Action | null {
    return JSON.parse(this.inner.greedy()) as Action | null;
  }
}

/** A match-3 game in progress. `config` is what a study has under `game.match3`. */
export class Match3 extends Board<Match3State, Swap> {
  /** @internal */
  declare protected readonly inner: glue.Match3;

  constructor(config: object, deal: Deal = {}) {
    super(native().Match3, config, deal);
  }

  /** The skilled bot's move, or null once the game is over. */
  skilled(): Swap | null {
    return JSON.parse(this.inner.skilled()) as Swap | null;
  }

  /** Plays a move, and says what happened. An illegal one throws, and changes nothing. */
  apply([from, to]: Swap): BoardEvent[] {
    const place = ({ column, row }: Cell) =>
      [whole("column", column, 0, 255), whole("row", row, 0, 255)] as const;
    return JSON.parse(this.inner.apply(...place(from), ...place(to))) as BoardEvent[];
  }
}

/** A game of Flood in progress. `config` is what a study has under `game.flood`. */
export class Flood extends Board<FloodState, number> {
  /** @internal */
  declare protected readonly inner: glue.Flood;

  constructor(config: object, deal: Deal = {}) {
    super(native().Flood, config, deal);
  }

  /** Plays a colour, and says what happened. An illegal one throws, and changes nothing. */
  apply(color: number): BoardEvent[] {
    return JSON.parse(this.inner.apply(whole("color", color, 0, 255))) as BoardEvent[];
  }
}
