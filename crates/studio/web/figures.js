// What is known of a level's pass rate, and the panel that shows it.

import { Lost } from "./api.js";
import {
  button,
  checkbox,
  counted,
  div,
  element,
  numberBox,
  problemBox,
  section,
  span,
} from "./dom.js";
import { goalSwatch } from "./board/sprites.js";

/**
 * @import { Kind } from "./board/sprites.js"
 * @import { Level } from "./study.js"
 *
 * @typedef {object} Figures
 * @property {number} trials
 * @property {number} passPermille
 * @property {number} lowPermille
 * @property {number} highPermille
 * @property {number} [unfinished]
 * @property {"hit" | "miss" | "undecided" | null} verdict
 * @property {string[]} players
 * @property {{ attempts: number, passPermille: number }[]} byPlayer
 * @property {number[]} passWithFewerMovesPermille
 * @property {Diagnosis} [diagnosis]
 *
 * @typedef {object} Diagnosis
 * @property {number} lossesExamined
 * @property {{ name: string, unmetPermille: number, meanLeft: number | null }[]} goals
 * @property {{ name: string, sharePermille: number }[]} [earlyLosses]
 * @property {number} closeLossesPermille
 * @property {number[]} [passWithMoreMovesPermille]
 * @property {number[][]} [leftoversPermille]
 *
 * @typedef {{ figures: Figures | null, problem: Error | null, isDone: boolean }} Reading
 */

/** How a level stands against its target: a class for its colour, and words. @type {(level: Level, reading?: Reading) => [string, string]} */
export function verdictOf({ target }, reading) {
  const figures = reading?.figures;
  if (reading?.problem instanceof Lost) return ["pending", "Not measured"];
  if (reading?.problem) return ["miss", "Invalid"];
  if (!figures || !reading.isDone) return ["pending", "Measuring…"];
  if (figures.unfinished) return ["undecided", "Games were cut short"];
  if (target === null) return ["pending", "No target"];
  if (figures.verdict === "miss")
    return ["miss", figures.passPermille > target ? "Too easy" : "Too hard"];
  return figures.verdict === "hit" ? ["hit", "On target"] : ["undecided", "At the edge"];
}

/** A stretch of a scale from 0 to 1000‰. @type {(className: string, from: number, to: number) => HTMLElement} */
function stretch(className, from, to) {
  const made = span(className);
  made.style.left = `${Math.max(from, 0) / 10}%`;
  made.style.width = `${(Math.min(to, 1000) - Math.max(from, 0)) / 10}%`;
  return made;
}

/** The headline: the rate with its interval, against the target. @type {(level: Level, reading: Reading) => (Node | string)[]} */
export function rate(level, reading) {
  const [{ figures, problem }, { target, tolerance }, [tone, words]] = [
    reading,
    level,
    verdictOf(level, reading),
  ];
  const band =
    target === null ? "" : stretch("band", target - (tolerance ?? 0), target + (tolerance ?? 0));
  return [
    div(
      "headline",
      element("output", { ariaLabel: "Pass rate" }, figures ? `${figures.passPermille}‰` : "–"),
      span(`verdict ${tone}`, words),
    ),
    div(
      "gauge",
      band,
      figures ? stretch(`interval ${tone}`, figures.lowPermille, figures.highPermille) : "",
    ),
    div("scale", span("", "0, hard"), span("", "easy, 1000")),
    problem
      ? problemBox(problem, false)
      : element(
          "p",
          { className: "muted interval-text" },
          figures
            ? `95% interval: ${figures.lowPermille} to ${figures.highPermille} in ${counted(figures.trials, "game")}`
            : "",
        ),
  ];
}

/** @type {(level: Level, change: (changes: Partial<Level>) => void, tune: () => unknown) => (Node | string)[]} */
export function aim({ target, tolerance, hasOwnTarget }, change, tune) {
  const setTarget = (/** @type {number | null} */ value) =>
    change({ target: value, tolerance: value === null ? null : (tolerance ?? 20) });
  return [
    span("", "Target"),
    numberBox("Target", target, [0, 1000], setTarget, {
      step: "any",
      ...((hasOwnTarget || target === null) && { placeholder: "none" }),
    }),
    "±",
    numberBox("Tolerance", tolerance, [1, 500], (value) => change({ tolerance: value }), {
      step: "any",
      disabled: target === null,
    }),
    "‰",
    span("gap"),
    button("Tune", tune, { className: "primary", title: "Find ways to reach the target (T)" }),
  ];
}

/** @type {(name: (Node | string)[], share: number | null, text: string, className?: string) => HTMLElement} */
const barRow = (name, share, text, className = "") =>
  div(
    "bar-row",
    element(
      "span",
      {
        className: "name",
        title: name.map((part) => (typeof part === "string" ? part : part.textContent)).join(""),
      },
      ...name,
    ),
    div(`bar ${className}`, stretch("", 0, share ?? 0)),
    span("figure", text),
  );

/** How far the wider side of Wilson's 95% interval reaches from a rate, in permille. @type {(permille: number, attempts: number) => number} */
export function margin(permille, attempts) {
  const [share, pull] = [permille / 1000, 1.96 ** 2 / attempts];
  const half = Math.sqrt(pull * (share * (1 - share) + pull / 4));
  return Math.ceil((1000 * (half + pull * Math.abs(0.5 - share))) / (1 + pull));
}

/** @type {(figures: Figures) => HTMLElement[]} */
const playerRows = ({ players, byPlayer }) =>
  byPlayer.map(({ attempts, passPermille }, at) =>
    barRow(
      [players[at] ?? ""],
      passPermille,
      attempts ? `${passPermille} ± ${margin(passPermille, attempts)}` : "–",
    ),
  );

/** @type {(level: Level, figures: Figures, setMoves: (moves: number) => void) => HTMLElement} */
function movesChart(
  { config, target, tolerance },
  { passPermille, passWithFewerMovesPermille: fewer, diagnosis },
  setMoves,
) {
  const rates = [
    ...fewer.toReversed(),
    passPermille,
    ...(diagnosis?.passWithMoreMovesPermille ?? []),
  ];
  const columns = rates.map((own, at) => {
    const [more, column] = [at - fewer.length, span("column")];
    column.style.height = `${Math.max(own, 10) / 22}px`;
    const isOnTarget = target !== null && Math.abs(own - target) <= (tolerance ?? 0);
    const title = `${counted(config.moves + more, "move")}: about ${own}‰${more ? `, which is ${Math.abs(own - passPermille)} ${more > 0 ? "more" : "less"}` : ""}`;
    return button(
      [span("figure", `${own}`), column, `${config.moves + more}`],
      () => setMoves(config.moves + more),
      {
        className: `quiet ${more ? "" : "now"} ${isOnTarget ? "on-target" : ""}`,
        title,
        ariaLabel: title,
      },
    );
  });
  return div("moves-chart", ...columns);
}

/**
 * What lies behind the rate. `crowd` is for a study of one player, who says nothing of weaker and stronger ones.
 * @type {(level: Level, kinds: Kind[], figures: Figures, crowd: Figures | null, setMoves: (moves: number) => void) => (Node | string)[]}
 */
export function details(level, kinds, figures, crowd, setMoves) {
  const { diagnosis } = figures;
  const { goals = [], earlyLosses = [] } = diagnosis ?? {};
  const percent = (/** @type {number} */ share) => `${Math.round(share / 10)}%`;
  const causes = [
    ...earlyLosses.map(({ name, sharePermille }) =>
      barRow(
        [goalSwatch(name, kinds), `${name} ends it`],
        sharePermille,
        percent(sharePermille),
        "bad",
      ),
    ),
    ...goals.map(({ name, unmetPermille, meanLeft }) =>
      barRow(
        [
          goalSwatch(name, kinds),
          name,
          span("muted", meanLeft ? ` · ${meanLeft.toFixed(meanLeft < 10 ? 1 : 0)} left` : ""),
        ],
        unmetPermille,
        percent(unmetPermille),
        "bad",
      ),
    ),
  ];
  const close = diagnosis
    ? `Three more moves would win ${percent(diagnosis.closeLossesPermille)} of the ${diagnosis.lossesExamined.toLocaleString("en")} losses that were examined.`
    : figures.passPermille === 1000
      ? "No game was lost."
      : "None of the games that were examined was lost.";
  return [
    section("With fewer or more moves, ‰", movesChart(level, figures, setMoves)),
    section(
      "Weaker and stronger players, ‰",
      ...playerRows(figures),
      crowd ? element("p", { className: "muted" }, "The usual crowd would pass:") : "",
      ...(crowd ? playerRows(crowd) : []),
    ),
    section("What is unmet in a loss", ...causes, element("p", { className: "muted" }, close)),
  ];
}

export const HEAT_KEY =
  "Red is the per cent of losses that leave a piece there, be it a goal or not.";

/** @type {(isOn: boolean, change: (isOn: boolean) => void) => HTMLElement} */
export function heatSwitch(isOn, change) {
  const box = checkbox("Heat map", isOn, change);
  box.title = `${HEAT_KEY} (H)`;
  return box;
}
