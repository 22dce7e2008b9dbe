// <permille-replay> plays a film a move at a time, beside its goals and a key. On a page with no
// script of its own, the film is the JSON in a script element inside it.

import { PermilleBoard } from "./board.js";
import { goalSwatch, swatch } from "./sprites.js";

/**
 * @typedef {object} Frame A move, and how things stand after it. The first is the deal.
 * @property {string} action
 * @property {number[]} cells Those that the player touched.
 * @property {import("./board.js").Step[]} steps
 * @property {number[]} goalsLeft
 * @property {number} movesLeft
 * @property {number} [score]
 * @property {"win" | "loss"} [outcome]
 *
 * @typedef {import("./board.js").Cast & { goals: string[], frames: Frame[] }} Film
 */

const REPLAY_STYLE = new CSSStyleSheet();
REPLAY_STYLE.replaceSync(`
:host { display: flex; flex-direction: column; gap: 0.5em; max-width: 28em; min-height: 4em; margin: 0.6em 0; }
permille-board { flex: 1 1 auto; min-height: 0; }
div { display: flex; flex-wrap: wrap; gap: 0.3em 0.5em; align-items: center; justify-content: center; }
div span { display: inline-flex; align-items: center; gap: 0.35em; }
.goals span { padding: 0.2em 0.7em; border-radius: 1em; background: light-dark(#e9edf4, #2b3242); font-variant-numeric: tabular-nums; }
.goals .met b { color: light-dark(#13773b, #56d68a); }
.key { font-size: 0.85em; gap: 0.2em 0.9em; opacity: 0.85; }
.swatch { width: 1.5em; height: 1.5em; }
button { font: inherit; color: inherit; min-width: 4em; padding: 0.25em 0.6em; border-radius: 6px; cursor: pointer;
  background: light-dark(#fff, #2b3242); border: 1px solid light-dark(#c3cad8, #465066); }
input { flex: 1; min-width: 6em; }
p { margin: 0; text-align: center; min-height: 1.5em; }
:host([live]) .controls { display: none; }
`);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** With the attribute `live` it has no controls, for a game that is still being played. */
export class PermilleReplay extends HTMLElement {
  board = new PermilleBoard();
  /** @type {Film | undefined} */
  #film;
  #at = 0;
  /** It rises at each jump, which stops the acting that was going on. */
  #jumps = 0;
  #isActing = false;
  #goals = element("div", { className: "goals" });
  #key = element("div", { className: "key" });
  #status = element("p", { role: "status" });
  #slider = element("input", {
    type: "range",
    min: "0",
    ariaLabel: "Move",
    oninput: () => this.jump(this.#slider.valueAsNumber),
  });
  #run = element("button", { type: "button", onclick: () => void this.run() }, "Play");

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    const back = element(
      "button",
      { type: "button", onclick: () => this.jump(this.#at - 1) },
      "Back",
    );
    const step = element("button", { type: "button", onclick: () => void this.step() }, "Step");
    root.adoptedStyleSheets = [REPLAY_STYLE];
    root.append(
      this.#goals,
      this.board,
      this.#status,
      element("div", { className: "controls" }, back, step, this.#run, this.#slider),
      this.#key,
    );
  }

  /** A report may have hundreds, so each is read only when it comes into view. */
  connectedCallback() {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      if (!this.#film && this.textContent) this.load(JSON.parse(this.textContent));
    });
    observer.observe(this);
  }

  /** The number of the move that has been reached. */
  get at() {
    return this.#at;
  }

  /** @type {(film: Film, at?: number) => void} */
  load(film, at = 0) {
    this.#film = film;
    this.#slider.max = `${film.frames.length - 1}`;
    const shown = film.kinds
      .map((_, kind) => kind)
      .filter((kind) => film.looks.some((look) => look.kind === kind));
    this.#key.replaceChildren(
      ...shown.map((kind) =>
        element("span", {}, swatch({ kind }, film.kinds), film.kinds[kind]?.name ?? ""),
      ),
    );
    this.jump(at);
  }

  /** Shows how things stand after a move, at once. @type {(at: number) => void} */
  jump(at) {
    if (!this.#film?.frames[at]) return;
    [this.#at, this.#isActing, this.#run.textContent] = [at, false, "Play"];
    this.#jumps += 1;
    this.board.show(
      this.#film,
      this.#film.frames.slice(0, at + 1).flatMap((frame) => frame.steps),
    );
    this.#tell();
  }

  /** Acts out the next move. It gives false if there is none, or a jump cut it short. @type {() => Promise<boolean>} */
  async step() {
    if (this.#isActing) this.jump(this.#at);
    const [frame, jumps] = [this.#film?.frames[this.#at + 1], this.#jumps];
    if (!frame) return false;
    [this.#at, this.#isActing] = [this.#at + 1, true];
    this.board.mark("next", []);
    for (const step of frame.steps) {
      // A long cascade goes faster, so that no move keeps the viewer waiting.
      await this.board.play(step, Math.max(1, frame.steps.length / 14));
      if (jumps !== this.#jumps) return false;
    }
    this.#isActing = false;
    this.#tell();
    return true;
  }

  /** Plays on to the end, or pauses if it is doing so. @type {() => Promise<void>} */
  async run() {
    const isRunning = this.#run.textContent === "Pause";
    this.jump(isRunning || this.#film?.frames[this.#at + 1] ? this.#at : 0);
    if (isRunning) return;
    const jumps = this.#jumps;
    this.#run.textContent = "Pause";
    while (this.isConnected && jumps === this.#jumps && (await this.step())) {
      await new Promise((done) => setTimeout(done, 380));
    }
    if (jumps === this.#jumps) this.#run.textContent = "Play";
  }

  #tell() {
    const [film, frame, next] = [
      this.#film,
      this.#film?.frames[this.#at],
      this.#film?.frames[this.#at + 1],
    ];
    if (!film || !frame) return;
    /** @type {(className: string, figure: string, ...name: (Node | string)[]) => HTMLElement} */
    const chip = (className, figure, ...name) =>
      element("span", { className }, ...name, element("b", {}, figure));
    const goals = film.goals.map((name, at) => {
      const left = frame.goalsLeft[at];
      return chip(left ? "" : "met", left ? `${left}` : "✓", goalSwatch(name, film.kinds), name);
    });
    const score =
      frame.score === undefined || film.goals.includes("score")
        ? ""
        : chip("", `${frame.score}`, "score");
    this.#goals.replaceChildren(chip("", `${frame.movesLeft}`, "moves left"), ...goals, score);
    const ending = { win: "Won.", loss: "Lost.", none: "" }[frame.outcome ?? "none"];
    const place = this.hasAttribute("live")
      ? ""
      : `Move ${this.#at} of ${film.frames.length - 1}. `;
    this.#status.textContent = place + (next ? `Next: ${next.action}.` : ending);
    this.#slider.value = `${this.#at}`;
    this.board.mark("next", next?.cells ?? []);
  }
}

customElements.define("permille-replay", PermilleReplay);
