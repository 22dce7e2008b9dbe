// An episode: its curve above its contact sheet. Only the cards in view exist, so its length costs nothing.

import { Channel } from "./api.js";
import { goalSwatch } from "./board/sprites.js";
import { Curve } from "./curve.js";
import {
  ask,
  button,
  checkbox,
  counted,
  dialog,
  div,
  element,
  problemBox,
  progressBar,
  refill,
  sentence,
  span,
  toast,
} from "./dom.js";
import { verdictOf } from "./figures.js";
import { goalParts } from "./goals.js";
import { address } from "./route.js";
import { knownPalette } from "./study.js";
import { Survey } from "./survey.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Config, Level, Study } from "./study.js" */

/** A card's least width and its height, with the gap round it. */
const [CARD_WIDTH, CARD_HEIGHT] = [176, 250];
/** In a long episode, new levels are held to differ from the kept ones this near. Each of those is measured again. */
const NEIGHBOURS = 15;

class Episode {
  #sheet = div("sheet");
  #scroller = div("scroller", this.#sheet);
  #summary = span("muted");
  #actions = div("strip");
  /** @type {Map<number, { level: Level, place: number, card: HTMLElement, result: HTMLElement }>} */
  #cards = new Map();
  /** The ids of the levels that are to be generated anew. @type {Set<number>} */
  #unkept = new Set();
  #columns = 1;
  #isDue = false;
  #study;
  #curve;
  #survey;

  /**
   * @param {Study} study
   * @param {number} place A level to show.
   * @param {AbortSignal} signal
   */
  constructor(study, place, signal) {
    this.#study = study;
    this.#curve = new Curve(study);
    this.#survey = new Survey(
      study,
      () => study.state.levels.slice(...this.#range()),
      () => this.#redraw(),
    );
    this.root = div("episode", this.#curve.root, this.#actions, this.#scroller);
    const update = () => {
      this.#redraw();
      this.#survey.resume();
    };
    let isFirst = true;
    const sizes = new ResizeObserver(() => {
      this.#columns = Math.max(1, Math.floor(this.#sheet.clientWidth / CARD_WIDTH));
      this.#draw();
      if (isFirst)
        this.#scroller.scrollTop = (Math.floor(place / this.#columns) - 0.5) * CARD_HEIGHT;
      isFirst = false;
      update();
    });
    sizes.observe(this.#scroller);
    this.#scroller.onscroll = () => this.#redraw();
    this.#scroller.onscrollend = update;
    study.addEventListener("change", update, { signal });
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      this.#survey.stop();
    });
    this.#drawActions();
  }

  /** The places of the levels in view, and of `spare` rows each side. @type {(spare?: number) => [number, number]} */
  #range(spare = 0) {
    const { scrollTop, clientHeight } = this.#scroller;
    return [
      Math.max(0, Math.floor(scrollTop / CARD_HEIGHT) - spare) * this.#columns,
      (Math.ceil((scrollTop + clientHeight) / CARD_HEIGHT) + spare) * this.#columns,
    ];
  }

  #redraw() {
    if (!this.#isDue) requestAnimationFrame(() => this.#draw());
    this.#isDue = true;
  }

  #draw() {
    const [{ levels }, [first, end], old] = [this.#study.state, this.#range(1), this.#cards];
    this.#isDue = false;
    this.#sheet.style.height = `${Math.ceil(levels.length / this.#columns) * CARD_HEIGHT}px`;
    this.#cards = new Map();
    levels.slice(first, end).forEach((level, at) => {
      const [place, known] = [first + at, old.get(level.id)];
      const entry =
        known?.level === level && known.place === place
          ? known
          : { level, place, ...this.#card(level, place) };
      const [reading, { style }] = [this.#survey.reading(level), entry.card];
      const [tone, words] = verdictOf(level, reading);
      const rate = reading?.figures
        ? `${reading.isDone ? "" : "≈ "}${reading.figures.passPermille}‰`
        : "";
      if (entry.result.textContent !== rate + words)
        entry.result.replaceChildren(element("b", {}, rate), span(`verdict ${tone}`, words));
      entry.result.title = reading?.problem ? sentence(reading.problem.message) : "";
      [style.left, style.top, style.width] = [
        `${(100 * (place % this.#columns)) / this.#columns}%`,
        `${Math.floor(place / this.#columns) * CARD_HEIGHT}px`,
        `${100 / this.#columns}%`,
      ];
      if (entry !== known) this.#sheet.append(entry.card);
      this.#cards.set(level.id, entry);
    });
    old.forEach((entry, id) => this.#cards.get(id) === entry || entry.card.remove());
    this.#curve.draw((first + end) / 2, (level) => this.#survey.reading(level));
    const tally = Map.groupBy(levels, (level) =>
      verdictOf(level, this.#survey.reading(level))[1]
        .toLowerCase()
        .replace("measuring…", "being measured")
        .replace("no target", "with no target"),
    );
    this.#summary.textContent = `${counted(levels.length, "level")} as written: ${[...tally].map(([words, own]) => `${own.length} ${words}`).join(", ")}`;
  }

  /** @type {(level: Level, place: number) => { card: HTMLElement, result: HTMLElement }} */
  #card(level, place) {
    const [{ id, name, config, target }, result] = [level, div("result")];
    const goals = /** @type {Record<string, any>[]} */ (config.goals)
      .map(goalParts)
      .map(([own, count]) => {
        const picture = goalSwatch(own, knownPalette(config) ?? []);
        return element("span", { title: own }, picture || `${own} `, `${count ?? "all"}`);
      });
    const keep = checkbox("Keep", !this.#unkept.has(id), (isKept) =>
      this.#setKept([level], () => isKept),
    );
    const title = div(
      "name",
      span("muted", `${place + 1}`),
      element("b", {}, name === `Level ${place + 1}` ? "" : (name ?? "")),
      this.#study.isEdited(level)
        ? element("i", { title: "It has edits that are not saved" }, "•")
        : "",
    );
    const facts = div(
      "facts",
      span("", counted(config.moves, "move")),
      span("", target === null ? "" : `target ${target}‰`),
    );
    const link = element(
      "a",
      {
        href: address(this.#study.file, "level", place),
        draggable: false,
        ariaLabel: `Level ${place + 1}`,
      },
      thumbnail(config),
      div("card-goals", ...goals),
      facts,
      result,
    );
    const card = element(
      "article",
      { className: this.#unkept.has(id) ? "card unkept" : "card", draggable: true },
      div("face", div("top", title, keep), link),
    );
    card.ondragstart = ({ dataTransfer }) =>
      dataTransfer?.setData("application/x-permille-level", `${place}`);
    card.ondragover = (event) => {
      if (!event.dataTransfer?.types.includes("application/x-permille-level")) return;
      event.preventDefault();
      card.classList.add("drop");
    };
    card.ondragleave = () => card.classList.remove("drop");
    card.ondrop = ({ dataTransfer }) => {
      card.classList.remove("drop");
      this.#move(Number(dataTransfer?.getData("application/x-permille-level")), place);
    };
    link.onkeydown = ({ key, shiftKey }) => {
      const step = shiftKey && { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!step) return;
      this.#move(place, place + step);
      this.#draw();
      this.#cards.get(id)?.card.querySelector("a")?.focus();
    };
    return { card, result };
  }

  /** A level takes its own target with it, and one on a curve gets that of its new place. @type {(from: number, to: number) => void} */
  #move(from, to) {
    const [{ levels }, { saved }] = [this.#study.state, this.#study];
    if (from === to || !levels[from] || !levels[to]) return;
    const moved = levels
      .toSpliced(from, 1)
      .toSpliced(to, 0, levels[from])
      .map((level, at) => {
        const { target, tolerance } =
          [levels[at], saved.levels[at]].find((there) => there && !there.hasOwnTarget) ?? level;
        return level.hasOwnTarget || (target === level.target && tolerance === level.tolerance)
          ? level
          : { ...level, target, tolerance };
      });
    this.#study.edit({ levels: moved });
  }

  /** @type {(levels: Level[], isKept: (level: Level) => boolean) => void} */
  #setKept(levels, isKept) {
    for (const level of levels) {
      const [keeps, card] = [isKept(level), this.#cards.get(level.id)?.card];
      if (keeps) this.#unkept.delete(level.id);
      else this.#unkept.add(level.id);
      card?.classList.toggle("unkept", !keeps);
      card?.querySelectorAll("input").forEach((box) => (box.checked = keeps));
    }
    this.#drawActions();
  }

  #drawActions() {
    /** @type {(text: string, isKept: (level: Level) => boolean) => HTMLElement} */
    const keeping = (text, isKept) =>
      button(text, () => this.#setKept(this.#study.state.levels, isKept), { className: "link" });
    const count = this.#unkept.size;
    refill(
      this.#actions,
      this.#summary,
      span("gap"),
      "Keep",
      keeping("all", () => true),
      keeping(
        "all but the misses",
        (level) => verdictOf(level, this.#survey.reading(level))[0] !== "miss",
      ),
      keeping("none", () => false),
      button(count ? `Generate the other ${count}` : "Generate the rest", () => this.#generate(), {
        className: "primary",
        name: "Generate",
        disabled: !count,
        title: "Draw new levels in place of those that are not kept",
      }),
    );
  }

  #generate() {
    const { levels } = this.#study.state;
    const sent = levels.filter((_, at) =>
      levels
        .slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)
        .some(({ id }) => this.#unkept.has(id)),
    );
    /** @type {Channel<({ config?: Config, why?: string } | null)[]>} */
    const channel = new Channel();
    const status = div("", progressBar(null));
    const box = dialog(
      `Generating ${counted(this.#unkept.size, "level")}`,
      [status],
      [button("Cancel", () => box.close())],
    );
    box.addEventListener("close", () => {
      channel.stop();
      this.#survey.resume();
    });
    this.#survey.stop();
    const slots = sent.map((level) => ({
      level: this.#study.request(level),
      keep: !this.#unkept.has(level.id),
    }));
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    void channel.start(
      { file: this.#study.file, generate: { levels: slots, seed } },
      ({ value, progress, problem }) => {
        status.replaceChildren(problem ? problemBox(problem, false) : progressBar(progress));
        if (!value) return;
        box.close();
        const made = new Map(sent.map(({ id }, at) => [id, value[at]]));
        const now = this.#study.state.levels;
        this.#study.edit({
          levels: now.map((level) => ({
            ...level,
            config: made.get(level.id)?.config ?? level.config,
          })),
        });
        const failures = now.flatMap(({ id }, at) =>
          made.get(id) && !made.get(id)?.config
            ? [
                element(
                  "p",
                  {},
                  `Level ${at + 1}: ${made.get(id)?.why ?? "no design was confirmed"}.`,
                ),
              ]
            : [],
        );
        if (failures.length) void ask("These levels are left as they were", failures, ["Close"]);
        else
          toast(
            "The new levels are in. Keep those that you like, and generate the rest again, or undo.",
          );
      },
    );
  }
}

/** @type {(study: Study, place: number, signal: AbortSignal) => HTMLElement} */
export const episodeView = (study, place, signal) => new Episode(study, place, signal).root;
