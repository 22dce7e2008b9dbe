/** Why something was refused. */
export type ErrorKind =
  | "invalid"
  | "gameOver"
  | "noMatch"
  | "cannotMove"
  | "cannotAfford"
  | "notOwned"
  | "notForSale"
  | "alreadyOwned"
  | "locked"
  | "notReady"
  | "full"
  | "notAllowed"
  | "saveDamaged"
  | "saveNewer"
  | "saveOtherRules"
  | "cancelled"
  | "failed";

/** Something wrong with a study, a config, an expression or a move, and where. */
export class PermilleError extends Error {
  override readonly name = "PermilleError";
  /** What kind of refusal it is, for code to match on. */
  kind: ErrorKind = "invalid";
  /** What is wrong, without the location and help that `message` also has. */
  reason: string = this.message;
  /** What to do about it. */
  help: string | null = null;
  /** The dotted path to the value; empty for the whole. */
  path = "";
  /** The name of the file, or of whatever else the value came from. */
  file: string | null = null;
  /** The line, from 1, if the value came as text. */
  line: number | null = null;
  /** The column in characters, from 1. */
  column: number | null = null;
}

/** @internal The wasm file makes its errors with this. */
export function errorFromJson(json: string): PermilleError {
  const { text, message, ...place } = JSON.parse(json) as { text: string; message: string };
  return Object.assign(new PermilleError(text), place, { reason: message });
}
