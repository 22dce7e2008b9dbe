import { text } from "./arguments.js";
import type { Fraction } from "./dice.js";
import { PermilleError } from "./error.js";
import type { Stream } from "./generators.js";
import { native } from "./load.js";
import type * as glue from "./native/permille.js";

/** What a formula gave. */
export interface FormulaValue {
  /** The nearest float. */
  value: number;
  /** The exact value rounded down; null past 2^53. */
  floor: number | null;
  exact: Fraction;
}

/** A designer's formula, whose arithmetic is exact. */
export class Formula<Input extends string = string> {
  readonly #inner: glue.Formula;
  readonly #inputs: Input[];

  constructor(formula: string, inputs: readonly Input[] = []) {
    this.#inputs = inputs.map((name) => text("input", name) as Input);
    this.#inner = new (native().Formula)(text("formula", formula), this.#inputs);
  }

  /** A number is read as the decimal that it is written as, so 0.1 is a tenth. Dice need a stream. */
  evaluate(values: Record<Input, number | bigint | string>, stream?: Stream): FormulaValue {
    const given = this.#inputs.map((name) => {
      if (!Object.hasOwn(values, name)) throw new PermilleError(`${name}: it has no value`);
      return String(values[name]);
    });
    const found = stream ? this.#inner.roll(given, stream.inner) : this.#inner.value(given);
    const [value, floor, exact] = JSON.parse(found) as [number, number | null, Fraction];
    return { value, floor: Number.isSafeInteger(floor) ? floor : null, exact };
  }
}
