// A study's game a move at a time, on the board component that reports and the studio have.

import { run } from "../dist/index.js";
import { button, element, messageOf, statusLine, studyText } from "./page.js";

interface Keys {
  version: number;
  seed?: number;
  players?: object[];
  game: { flood?: { boardNumber?: number } };
}

export async function replayLab(lab: HTMLElement): Promise<void> {
  const name = lab.dataset["replay"] ?? "";
  const component = new URL("../board/replay.js", import.meta.url).href;
  const [text] = await Promise.all([studyText(name), import(component)]);
  const { version, seed, players, game } = JSON.parse(text) as Keys;
  const replay = document.createElement("permille-replay") as HTMLElement & {
    load(film: unknown): void;
  };
  const title = statusLine();
  let trial = -1;
  const deal = async (): Promise<void> => {
    trial += 1;
    // A numbered board would be the same in every trial.
    if (game.flood?.boardNumber !== undefined) game.flood.boardNumber = trial;
    const keys = { trials: 1, firstTrial: trial, replay: trial, diagnose: false };
    const { files } = await run({ version, kind: "simulate", seed, players, game, ...keys });
    replay.load(JSON.parse(new TextDecoder().decode(files["replay.json"])));
    title.textContent = `One of the players of ${name}.json plays trial ${trial}.`;
  };
  await deal();
  const next = (): void =>
    void deal().catch((error: unknown) => (title.textContent = messageOf(error)));
  lab.append(title, replay, element("div", { className: "lab-row" }, button("Next trial", next)));
}
