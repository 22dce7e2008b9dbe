// Measures an episode's levels one after another: those in view first, and all roughly before any in full.

import { Channel, Lost } from "./api.js";

/**
 * @import { Figures, Reading } from "./figures.js"
 * @import { Level, Study } from "./study.js"
 */

/** The games of a first look. */
const ROUGH_TRIALS = 400;

/** By each level's text, since a level that is saved or undone comes back as another object. @type {Map<string, Reading>} */
const readings = new Map();
/** @type {WeakMap<Level, string>} */
const texts = new WeakMap();
let conditions = "";

export class Survey {
  /** @type {Channel<Figures>} */
  #channel = new Channel();
  #subject = "";
  #study;
  #inView;
  #hear;

  /**
   * @param {Study} study
   * @param {() => Level[]} inView
   * @param {() => void} hear
   */
  constructor(study, inView, hear) {
    this.#study = study;
    this.#inView = inView;
    this.#hear = hear;
  }

  /** @type {(level: Level) => string} */
  #key(level) {
    const text = texts.get(level) ?? JSON.stringify([level.target, level.tolerance, level.config]);
    texts.set(level, text);
    return text;
  }

  /** What is known of a level as it now is. @type {(level: Level) => Reading | undefined} */
  reading(level) {
    return readings.get(this.#key(level));
  }

  /** Takes up the level that most needs measuring, unless that is under way. */
  resume() {
    const { file, revision, state } = this.#study;
    if (conditions !== `${file} ${revision}`) {
      this.stop();
      readings.clear();
      conditions = `${file} ${revision}`;
    }
    const [inView, all] = [this.#inView(), state.levels];
    const isUnseen = (/** @type {Level} */ level) => !this.reading(level);
    const isRough = (/** @type {Level} */ level) => !this.reading(level)?.isDone;
    // The curve needs a first look at every level, which in a long episode must not keep those in view waiting.
    const [second, third] =
      all.length > 100
        ? [() => inView.find(isRough), () => all.find(isUnseen)]
        : [() => all.find(isUnseen), () => inView.find(isRough)];
    const level = inView.find(isUnseen) ?? second() ?? third() ?? all.find(isRough);
    if (!level || (this.#channel.isBusy && this.#subject === this.#key(level))) return;
    const [key, keys] = [
      (this.#subject = this.#key(level)),
      isUnseen(level) ? { trials: ROUGH_TRIALS, diagnose: false } : undefined,
    ];
    void this.#channel.start(
      { file, measure: { level: this.#study.request(level), keys } },
      ({ value, problem, isDone }) => {
        if (!isDone || problem instanceof Lost) return;
        readings.set(key, {
          figures: problem ? null : value,
          problem,
          isDone: !keys || Boolean(problem),
        });
        this.#hear();
        this.resume();
      },
    );
  }

  stop() {
    this.#channel.stop();
  }
}
