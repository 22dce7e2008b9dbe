// An episode: its curve above its contact sheet. Only the cards in view exist, so its length costs nothing.

import { addLevel, deleteLevel, duplicateLevel, moveLevel } from "./arrange.js";
import { goalSwatch } from "./board/sprites.js";
import { Curve } from "./curve.js";
import {
  button,
  checkbox,
  counted,
  div,
  element,
  iconButton,
  refill,
  sentence,
  span,
  toast,
} from "./dom.js";
import { verdictOf } from "./figures.js";
import { goalParts } from "./goals.js";
import { regenerate } from "./regenerate.js";
import { address } from "./route.js";
import { knownPalette } from "./study.js";
import { Survey } from "./survey.js";
import { thumbnail } from "./thumbnail.js";

/**
 * @import { Level, Study } from "./study.js"
 * @typedef {{ level: Level, place: number, card: HTMLElement, result: HTMLElement }} Entry
 */

/** A card's least width and its height, with the gap round it. */
const [CARD_WIDTH, CARD_HEIGHT] = [176, 250];
/** The cards that one frame may make before they come into view. */
const CARDS_AHEAD = 1;
/** Milliseconds between two drawings of new figures, and of rest after which a scroll has ended. */
const [FIGURES_PAUSE, SCROLL_REST] = [200, 120];

class Episode {
  #sheet = div("sheet");
  #scroller = div("scroller", this.#sheet);
  #summary = span("muted");
  #actions = div("strip");
  /** @type {Map<number, Entry>} */
  #cards = new Map();
  /** The ids of the levels that are to be generated anew. @type {Set<number>} */
  #unkept = new Set();
  #columns = 1;
  #isDue = false;
  /** Whether more than the scroll has changed since the last drawing. */
  #isStale = true;
  /** The scroller's, kept since reading them in a frame would lay the page out. */
  #view = { top: 0, height: 0 };
  /** @type {Partial<Record<"figures" | "rest", ReturnType<typeof setTimeout>>>} */
  #timers = {};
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
      () => {
        this.#timers.figures ??= setTimeout(() => {
          delete this.#timers.figures;
          this.#redraw();
        }, FIGURES_PAUSE);
      },
    );
    this.root = div("episode", this.#curve.root, this.#actions, this.#scroller);
    const update = () => {
      this.#redraw();
      this.#survey.resume();
    };
    let isFirst = true;
    const sizes = new ResizeObserver(() => {
      this.#columns = Math.max(1, Math.floor(this.#sheet.clientWidth / CARD_WIDTH));
      this.#fitSheet();
      if (isFirst)
        this.#scroller.scrollTop = (Math.floor(place / this.#columns) - 0.5) * CARD_HEIGHT;
      isFirst = false;
      this.#view = { top: this.#scroller.scrollTop, height: this.#scroller.clientHeight };
      update();
    });
    sizes.observe(this.#scroller);
    // Measuring takes every core, so it waits to learn which levels the scroll ends at.
    this.#scroller.onscroll = () => {
      this.#view.top = this.#scroller.scrollTop;
      this.#survey.stop();
      clearTimeout(this.#timers.rest);
      this.#timers.rest = setTimeout(update, SCROLL_REST);
      this.#redraw(false);
    };
    study.addEventListener(
      "change",
      () => {
        update();
        this.#drawActions();
      },
      { signal },
    );
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      this.#scroller.onscroll = null;
      Object.values(this.#timers).forEach(clearTimeout);
      this.#survey.stop();
    });
    this.#drawActions();
  }

  /** The places of the levels in view, and of `spare` rows each side. @type {(spare?: number) => [number, number]} */
  #range(spare = 0) {
    const { top, height } = this.#view;
    return [
      Math.max(0, Math.floor(top / CARD_HEIGHT) - spare) * this.#columns,
      (Math.ceil((top + height) / CARD_HEIGHT) + spare) * this.#columns,
    ];
  }

  #redraw(isStale = true) {
    this.#isStale ||= isStale;
    if (!this.#isDue) requestAnimationFrame(() => this.#draw());
    this.#isDue = true;
  }

  #fitSheet() {
    const rows = Math.ceil(this.#study.state.levels.length / this.#columns);
    this.#sheet.style.height = `${rows * CARD_HEIGHT}px`;
  }

  #draw() {
    const [{ levels }, old, isStale] = [this.#study.state, this.#cards, this.#isStale];
    const [[first, end], [firstSeen, endSeen]] = [this.#range(1), this.#range()];
    let ahead = CARDS_AHEAD;
    /** @type {HTMLElement | undefined} */
    let last;
    [this.#isDue, this.#isStale, this.#cards] = [false, false, new Map()];
    levels.slice(first, end).forEach((level, at) => {
      const [place, known] = [first + at, old.get(level.id)];
      const isKnown = known?.level === level && known.place === place;
      if (!isKnown && (place < firstSeen || place >= endSeen) && ahead-- <= 0)
        return this.#redraw(false);
      const entry = isKnown ? known : { level, place, ...this.#card(level, place) };
      if (!isKnown || isStale) this.#fill(entry);
      // The page's order is the one that Tab and screen readers follow.
      if (!isKnown && last) last.after(entry.card);
      else if (!isKnown) this.#sheet.prepend(entry.card);
      last = entry.card;
      this.#cards.set(level.id, entry);
    });
    old.forEach((entry, id) => this.#cards.get(id) === entry || entry.card.remove());
    this.#curve.draw([firstSeen, endSeen], (level) => this.#survey.reading(level), isStale);
    if (!isStale) return;
    this.#fitSheet();
    this.#drawSummary();
  }

  /** Puts a card in its place, with its figures. @type {(entry: Entry) => void} */
  #fill({ level, place, card: { style }, result }) {
    const reading = this.#survey.reading(level);
    const [tone, words] = verdictOf(level, reading);
    const rate = reading?.figures
      ? `${reading.isDone ? "" : "≈ "}${reading.figures.passPermille}‰`
      : "";
    if (result.textContent !== rate + words)
      result.replaceChildren(element("b", {}, rate), span(`verdict ${tone}`, words));
    result.title = reading?.problem ? sentence(reading.problem.message) : "";
    [style.left, style.top, style.width] = [
      `${(100 * (place % this.#columns)) / this.#columns}%`,
      `${Math.floor(place / this.#columns) * CARD_HEIGHT}px`,
      `${100 / this.#columns}%`,
    ];
  }

  #drawSummary() {
    const { levels } = this.#study.state;
    const tally = Map.groupBy(levels, (level) => verdictOf(level, this.#survey.reading(level))[1]);
    const parts = [...tally].map(
      ([words, own]) =>
        `${own.length} ${words.toLowerCase().replace("measuring…", "being measured").replace("no target", "with no target")}`,
    );
    this.#summary.textContent = `${counted(levels.length, "level")} as written: ${parts.join(", ")}`;
  }

  /** @type {(level: Level, place: number) => { card: HTMLElement, result: HTMLElement }} */
  #card(level, place) {
    const [{ id, name, config, target }, result] = [level, div("result")];
    const goals = /** @type {Record<string, any>[]} */ (config.goals)
      .map(goalParts)
      .map(([own, count]) => {
        const picture = goalSwatch(own, knownPalette(config) ?? []);
        return element(
          "span",
          { title: own },
          picture || `${count === null ? "clear " : ""}${own} `,
          `${count ?? (picture ? "all" : "")}`,
        );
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
    card.onpointerenter = link.onfocus = () => {
      if (!card.querySelector(".card-actions")) card.append(this.#cardActions(place));
    };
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
      moveLevel(this.#study, Number(dataTransfer?.getData("application/x-permille-level")), place);
    };
    link.onkeydown = ({ key, shiftKey }) => {
      const step = shiftKey && { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!step) return;
      moveLevel(this.#study, place, place + step);
      this.#draw();
      this.#cards.get(id)?.card.querySelector("a")?.focus();
    };
    return { card, result };
  }

  /** @type {(place: number) => HTMLElement} */
  #cardActions(place) {
    const remove = () => {
      if (this.#study.state.levels.length === 1) return toast("An episode needs one level.", true);
      deleteLevel(this.#study, place);
      toast(`Level ${place + 1} is deleted. You can undo that until you save.`);
    };
    return div(
      "card-actions",
      iconButton("copy", `Duplicate level ${place + 1}`, () => duplicateLevel(this.#study, place), {
        className: "square",
      }),
      iconButton("bin", `Delete level ${place + 1}`, remove, { className: "square" }),
    );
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
    const { file, state } = this.#study;
    const count = state.levels.filter(({ id }) => this.#unkept.has(id)).length;
    const add = () => {
      addLevel(this.#study);
      location.hash = address(file, "level", this.#study.state.levels.length - 1);
    };
    refill(
      this.#actions,
      button("Add a level", add),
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
    const ids = this.#study.state.levels.map(({ id }) => id);
    this.#survey.stop();
    regenerate(this.#study, new Set(ids.filter((id) => this.#unkept.has(id))), () =>
      this.#survey.resume(),
    );
  }
}

/** @type {(study: Study, place: number, signal: AbortSignal) => HTMLElement} */
export const episodeView = (study, place, signal) => new Episode(study, place, signal).root;
