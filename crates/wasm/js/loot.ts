import { json, text } from "./arguments.js";
import type { Stream } from "./generators.js";
import { native } from "./load.js";
import type * as glue from "./native/permille.js";

export interface Drop {
  item: string;
  amount: number;
}

/** No prize, a prize other than the featured one, or the featured one. */
export type Pull = "nothing" | "other" | "featured";

export interface PityState {
  pulls: number;
  /** The featured prizes won. */
  copies: number;
  /** The free copies that so many pulls have earned. */
  sparks: number;
  /** The pulls since a prize, or since the box was filled. */
  failures: number;
  /** The prizes since a featured one, or the wanted items drawn from this box. */
  misses: number;
}

/** Loot tables. `tables` is what a study has under that key, and an opening is of the first. */
export class Loot {
  readonly #inner: glue.Loot;

  constructor(tables: object[]) {
    this.#inner = new (native().Loot)(json("tables", tables));
  }

  /** Each item's name. */
  items(): string[] {
    return this.#inner.items();
  }

  /** What drops, in the order drawn. */
  open(stream: Stream): Drop[] {
    return JSON.parse(this.#inner.open(stream.inner)) as Drop[];
  }
}

/** The rules of a banner. `config` is what a study has under `game.banner`. */
export class Banner {
  /** @internal */
  readonly inner: glue.Banner;

  constructor(config: object) {
    this.inner = new (native().Banner)(json("config", config));
  }
}

/** One player on one banner. */
export class Pity {
  readonly #inner: glue.Pity;

  constructor(banner: Banner) {
    this.#inner = new (native().Pity)(banner.inner);
  }

  /** The player as they were saved. */
  static load(banner: Banner, save: string): Pity {
    const pity = new Pity(banner);
    pity.#inner.load(banner.inner, text("save", save));
    return pity;
  }

  /** The counters as versioned JSON. */
  save(): string {
    return this.#inner.save();
  }

  /** A copy of the counters. */
  state(): PityState {
    return JSON.parse(this.#inner.state()) as PityState;
  }

  /** Pulls once. */
  pull(stream: Stream): Pull {
    return JSON.parse(this.#inner.pull(stream.inner)) as Pull;
  }
}
