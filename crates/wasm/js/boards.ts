import { json, text, u64, whole } from "./arguments.js";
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
    /** Its top left cell. A large piece is in each of its cells. */
    corner: Cell;
    width: number;
    height: number;
  }[];
  exit: boolean;
  /** Whether a spawner with its own colours or drops feeds it. */
  spawner: boolean;
  /** The number of the portal that leaves from here. */
  portalFrom: number | null;
  /** The number of a portal that leads here. */
  portalTo: number | null;
}

type Side = "down" | "up" | "left" | "right";

/** A kind of piece, for drawing it. */
export interface PieceKind {
  name: string;
  /** Its characters in a layout, from the weakest piece to the whole one. */
  symbols: string;
  layer: "under" | "tile" | "over";
  width: number;
  height: number;
  /** The hits that a whole one takes. */
  hits: number;
  /** Whether hits wear it down. */
  wears: boolean;
  /** One of a single cell that falls goes wherever events take its cell's tile. */
  falls: boolean;
  exits: boolean;
  walls: Side[];
  gravity: Side | null;
  /** Its colour in pictures, as `#rrggbb`. */
  fill: string | null;
  icon: string | null;
}

/** A goal, and how much of it is still to do. */
export interface Goal {
  name: string;
  /** The board that has it, counted from 0. */
  board: number;
  amount: number;
  left: number;
  /** The colour that it collects. */
  color: number | null;
  /** The first kind of piece that it counts. */
  piece: number | null;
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

/** Which luck a game has: that of this trial in a study with this seed. Both are 0 unless set, but that a `Level` has its study's seed. */
export interface Deal {
  seed?: number | bigint;
  trial?: number | bigint;
}

export interface Match3State {
  width: number;
  height: number;
  /** What takes up each cell: null for a hole or an empty cell. */
  rows: ({ piece: Piece } | null)[][];
  /** Everything at each place, with what lies under and over the tiles. */
  spots: Spot[][];
  score: number;
  movesLeft: number;
  /** How much of each goal is still to do, in the level's order. */
  goalsLeft: number[];
  /** The same goals in full. */
  goals: Goal[];
  /** The level's kinds of piece, in the order that numbers them. */
  kinds: PieceKind[];
  /** How much of the goals is done. */
  progressPermille: number;
  /** What lost the game, if it was not for want of moves. */
  lostTo: string | null;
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

const place = ({ column, row }: Cell) =>
  [whole("column", column, 0, 255), whole("row", row, 0, 255)] as const;
const events = (listed: string) => JSON.parse(listed) as BoardEvent[];
const move = (chosen: string) => JSON.parse(chosen) as Swap | null;

/** A file's text or bytes, or what it holds. */
type LevelSource = object | string | Uint8Array;

function read(source: LevelSource, all: boolean): glue.Level[] {
  if (source instanceof Uint8Array) return native().Level.read(source, true, all);
  const written = typeof source === "string";
  const bytes = new TextEncoder().encode(written ? source : json("config", source));
  return native().Level.read(bytes, written, all);
}

/** The checked rules of a match-3 level, with the seed and players of the study that it came from. */
export class Level {
  /** @internal */
  readonly inner: glue.Level;

  /** Reads a level's own keys, or a study or a result that holds one level, such as `level-07.json`. */
  constructor(source: LevelSource) {
    this.inner = source instanceof native().Level ? source : (read(source, false)[0] as glue.Level);
  }

  /** Every level of a study's `result.json`, in order. */
  static all(source: LevelSource): Level[] {
    return read(source, true).map((inner) => new Level(inner));
  }

  get name(): string {
    return this.inner.name();
  }

  /** The seed of its study: 0 if it came from none. */
  get seed(): bigint {
    return this.inner.seed();
  }

  /** The player to whom its study gives a trial. */
  botOf({ seed = this.seed, trial = 0 }: Deal): Bot {
    return new Bot(this.inner.bot_of(u64("seed", seed), u64("trial", trial)));
  }
}

/** A match-3 player. */
export class Bot {
  /** @internal */
  readonly inner: glue.Bot;

  /** `keys` are one of a study's `players`, such as `{ bot: "skilled", strengthPermille: 300 }`. */
  constructor(keys: object) {
    this.inner = keys instanceof native().Bot ? keys : new (native().Bot)(json("keys", keys));
  }
}

let usualBots: Record<"greedy" | "skilled", Bot> | undefined;
const usual = () =>
  (usualBots ??= { greedy: new Bot({ bot: "greedy" }), skilled: new Bot({ bot: "skilled" }) });

/** A match-3 game in progress. Whatever throws changes nothing. */
export class Match3 {
  #inner: glue.Match3;

  /** `level` may be what a study has under `game.match3`. A `bot` brings the boosters in its `help`. */
  constructor(level: Level | object, deal: Deal & { bot?: Bot } = {}) {
    const { inner } = level instanceof Level ? level : new Level(level);
    const luck = [u64("seed", deal.seed ?? inner.seed()), u64("trial", deal.trial ?? 0)] as const;
    this.#inner = deal.bot ? inner.start_for(...luck, deal.bot.inner) : inner.start(...luck);
  }

  /** The game as it was saved, in any language. */
  static load(level: Level | object, save: string): Match3 {
    const rules = level instanceof Level ? level : new Level(level);
    const game = new Match3(rules);
    const loaded = rules.inner.load(text("save", save));
    game.#inner.free();
    game.#inner = loaded;
    return game;
  }

  /** The game as versioned JSON. It holds the luck too, so reloading does not change what comes next. */
  save(): string {
    return this.#inner.save();
  }

  /** Frees it now. The garbage collector does that too, but not while a long loop of games holds the thread. */
  free(): void {
    this.#inner.free();
  }

  /** A copy of the position. */
  state(): Match3State {
    const view = JSON.parse(this.#inner.state()) as Omit<Match3State, "rows" | "goalsLeft">;
    const content = ({ tile, pieces }: Spot): { piece: Piece } | null => {
      const fixed = pieces.find(({ layer }) => layer === "tile");
      if (tile) return { piece: tile };
      return fixed ? { piece: { kind: "custom", piece: fixed.piece } } : null;
    };
    const rows = view.spots.map((row) => row.map(content));
    return { ...view, rows, goalsLeft: view.goals.map(({ left }) => left) };
  }

  /** Whether it was lost only for want of moves, so that more moves or a hammer can still win it. */
  get outOfMoves(): boolean {
    return this.#inner.is_out_of_moves();
  }

  /** The legal moves: none once the game is over. */
  actions(): Swap[] {
    return JSON.parse(this.#inner.actions()) as Swap[];
  }

  /** A good move, or null once the game is over. Asking changes nothing. */
  hint(): Swap | null {
    return move(this.#inner.hint());
  }

  /** The move that a bot makes here in this trial of a study, or null once the game is over. */
  choose(bot: Bot): Swap | null {
    return move(this.#inner.choose(bot.inner));
  }

  /** The greedy bot's move, or null once the game is over. Asking does not change the board's luck. */
  greedy(): Swap | null {
    return this.choose(usual().greedy);
  }

  /** The skilled bot's move, or null once the game is over. */
  skilled(): Swap | null {
    return this.choose(usual().skilled);
  }

  /** Has a bot play to the end, and returns how many moves that took. */
  playOut(bot: Bot): number {
    return this.#inner.play_out(bot.inner);
  }

  /** Plays a move, and says what happened. An illegal one throws. */
  apply([from, to]: Swap): BoardEvent[] {
    return events(this.#inner.apply(...place(from), ...place(to)));
  }

  /** Blasts one cell. It costs no move, and may follow the last one. */
  hammer(cell: Cell): BoardEvent[] {
    return events(this.#inner.hammer(...place(cell)));
  }

  /** Gives the player more moves. A game that was lost for want of them goes on. */
  addMoves(moves: number): BoardEvent[] {
    return events(this.#inner.add_moves(whole("moves", moves)));
  }

  /** Puts a special on a random ordinary tile. */
  addSpecial(special: Special | "line" | "color"): BoardEvent[] {
    return events(this.#inner.add_special(text("special", special)));
  }
}

/** A game of Flood in progress. `config` is what a study has under `game.flood`. */
export class Flood {
  readonly #inner: glue.Flood;

  constructor(config: object, { seed = 0, trial = 0 }: Deal = {}) {
    this.#inner = new (native().Flood)(
      json("config", config),
      u64("seed", seed),
      u64("trial", trial),
    );
  }

  /** A copy of the position. */
  state(): FloodState {
    return JSON.parse(this.#inner.state()) as FloodState;
  }

  /** The colours that may be played: none once the game is over. */
  actions(): number[] {
    return [...this.#inner.actions()];
  }

  /** The greedy bot's move, or null once the game is over. Asking does not change the luck. */
  greedy(): number | null {
    return this.#inner.greedy() ?? null;
  }

  /** Plays a colour, and says what happened. An illegal one throws, and changes nothing. */
  apply(color: number): BoardEvent[] {
    return events(this.#inner.apply(whole("color", color, 0, 255)));
  }
}
