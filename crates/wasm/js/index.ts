/**
 * Game balance: say what players should experience, and get the numbers that give it.
 *
 * `run` loads the wasm file that it needs. Before using anything else, `await init()` once.
 * @module
 */

export { Bot, Flood, Level, Match3 } from "./boards.js";
export type {
  BoardEvent,
  Cell,
  Deal,
  FloodState,
  Goal,
  Match3State,
  Outcome,
  Piece,
  PieceKind,
  Special,
  Spot,
  Swap,
} from "./boards.js";
export { Bank, Session } from "./crossword.js";
export type { CrosswordEvent, Entry, Puzzle, SessionConfig, WordSource } from "./crossword.js";
export { Dice, Distribution } from "./dice.js";
export type { Dialect, Fraction } from "./dice.js";
export { PermilleError } from "./error.js";
export type { ErrorKind } from "./error.js";
export { Formula } from "./formula.js";
export type { FormulaValue } from "./formula.js";
export { Lcg32, Stream } from "./generators.js";
export { Economy, Run, short } from "./idle.js";
export type { Amount, Notation, RunState } from "./idle.js";
export { init, loadEnglish, loadStudies } from "./load.js";
export type { StudyPart, WasmSource } from "./load.js";
export { Banner, Loot, Pity } from "./loot.js";
export type { Drop, PityState, Pull } from "./loot.js";
export { Player, Progression } from "./progression.js";
export type { PlayerState } from "./progression.js";
export type * as results from "./results.js";
export { Answer, run } from "./study.js";
export type { Progress, RunOptions } from "./study.js";
