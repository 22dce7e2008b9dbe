import { SAFE, exact, text, whole } from "./arguments.js";
import type { Stream } from "./generators.js";
import { native } from "./load.js";
import type * as glue from "./native/permille.js";

/** Whose reading of the notation to follow. */
export type Dialect = "default" | "roll20" | "foundry";

/** An exact fraction in lowest terms, as results write it: `"553/40"`, or `"7"`. */
export type Fraction = string;

const outcome = (value: number): bigint => BigInt(whole("outcome", value, -SAFE, SAFE));

/** A checked dice expression, in which each die explodes at most `depth` times. */
export class Dice {
  readonly #inner: glue.Dice;

  constructor(expression: string, dialect: Dialect = "default", depth?: number) {
    this.#inner = new (native().Dice)(
      text("expression", expression),
      text("dialect", dialect),
      depth === undefined ? undefined : whole("depth", depth),
    );
  }

  /** Rolls it. */
  roll(stream: Stream): number {
    return exact(this.#inner.roll(stream.inner));
  }

  /** The exact distribution. It is refused if it would take more than some seconds. */
  distribution(): Distribution {
    return new Distribution(this.#inner.distribution());
  }

  toString(): string {
    return this.#inner.text();
  }
}

/** Whole-number outcomes, each with its exact chance. */
export class Distribution {
  readonly #inner: glue.Distribution;

  /** @internal */
  constructor(inner: glue.Distribution) {
    this.#inner = inner;
  }

  /** The least outcome. */
  get min(): number {
    return exact(this.#inner.min());
  }

  /** The greatest outcome. */
  get max(): number {
    return exact(this.#inner.max());
  }

  get mean(): Fraction {
    return this.#inner.mean();
  }

  get variance(): Fraction {
    return this.#inner.variance();
  }

  /** The chance of exactly this outcome. */
  chance(value: number): Fraction {
    return this.#inner.chance(outcome(value));
  }

  /** The chance of this outcome or a greater one. */
  atLeast(value: number): Fraction {
    return this.#inner.at_least(outcome(value));
  }

  /** The chance that this outcome is above an independent one. */
  beats(other: Distribution): Fraction {
    return this.#inner.beats(other.#inner);
  }

  /** The least outcome that at least `permille` in 1,000 do not pass: 500 gives the median. */
  percentile(permille: number): number {
    return exact(this.#inner.percentile(whole("permille", permille, 0, 1000)));
  }

  /** Each possible outcome, rising, with its chance as a float. */
  chances(): Map<number, number> {
    const pairs = JSON.parse(this.#inner.chances()) as [number, number][];
    return new Map(pairs.map(([value, chance]) => [exact(BigInt(value)), chance]));
  }
}
