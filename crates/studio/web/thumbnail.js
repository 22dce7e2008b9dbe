// A level's board in small, for the contact sheet and for the ways to tune it.

import { PermilleBoard } from "./board/board.js";
import { Drawing } from "./drawing.js";
import { knownPalette, palette } from "./study.js";

/** @type {(config: import("./study.js").Config) => PermilleBoard} */
export function thumbnail(config) {
  const board = new PermilleBoard();
  /** @type {(kinds: import("./board/sprites.js").Kind[]) => void} */
  const draw = (kinds) => board.show(...new Drawing(config, kinds).picture());
  const known = knownPalette(config);
  board.toggleAttribute("plain");
  draw(known ?? []);
  // If its pieces are wrong, the level's own error says so.
  if (!known) palette(config).then(draw, () => undefined);
  return board;
}
