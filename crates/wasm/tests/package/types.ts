// Compiled against the installed package, never run.
import { Bank, Dice, Match3, PermilleError, Session, Stream, run } from "permille";

const answer = await run<{ passPermille: number }>({}, { progress: ({ done }) => done + 1 });
export const rate: number = answer.result.passPermille;
export const roll: number = new Dice("d6", "roll20").roll(new Stream(1n));
export const line: number | null = new PermilleError("").line;
export const clue = new Session(new Bank("englishClues"), { difficulty: "easy" }).state()
  .entries[0];

const game = new Match3({}, { seed: 1 });
export const points = game.apply(game.actions()[0]).map((e) => e.kind === "scored" && e.points);
// @ts-expect-error A swap is two cells.
game.apply(3);
