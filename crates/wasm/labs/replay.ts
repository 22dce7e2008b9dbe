// One trial of match-3 or Flood, a move at a time.

import { Flood, Match3, init } from "../dist/index.js";
import type { BoardEvent, Cell, Deal, Outcome, Piece, Spot } from "../dist/index.js";
import { button, element, statusLine, studyText } from "./page.js";

/** The charts' colours, which colour-blind readers can tell apart, each with its ink. */
const FILLS = "0072b2 d55e00 009e73 cc79a7 e69f00 56b4e9 f0e442 5b3f9e".split(" ");
const DARK = new Set([0, 1, 2, 7]);
const MARKS = { plain: "", row: "↔", column: "↕", bomb: "✱", homing: "◇" };

interface Tile {
  text: string;
  color?: number;
  classes: string[];
  /** The characters of the pieces under and over it. */
  covers?: string;
}

interface Frame {
  rows: Tile[][];
  caption: string;
}

const cellName = ({ column, row }: Cell): string => String.fromCharCode(97 + column) + (row + 1);
const count = (events: BoardEvent[], kind: BoardEvent["kind"]): number =>
  events.filter((event) => event.kind === kind).length;
const ending = (outcome: Outcome | null): string => (outcome === "win" ? "Won." : "Lost.");

function face(piece: Piece): { text: string; color?: number } {
  if ("color" in piece) return { text: piece.color + MARKS[piece.kind], color: piece.color };
  if (piece.kind === "colorless") return { text: MARKS[piece.special] };
  return { text: piece.kind === "custom" ? "" : "★" };
}

function spotTile({ ground, tile, pieces, exit }: Spot): Tile {
  if (ground !== "cell") return { text: "", classes: [`lab-${ground}`] };
  const inPlace = pieces.find(({ layer }) => layer === "tile");
  const covers = pieces.filter((piece) => piece !== inPlace).map(({ symbol }) => symbol);
  const marks = [...pieces.map(({ layer }) => layer), ...(exit ? ["exit"] : [])];
  const shown = inPlace || !tile ? { text: inPlace?.symbol ?? "" } : face(tile);
  return { ...shown, classes: marks.map((name) => `lab-${name}`), covers: covers.join("") };
}

/** What each character on the board stands for. */
function legend(spots: Spot[][]): string {
  const pieces = spots.flat().flatMap((spot) => spot.pieces);
  const entries = new Set(pieces.map(({ symbol, name }) => `${symbol} ${name}`));
  return entries.size ? ` Pieces: ${[...entries].sort().join(", ")}.` : "";
}

function* match3Frames(config: object, deal: Deal, bot: "greedy" | "skilled"): Generator<Frame> {
  const game = new Match3(config, deal);
  for (let last = ""; ;) {
    const [state, swap] = [game.state(), game[bot]()];
    const rows = state.spots.map((spots) => spots.map(spotTile));
    for (const { column, row } of swap ?? []) rows[row]?.[column]?.classes.push("lab-next");
    const [from, to] = swap?.map(cellName) ?? [];
    const move = from === to ? `tap ${from}` : `swap ${from} and ${to}`;
    const next = swap ? `Next: ${move}.` : ending(state.outcome);
    const goals = `goals left ${state.goalsLeft.join(", ")}`;
    const key = legend(state.spots);
    yield { rows, caption: `${last}Score ${state.score}, ${goals}.${key} ${next}` };
    if (!swap) return;
    last = `Cleared ${count(game.apply(swap), "cleared")}. `;
  }
}

function* floodFrames(config: object, deal: Deal): Generator<Frame> {
  const game = new Flood(config, deal);
  for (let last = ""; ;) {
    const [state, choice] = [game.state(), game.greedy()];
    const rows = state.rows.map((cells) =>
      cells.map(({ color, flooded }) => ({ text: flooded ? "•" : `${color}`, color, classes: [] })),
    );
    const next = choice === null ? ending(state.outcome) : `Next: colour ${choice}.`;
    yield { rows, caption: `${last}Moves left ${state.movesLeft}. ${next}` };
    if (choice === null) return;
    last = `Gained ${count(game.apply(choice), "joined")}. `;
  }
}

function draw({ text, color, classes, covers }: Tile): HTMLElement {
  const tile = element("span", { className: classes.join(" ") }, text);
  if (covers) tile.dataset["covers"] = covers;
  if (color !== undefined) {
    tile.style.backgroundColor = `#${FILLS[color % FILLS.length]}`;
    tile.style.color = DARK.has(color % FILLS.length) ? "#fff" : "#24292f";
  }
  return tile;
}

export async function replayLab(lab: HTMLElement): Promise<void> {
  const name = lab.dataset["replay"] ?? "";
  const [text] = await Promise.all([studyText(name), init()]);
  const { seed, game, players } = JSON.parse(text) as {
    seed?: number;
    players?: { bot: string }[];
    game: { match3?: object; flood?: object };
  };
  const config = game.match3 ?? game.flood;
  if (!config) throw new Error(`${name}.json plays neither match-3 nor Flood`);
  const bot = players?.some((player) => player.bot === "skilled") ? "skilled" : "greedy";

  const board = element("div", { className: "lab-board", role: "img" });
  const step = element("input", { type: "range", min: "0", ariaLabel: "Move" });
  const [title, status, shown] = [element("p"), statusLine(), element("span")];
  let [trial, frames] = [-1, [] as Frame[]];
  const go = (move: number): void => {
    const frame = frames[move];
    if (!frame) return;
    step.value = `${move}`;
    shown.textContent = `${move}/${frames.length - 1}`;
    status.textContent = frame.caption;
    board.style.setProperty("--columns", `${frame.rows[0]?.length}`);
    board.ariaLabel = frame.rows.map((row) => row.map((tile) => tile.text).join(" ")).join("; ");
    board.replaceChildren(...frame.rows.flat().map(draw));
  };
  const deal = (): void => {
    trial += 1;
    const luck = { seed: seed ?? 0, trial };
    frames = [...(game.match3 ? match3Frames(config, luck, bot) : floodFrames(config, luck))];
    title.textContent = `The ${bot} bot plays trial ${trial} of ${name}.json.`;
    step.max = `${frames.length - 1}`;
    go(0);
  };
  step.oninput = () => go(step.valueAsNumber);
  deal();

  lab.append(
    title,
    board,
    element("label", { className: "lab-slider" }, "Move", step, shown),
    element(
      "div",
      { className: "lab-row" },
      button("Back", () => go(step.valueAsNumber - 1)),
      button("Step", () => go(step.valueAsNumber + 1)),
      button("Next trial", deal),
    ),
    status,
  );
}
