// What each key does in the editor, while painting and while playing.

import { pieceSymbols } from "./palette.js";
import { turnMirror } from "./toolbox.js";
import { TOOLS } from "./tools.js";

/**
 * @import { Hand } from "./editor.js"
 * @import { Tool } from "./tools.js"
 */

/** @type {(hand: Hand) => Record<string, () => unknown>} */
export function editorKeys(hand) {
  const [config, { width, height }, table, cell] = [
    hand.config(),
    hand.drawing(),
    hand.table,
    hand.cursor(),
  ];
  /** @type {(across: number, down: number) => () => void} */
  const step = (across, down) => () =>
    hand.point(
      cell === undefined
        ? 0
        : ((Math.floor(cell / width) + down + height) % height) * width +
            (((cell % width) + across + width) % width),
    );
  const watch = (/** @type {boolean} */ wins) => () => {
    hand.setPlaying(true);
    table.watch(wins);
  };
  const always = {
    P: () => hand.setPlaying(!hand.isPlaying()),
    T: () => hand.tune(),
    W: watch(true),
    L: watch(false),
    "[": () => hand.turn(-1),
    "]": () => hand.turn(1),
    "+": () => hand.setMoves(config.moves + 1),
    "=": () => hand.setMoves(config.moves + 1),
    "-": () => hand.setMoves(config.moves - 1),
    ArrowLeft: step(-1, 0),
    ArrowRight: step(1, 0),
    ArrowUp: step(0, -1),
    ArrowDown: step(0, 1),
  };
  if (hand.isPlaying()) {
    /** @type {Record<string, () => unknown>} */
    const watching = table.replay.hasAttribute("live")
      ? {}
      : {
          ArrowLeft: () => table.replay.jump(table.replay.at - 1),
          ArrowRight: () => table.replay.step(),
          " ": () => table.replay.run(),
        };
    return {
      ...always,
      H: () => table.hint(),
      S: () => table.deal(0),
      N: () => table.deal(1),
      Enter: () => cell !== undefined && table.touch(cell),
      Escape: () => hand.setPlaying(false),
      ...watching,
    };
  }
  const tools = Object.entries(TOOLS).map(([tool, [, key]]) => [
    key,
    () => hand.take({ tool: /** @type {Tool} */ (tool) }),
  ]);
  const pieces = pieceSymbols(config, hand.kinds())
    .slice(0, 9)
    .map((symbol, at) => [`${at + 1}`, () => hand.choose(symbol)]);
  const at = (/** @type {Tool} */ tool) => () =>
    cell !== undefined && hand.stroke(config, tool, [cell]);
  return {
    ...always,
    ...Object.fromEntries([...tools, ...pieces]),
    M: () => turnMirror(hand),
    H: () => hand.switchHeat(),
    Enter: at(hand.pen.tool),
    Delete: at("eraser"),
  };
}
