/**
 * Game balance: say what players should experience, and get the numbers that give it.
 *
 * `run` loads the wasm file itself. Before using anything else, `await init()` once.
 * @module
 */

export { Flood, Match3 } from "./boards.js";
export type {
  BoardEvent,
  Cell,
  Deal,
  FloodState,
  Match3State,
  Outcome,
  Piece,
  Special,
  Spot,
  Swap,
} from "./boards.js";
export { Bank, Session } from "./crossword.js";
export type { CrosswordEvent, Entry, Puzzle, SessionConfig, WordSource } from "./crossword.js";
export { Dice, Distribution } from "./dice.js";
export type { Dialect, Fraction } from "./dice.js";
export { PermilleError } from "./error.js";
export { Lcg32, Stream } from "./generators.js";
export { Economy, Run, short } from "./idle.js";
export type { Amount, Notation, RunState } from "./idle.js";
export { init, loadEnglish } from "./load.js";
export type * as results from "./results.js";
export { Answer, run } from "./study.js";
export type { Progress, RunOptions } from "./study.js";
