// An episode's targets and measured rates, level by level. A target can be dragged.

import { shape } from "./board/sprites.js";
import { div } from "./dom.js";
import { verdictOf } from "./figures.js";

/**
 * @import { Reading } from "./figures.js"
 * @import { Level, Study } from "./study.js"
 */

const [HEIGHT, TOP, BOTTOM, LEFT, RIGHT] = [176, 12, 22, 56, 14];
/** The most levels that fit side by side, with room to grasp each. A longer episode shows those round the ones in view. */
const MAX_SHOWN = 80;
const SNAP = 5;

/** @type {(rate: number) => number} */
const heightOf = (rate) => TOP + ((1000 - rate) / 1000) * (HEIGHT - TOP - BOTTOM);

export class Curve {
  #svg = shape("svg", {
    height: HEIGHT,
    role: "img",
    "aria-label": "Each level's target and its measured pass rate",
  });
  root = div("curve", this.#svg);
  #first = 0;
  #pitch = 1;
  /** @type {{ id: number, gesture: string } | undefined} */
  #dragged;
  #study;

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
    const svg = this.#svg;
    svg.onpointerdown = (event) => {
      const { x, y } = svg.getBoundingClientRect();
      const level =
        study.state.levels[this.#first + Math.floor((event.clientX - x - LEFT) / this.#pitch)];
      // A click far from a target is not meant for it. A level that has none gets one there.
      if (
        !level ||
        event.clientX < x + LEFT ||
        (level.target !== null && Math.abs(event.clientY - y - heightOf(level.target)) > 14)
      )
        return;
      this.#dragged = { id: level.id, gesture: crypto.randomUUID() };
      svg.setPointerCapture(event.pointerId);
    };
    svg.onpointermove = ({ clientY }) => {
      const level = study.state.levels.find(({ id }) => id === this.#dragged?.id);
      const rate =
        1000 - ((clientY - svg.getBoundingClientRect().y - TOP) / (HEIGHT - TOP - BOTTOM)) * 1000;
      const target = Math.min(Math.max(SNAP * Math.round(rate / SNAP), SNAP), 1000 - SNAP);
      if (level)
        study.editLevel(
          level.id,
          { target, tolerance: level.tolerance ?? 20 },
          this.#dragged?.gesture,
        );
    };
    svg.onpointerup = svg.onpointercancel = () => {
      this.#dragged = undefined;
      svg.querySelector(".dragged")?.remove();
    };
  }

  /**
   * It stays where it is while it has the levels in view, and is then drawn only if it is stale.
   * @type {(inView: [number, number], reading: (level: Level) => Reading | undefined, isStale: boolean) => void}
   */
  draw([from, to], reading, isStale) {
    const all = this.#study.state.levels;
    const holds = from >= this.#first && Math.min(to, all.length) <= this.#first + MAX_SHOWN;
    const wanted = holds ? this.#first : Math.round((from + to - MAX_SHOWN) / 2);
    const first = Math.max(0, Math.min(wanted, all.length - MAX_SHOWN));
    if (!isStale && first === this.#first) return;
    this.#first = first;
    const width = this.root.clientWidth;
    const levels = all.slice(this.#first, this.#first + MAX_SHOWN);
    this.#pitch = Math.max(width - LEFT - RIGHT, 1) / levels.length;
    const across = (/** @type {number} */ at) => LEFT + (at + 0.5) * this.#pitch;
    const grid = [0, 250, 500, 750, 1000].flatMap((rate) => [
      shape("path", { d: `M${LEFT} ${heightOf(rate)}H${width - RIGHT}`, class: "grid" }),
      shape("text", { x: LEFT - 6, y: heightOf(rate) + 4, "text-anchor": "end" }, `${rate}‰`),
    ]);
    const every = [1, 2, 5, 10].find((step) => step * this.#pitch > 30) ?? 20;
    const aimed = levels.flatMap(({ target }, at) =>
      target === null ? [] : [`${across(at)} ${heightOf(target)}`],
    );
    const marks = levels.flatMap((level, at) => {
      const [x, number, { target, tolerance }, known] = [
        across(at),
        this.#first + at + 1,
        level,
        reading(level),
      ];
      const parts =
        number % every
          ? []
          : [shape("text", { x, y: HEIGHT - 5, "text-anchor": "middle" }, `${number}`)];
      if (target !== null) {
        const [half, tall] = [
          Math.min(this.#pitch * 0.36, 14),
          Math.max(heightOf(0) - heightOf(2 * (tolerance ?? 0)), 8),
        ];
        parts.push(
          shape(
            "rect",
            {
              x: x - half,
              y: heightOf(target) - tall / 2,
              width: 2 * half,
              height: tall,
              rx: 3,
              class: "target",
            },
            shape("title", {}, `Level ${number}: drag its target of ${target}‰`),
          ),
        );
        if (level.id === this.#dragged?.id)
          parts.push(
            shape(
              "text",
              { x: x + half + 4, y: heightOf(target) + 4, class: "dragged" },
              `${target}‰`,
            ),
          );
      }
      if (!known?.figures) return parts;
      const [{ passPermille, lowPermille, highPermille }, [tone]] = [
        known.figures,
        verdictOf(level, known),
      ];
      const whisker = shape("path", {
        d: `M${x} ${heightOf(lowPermille)}V${heightOf(highPermille)}`,
      });
      return [
        ...parts,
        shape(
          "g",
          { class: `measured ${tone}` },
          whisker,
          shape("circle", { cx: x, cy: heightOf(passPermille), r: 3.2 }),
        ),
      ];
    });
    this.#svg.replaceChildren(
      ...grid,
      shape("path", { d: aimed.length ? `M${aimed.join("L")}` : "", class: "aim-line" }),
      ...marks,
    );
  }
}
