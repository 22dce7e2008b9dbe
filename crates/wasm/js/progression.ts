import { SAFE, exact, json, text, u64, whole } from "./arguments.js";
import type { Stream } from "./generators.js";
import { native } from "./load.js";
import type * as glue from "./native/permille.js";

export interface PlayerState {
  resources: { name: string; amount: number }[];
  /** The names of the actions that can be taken now. */
  available: string[];
  /** The time since the start. */
  seconds: number;
  /** Counted from 1. */
  day: number;
  /** The day on which each milestone was first reached. */
  milestones: (number | null)[];
  hasWon: boolean;
}

/** Energy, currencies and rewards. `config` is what a study has under `game.progression`. */
export class Progression {
  /** @internal */
  readonly inner: glue.Progression;

  constructor(config: object) {
    this.inner = new (native().Progression)(json("config", config));
  }

  /** The names of the actions, in order. */
  actions(): string[] {
    return this.inner.actions();
  }
}

/** One player of a progression. Whatever throws changes neither the player nor the stream. */
export class Player {
  readonly #inner: glue.Player;

  constructor(rules: Progression) {
    this.#inner = new (native().Player)(rules.inner);
  }

  /** The player as they were saved. The rules may have been retuned since. */
  static load(rules: Progression, save: string): Player {
    const player = new Player(rules);
    player.#inner.load(rules.inner, text("save", save));
    return player;
  }

  /** The player as versioned JSON. */
  save(): string {
    return this.#inner.save();
  }

  /** A copy of what they have. */
  state(): PlayerState {
    return JSON.parse(this.#inner.state()) as PlayerState;
  }

  /** How much they have of a resource. */
  amount(resource: string): number {
    return exact(this.#inner.amount(text("resource", resource)));
  }

  /** Takes an action, and says whether its `chance` came up. If it cannot be taken, the error's `kind` says why. */
  take(action: string, stream: Stream): boolean {
    return this.#inner.take(text("action", action), stream.inner);
  }

  /** Gives an amount of a resource, or openings of a loot table or a banner. */
  give(prize: string, amount: number, stream: Stream): void {
    const given = BigInt(whole("amount", amount, -SAFE, SAFE));
    this.#inner.give(text("prize", prize), given, stream.inner);
  }

  /** Lets time pass. Resources regain, and rewards that fall due are paid. */
  wait(seconds: number, stream: Stream): void {
    this.#inner.wait(u64("seconds", seconds), stream.inner);
  }
}
