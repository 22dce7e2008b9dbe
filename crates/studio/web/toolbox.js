// The panel beside the board: the tools, the pieces and the layers.

import { button, checkbox, div, icon, iconButton, section } from "./dom.js";
import { heatSwitch } from "./figures.js";
import { showsHeat } from "./gauge.js";
import { MIRRORS, TOOLS } from "./tools.js";

/**
 * @import { Layer } from "./drawing.js"
 * @import { Hand } from "./editor.js"
 * @import { Tool } from "./tools.js"
 */

/** @type {[Layer, string][]} */
const LAYERS = [
  ["over", "Over"],
  ["tile", "Tiles"],
  ["under", "Under"],
  ["flow", "Flow"],
];

/** @type {(hand: Hand) => void} */
export const turnMirror = (hand) => hand.take({ mirror: (hand.pen.mirror + 1) % MIRRORS.length });

/** @type {(hand: Hand, pieces: HTMLElement[]) => HTMLElement[]} */
export function toolbox(hand, pieces) {
  const tools = Object.entries(TOOLS).map(([tool, [name, key]]) =>
    iconButton(
      /** @type {Tool} */ (tool),
      `${name} (${key})`,
      () => hand.take({ tool: /** @type {Tool} */ (tool) }),
      { className: "well", ariaPressed: `${tool === hand.pen.tool}` },
    ),
  );
  const mirror = button(
    [icon("mirror"), `Mirror: ${MIRRORS[hand.pen.mirror]}`],
    () => turnMirror(hand),
    {
      className: "mirror",
      name: "Mirror",
      title: "Mirror each stroke (M)",
      ariaPressed: `${hand.pen.mirror > 0}`,
    },
  );
  const layers = LAYERS.map(([layer, name]) =>
    checkbox(name, !hand.pen.hidden.has(layer), (isShown) =>
      hand.take({
        hidden: new Set(
          LAYERS.map(([own]) => own).filter((own) =>
            own === layer ? !isShown : hand.pen.hidden.has(own),
          ),
        ),
      }),
    ),
  );
  return [
    section("Tools", div("wells", ...tools), mirror),
    ...pieces,
    section(
      "Layers",
      div(
        "layers",
        ...layers,
        heatSwitch(showsHeat, () => hand.switchHeat()),
      ),
    ),
  ];
}
