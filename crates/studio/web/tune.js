// Ways to reach a level's target, offered as they are confirmed.

import { Channel } from "./api.js";
import { button, counted, dialog, div, element, problemBox, refill, span } from "./dom.js";
import { Drawing } from "./drawing.js";
import { goalParts } from "./goals.js";
import { same } from "./json.js";
import { thumbnail } from "./thumbnail.js";

/**
 * @import { Config, Level, Study } from "./study.js"
 * @typedef {{ config: Config, measured: import("./figures.js").Figures }} Way
 */

/** @type {(old: Config, config: Config) => number[]} */
function changedCells(old, config) {
  const [before, after] = [new Drawing(old, []), new Drawing(config, [])];
  return before.cells.filter((cell) => !same(before.at(cell).sort(), after.at(cell).sort()));
}

/** Each thing that a way changes, in words. @type {(old: Config, config: Config) => string[]} */
function changes(old, config) {
  /** @type {(own: Config) => [string, number | null][]} */
  const goalsOf = (own) =>
    [own, ...(own.boards ?? [])].flatMap((board) => board.goals.map(goalParts));
  const [was, cells] = [goalsOf(old), changedCells(old, config).length];
  const goals = goalsOf(config).flatMap(([name, count], at) => {
    const before = was[at]?.[0] === name ? was[at] : was.find(([own]) => own === name);
    return before?.[1] === count
      ? []
      : [`${name}: ${before ? `${before[1] ?? "all"} → ` : ""}${count ?? "all"}`];
  });
  const numbers = [
    ["moves", "moves"],
    ["colors", "colours"],
  ].flatMap(([key = "", name]) =>
    old[key] === config[key] ? [] : [`${old[key]} → ${config[key]} ${name}`],
  );
  return [...(cells ? [`${counted(cells, "cell")} changed`] : []), ...numbers, ...goals];
}

/** Why a way that the designer expects is not offered. @type {(count: number, unconfirmed: string[]) => string} */
function shortfall(count, unconfirmed) {
  if (!count)
    return "No way was confirmed. The target may be out of this board's reach, or the tolerance too narrow.";
  return unconfirmed.length
    ? `None was confirmed with ${unconfirmed.join(", or with ")}. A rate near the edge of the tolerance cannot be.`
    : "";
}

/** @type {(study: Study, level: Level) => void} */
export function tune(study, level) {
  /** @type {Channel<{ ways: Way[], trying?: string, unconfirmed?: string[] }>} */
  const channel = new Channel();
  const [list, status] = [div("ways"), div("progress")];
  const box = dialog(
    `Ways to reach ${level.target}‰ ± ${level.tolerance}`,
    [list, status],
    [button("Cancel", () => box.close())],
    "wide",
  );
  const stop = new AbortController();
  // The ways were found for the level as it was.
  study.addEventListener("change", () => box.close(), { signal: stop.signal });
  box.addEventListener("close", () => {
    channel.stop();
    stop.abort();
  });

  /** @type {(way: Way) => HTMLElement} */
  const card = ({ config, measured: { passPermille, lowPermille, highPermille, trials } }) => {
    const board = thumbnail(config, changedCells(level.config, config));
    const words = changes(level.config, config);
    const figures = span(
      "muted",
      `${passPermille}‰ (${lowPermille} to ${highPermille}), confirmed on ${counted(trials, "fresh game")}`,
    );
    const use = () => {
      box.close();
      study.editLevel(level.id, { config });
    };
    return div(
      "way",
      board,
      ...(words.length ? words : ["As it is"]).map((text) => element("b", {}, text)),
      figures,
      button("Use this", use, { className: "primary" }),
    );
  };
  const trying = span("muted");
  status.append(element("progress"), span("", "Searching…"), trying);
  void channel.start(
    { file: study.file, tune: { level: study.request(level) } },
    ({ value, problem, isDone }) => {
      list.append(...(value?.ways ?? []).slice(list.children.length).map(card));
      trying.textContent = value?.trying ? `It is trying ${value.trying}.` : "";
      if (isDone)
        refill(
          status,
          problem
            ? problemBox(problem, false)
            : span("muted", shortfall(list.children.length, value?.unconfirmed ?? [])),
        );
    },
  );
}
