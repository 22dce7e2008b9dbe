// Turns what a mouse, a pen or a finger does on the board into strokes.

import { extended, topSymbol } from "./tools.js";

/**
 * @import { Hand } from "./editor.js"
 * @import { Config } from "./study.js"
 * @import { Tool } from "./tools.js"
 */

/** @type {(hand: Hand) => void} */
export function followPointer(hand) {
  const { board } = hand;
  /** @type {{ config: Config, made: Config, tool: Tool, trail: number[], name: string } | undefined} */
  let gesture;
  /** @type {(event: PointerEvent) => void} */
  const follow = (event) => {
    const cell = board.cellAt(event);
    hand.point(cell);
    if (!gesture || cell === undefined || cell === gesture.trail.at(-1)) return;
    // A stroke is made again on the level as it began, so it begins anew if anything else has changed that.
    if (gesture.made !== hand.config()) {
      const trail = gesture.trail.slice(
        gesture.tool === "brush" || gesture.tool === "eraser" ? -1 : 0,
      );
      gesture = { ...gesture, config: hand.config(), trail, name: crypto.randomUUID() };
    }
    gesture.trail = extended(gesture.trail, cell, hand.drawing().width);
    hand.stroke(gesture.config, gesture.tool, gesture.trail, gesture.name);
    gesture.made = hand.config();
  };
  board.onpointerdown = (event) => {
    const cell = board.cellAt(event);
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    if (event.altKey && cell !== undefined)
      return hand.choose(topSymbol(hand.drawing(), cell, hand.pen.hidden));
    gesture = {
      config: hand.config(),
      made: hand.config(),
      tool: event.button === 2 ? "eraser" : hand.pen.tool,
      trail: [],
      name: crypto.randomUUID(),
    };
    board.setPointerCapture(event.pointerId);
    follow(event);
  };
  board.onpointermove = follow;
  board.onpointerup = board.onpointercancel = () => (gesture = undefined);
  board.onpointerleave = () => hand.point(undefined);
  board.oncontextmenu = (event) => event.preventDefault();
}
