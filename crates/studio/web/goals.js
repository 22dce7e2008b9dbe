// A level's goals: in words, and as rows that can be edited.

import { goalSwatch } from "./board/sprites.js";
import { button, div, iconButton, numberBox, select, span } from "./dom.js";
import { SPECIALS } from "./drawing.js";
import { same } from "./json.js";

/**
 * @import { Drawing } from "./drawing.js"
 * @import { Config } from "./study.js"
 * @typedef {Record<string, any>} Goal
 */

/** What a goal is about, as results name it, and how many it wants: null for all. @type {(goal: Goal) => [string, number | null]} */
export function goalParts({ collect, score, clear, drop, remove, spread, reach }) {
  if (collect) return [`colour ${collect.color}`, collect.count];
  if (score || drop) return [score ? "score" : "items", score ?? drop];
  return [
    clear ?? remove?.piece ?? spread?.piece ?? reach?.counter,
    (remove ?? spread ?? reach)?.count ?? null,
  ];
}

/** @type {(goal: Goal, drawing: Drawing) => string} */
function goalWords(goal, { kinds }) {
  if (kinds.some(({ name, exits, wears }) => name === goal.remove?.piece && exits && !wears))
    return `Bring down ${goal.remove.piece}`;
  const verb = {
    collect: "Collect",
    score: "Reach a",
    clear: "Clear",
    drop: "Bring down",
    remove: "Remove",
    spread: "Spread",
    reach: "Gather",
  }[Object.keys(goal)[0] ?? ""];
  return `${verb} ${goalParts(goal)[0]}`;
}

/** @type {(goal: Goal, count: number | null) => Goal} */
function withCount(goal, count) {
  const [[key = "", own] = []] = Object.entries(goal);
  if (typeof own !== "object") return { [key]: count };
  return {
    [key]: Object.fromEntries(
      Object.entries({ ...own, count }).filter(([, value]) => value !== null),
    ),
  };
}

/** A goal for each kind on the board that can be got rid of or spread. @type {(drawing: Drawing) => Goal[]} */
function goalsForPieces(drawing) {
  const kinds = new Set(
    drawing.things().flatMap(({ symbol }) => drawing.marks.get(symbol)?.kind ?? []),
  );
  return [...kinds].flatMap(({ name: piece, wears, exits, spreads }) => {
    if (spreads)
      return [
        /** @type {Goal} */ ({ spread: { piece, count: Math.floor(drawing.cells.length / 2) } }),
      ];
    return wears || exits ? [{ remove: { piece } }] : [];
  });
}

/** @type {(config: Config, drawing: Drawing) => Goal[]} */
function possibleGoals(config, drawing) {
  const others = drawing.kinds.filter((kind) => kind.wears || kind.exits).map(({ name }) => name);
  const counters = new Set([
    ...Object.keys(config.counters ?? {}),
    ...(drawing.kinds.some(({ name }) => name === "mailbox") ? ["mail"] : []),
  ]);
  return [
    ...goalsForPieces(drawing),
    ...Array.from({ length: config.colors }, (_, color) => ({ collect: { color, count: 30 } })),
    { score: 5000 },
    ...[...counters].map((counter) => ({ reach: { counter, count: 10 } })),
    ...(config.specials ? ["line", ...Object.values(SPECIALS)] : []).map((piece) => ({
      remove: { piece, count: 2 },
    })),
    ...others.map((piece) => ({ remove: { piece, count: 10 } })),
  ].filter(
    (goal, at, all) =>
      all.findIndex((other) => goalWords(other, drawing) === goalWords(goal, drawing)) === at,
  );
}

/** `faulty` is the place of a goal that has an error. @type {(config: Config, drawing: Drawing, faulty: number, change: (goals: Goal[]) => void) => (Node | string)[]} */
export function goalRows(config, drawing, faulty, change) {
  const goals = /** @type {Goal[]} */ (drawing.key("goals") ?? []);
  const plain = (/** @type {Goal} */ goal) => goalParts(goal)[0].toLowerCase().replace(/s$/, "");
  const isNew = (/** @type {Goal} */ goal) => !goals.some((own) => plain(own) === plain(goal));
  const possible = possibleGoals(config, drawing).filter(isNew);
  const options = possible.map(
    (goal, at) => /** @type {[string, string]} */ ([`${at}`, goalWords(goal, drawing)]),
  );
  const rows = goals.map((goal, at) => {
    const [name, count] = goalParts(goal);
    const amount = numberBox(
      `Goal ${at + 1} count`,
      count,
      [1, goal.score ? 1e9 : 1e6],
      (value) => change(goals.with(at, withCount(goal, value))),
      goal.remove ? { placeholder: "all" } : {},
    );
    return div(
      at === faulty ? "goal at-fault" : "goal",
      goalSwatch(name, drawing.kinds),
      select(`Goal ${at + 1}`, [["own", goalWords(goal, drawing)], ...options], "own", (place) =>
        change(goals.with(at, possible[Number(place)] ?? goal)),
      ),
      goal.clear ? "" : amount,
      iconButton("close", `Remove goal ${at + 1}`, () => change(goals.toSpliced(at, 1))),
    );
  });
  const isCovered = goals.some((goal) =>
    ["covers", "obstacles", "all"].some((clear) => same(goal, { clear })),
  );
  const offers = (isCovered ? [] : goalsForPieces(drawing).filter(isNew).slice(0, 2)).map((goal) =>
    button(`+ ${goalWords(goal, drawing)}`, () => change([...goals, goal]), {
      className: "suggestion",
    }),
  );
  return [
    span("label", "Goals"),
    ...rows,
    ...offers,
    select("Add a goal", [["", "Add a goal…"], ...options], "", (place) =>
      change([...goals, ...possible.slice(Number(place), Number(place) + 1)]),
    ),
  ];
}
