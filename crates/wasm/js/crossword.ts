import { json, text, u64, whole } from "./arguments.js";
import type { Cell } from "./boards.js";
import { native } from "./load.js";
import type * as glue from "./native/permille.js";

/** A built-in list, or lines of a word with an optional frequency and clue. */
export type WordSource = "english" | "englishClues" | "chineseClues" | { list: string[] };

/** How a puzzle answers its solver. */
export interface SessionConfig {
  mode?: "static" | "reactive" | "hints";
  difficulty?: "veryEasy" | "easy" | "normal" | "hard" | "veryHard";
  words?: number;
  size?: number;
  skipPermille?: number;
  hintSeconds?: number;
  easeSeconds?: number;
  easePermille?: number;
  spreadPermille?: number;
}

/** One word in a puzzle, at its first cell. It never moves or changes its number. */
export interface Entry extends Cell {
  number: number;
  direction: "across" | "down";
  answer: string;
  cells: (Cell & { letter: string })[];
  /** The lengths of its words, such as `7` or `3,4`. */
  enumeration: string;
  clue: string | null;
  /** What the solver can see: the letters of solved words, and `?` for the rest. */
  pattern: string;
  solved: boolean;
  /** Whether it came as a hint. */
  hint: boolean;
}

/** The puzzle so far, answers included. */
export interface Puzzle {
  width: number;
  height: number;
  /** In the order added. */
  entries: Entry[];
  adaptive: boolean;
  finished: boolean;
}

/** Something that the game should show. `entry` is a place in `Puzzle.entries`. */
export type CrosswordEvent =
  { kind: "solved" | "added" | "hint"; entry: number } | { kind: "eased" | "finished" };

/** A word list made ready for any number of sessions. `"english"` needs `loadEnglish` first. */
export class Bank {
  /** @internal */
  readonly inner: glue.Bank;

  constructor(words: WordSource) {
    this.inner = new (native().Bank)(json("words", words));
  }
}

const events = (list: string): CrosswordEvent[] => JSON.parse(list) as CrosswordEvent[];

/** A crossword that is built as it is solved. It reads no clock: the game passes in the time. */
export class Session {
  readonly #inner: glue.Session;

  constructor(bank: Bank, rules?: SessionConfig, seed?: number | bigint);
  /** @internal */
  constructor(loaded: glue.Session);
  constructor(from: Bank | glue.Session, rules: SessionConfig = {}, seed: number | bigint = 0) {
    this.#inner =
      from instanceof native().Session
        ? from
        : from.inner.start(json("rules", rules), u64("seed", seed));
  }

  /** Resumes a saved session. The bank may have changed since. */
  static load(bank: Bank, save: string): Session {
    return new Session(bank.inner.load(text("save", save)));
  }

  /** The session as versioned JSON. It holds the answers. */
  save(): string {
    return this.#inner.save();
  }

  /** A copy of the puzzle. */
  state(): Puzzle {
    return JSON.parse(this.#inner.state()) as Puzzle;
  }

  /** Tries an answer. Nothing happens if it is wrong, or the entry is solved or not there. */
  guess(entry: number, guess: string): CrosswordEvent[] {
    return events(this.#inner.guess(whole("entry", entry), text("guess", guess)));
  }

  /** Fills an entry in as if it had been solved. */
  reveal(entry: number): CrosswordEvent[] {
    return events(this.#inner.reveal(whole("entry", entry)));
  }

  /** Lets whole milliseconds pass. Waiting in pieces is the same as waiting at once. */
  wait(millis: number): CrosswordEvent[] {
    return events(this.#inner.wait(whole("millis", millis)));
  }

  /** Says which entry the solver is working on. Otherwise it is the oldest unsolved one. */
  focus(entry: number): void {
    this.#inner.focus(whole("entry", entry));
  }

  /** With adaptation off, words still come as others are solved, but time changes nothing. */
  setAdaptive(adaptive: boolean): void {
    this.#inner.set_adaptive(adaptive);
  }
}
