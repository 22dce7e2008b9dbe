import { run } from "permille";

const game = { match3: { moves: 25, goals: [{ score: 1500 }] } };
const answer = await run({ version: 2, kind: "simulate", game, trials: 10_000 });
console.log(answer.result.passPermille, Object.keys(answer.charts));
