// An open study: what its files hold, the user's edits and their history, and saving.

import { Problem, call } from "./api.js";
import { merge, same } from "./json.js";

/**
 * @import { Kind } from "./board/sprites.js"
 *
 * @typedef {Record<string, any>} Config A match-3 level's keys.
 *
 * @typedef {object} Level
 * @property {number} id It stays with the level when that is moved or saved.
 * @property {number} [origin] The id of the level that it was made from, whose row a new one starts with.
 * @property {string | null} name
 * @property {number | null} target
 * @property {number | null} tolerance
 * @property {boolean} hasOwnTarget
 * @property {Config} config
 *
 * @typedef {object} State
 * @property {Level[]} levels
 * @property {any} form The study's own keys.
 *
 * @typedef {{ source: number, base: Level }} Row A saved level, and its place in the file.
 *
 * @typedef {object} Draft Edits that are not saved.
 * @property {1} version
 * @property {number} time
 * @property {string} revision Of the files that they were made to.
 * @property {(Row & { mine: Level })[]} levels
 * @property {Row[]} deleted
 * @property {(Row & { mine: Level, place: number, after: Row | null })[]} added Each with the row that it was made from, and the one before it if that is saved.
 * @property {number[] | null} order Of the saved levels, with the deleted ones last.
 * @property {{ base: any, mine: any } | null} form
 *
 * @typedef {object} Files A study as the server read it.
 * @property {string} revision
 * @property {any} study
 * @property {ConstructorParameters<typeof Problem>[0] | null} problem
 * @property {Omit<Level, "id">[]} levels
 * @property {{ definitions: Config, kinds: Kind[] }[]} palettes
 * @property {Draft | null} draft
 */

const MAX_HISTORY = 1000;

/** @type {(a: Level, b: Level) => boolean} */
const isAlike = (a, b) =>
  a === b ||
  (a.name === b.name &&
    a.target === b.target &&
    a.tolerance === b.tolerance &&
    same(a.config, b.config));

/** @type {(draft: Draft | null) => draft is Draft} */
const hasEdits = (draft) =>
  Boolean(draft && (draft.levels.length || isRearranged(draft) || draft.form));

/** @type {(draft: Draft) => boolean} */
const isRearranged = ({ order, added, deleted }) =>
  Boolean(order || added.length || deleted.length);

/** An id that no level of a file has, in this tab or another. */
export const newId = () => 2 ** 32 + (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);

/** A stored draft need not have the lists that are empty. @type {(draft: Partial<Draft> | null) => Draft | null} */
const whole = (draft) => draft && /** @type {Draft} */ ({ added: [], deleted: [], ...draft });

/** @type {Map<string, Kind[]>} */
const palettes = new Map();

/** @type {(config: Config) => string} */
const paletteKey = ({ pieces, library, spawners }) => JSON.stringify([pieces, library, spawners]);

/** The kinds that a level can type, if they have been fetched. @type {(config: Config) => Kind[] | undefined} */
export const knownPalette = (config) => palettes.get(paletteKey(config));

/** @type {(config: Config) => Promise<Kind[]>} */
export async function palette(config) {
  const kinds = knownPalette(config) ?? (await call("palette", config));
  palettes.set(paletteKey(config), kinds);
  return kinds;
}

/** It gets the event `change` when its state does, and `status` when only its files or its safety do. */
export class Study extends EventTarget {
  /** @type {State} */
  saved = { levels: [], form: null };
  state = this.saved;
  revision = "";
  /** Why the file cannot be read at all. @type {Problem | null} */
  problem = null;
  /** Why the edits are only in this browser. @type {Problem | null} */
  draftProblem = null;
  /** Edits that were made to files that have changed since. @type {Draft | null} */
  conflict = null;
  /** @type {State[]} */
  past = [];
  /** @type {State[]} */
  future = [];
  /** @type {Map<number, number>} */
  #sources = new Map();
  #gesture = "";
  /** @type {Draft | null} */
  #unsent = null;
  /** Requests that touch the files go one at a time. @type {Promise<unknown>} */
  #turn = Promise.resolve();
  #key;
  #otherTabs;

  /**
   * @param {string} folder An id of the folder.
   * @param {string} file
   */
  constructor(folder, file) {
    super();
    this.file = file;
    this.#key = `permille-draft ${folder} ${file}`;
    this.#otherTabs = new BroadcastChannel(this.#key);
    this.#otherTabs.onmessage = ({ data }) => {
      if (data.revision === this.revision && !this.conflict) this.#show(this.#withDraft(data));
    };
  }

  close() {
    this.#otherTabs.close();
  }

  /** Reads the files, and takes up the latest edits that the server or this browser has kept. @type {() => Promise<void>} */
  async open() {
    const files = /** @type {Files} */ (await call("open", { file: this.file }));
    const local = /** @type {Draft | null} */ (
      JSON.parse(localStorage.getItem(this.#key) ?? "null")
    );
    const draft = whole((local?.time ?? 0) > (files.draft?.time ?? 0) ? local : files.draft);
    if (draft && draft.version !== 1)
      throw new Problem({
        message: "this study has unsaved edits from a later release of the studio",
      });
    this.#read(files);
    this.state = this.saved;
    if (hasEdits(draft) && draft.revision !== this.revision) this.conflict = draft;
    else if (draft) this.#become(this.#withDraft(draft));
  }

  /** Whether the study lists its levels, and so can have more or fewer. */
  get hasRows() {
    return Object.keys(this.saved.form ?? {}).some((key) => key.toLowerCase() === "levels");
  }

  /** @type {(level: Level) => boolean} */
  isNew(level) {
    return !this.#sources.has(level.id);
  }

  /** A level's place in the file, or that of the one that it was made from. @type {(level: Level) => number} */
  source(level) {
    return this.#sources.get(level.id) ?? this.#sources.get(level.origin ?? -1) ?? 0;
  }

  /** A level as the server takes it. @type {(level: Level) => object} */
  request(level) {
    return { ...level, source: this.source(level) };
  }

  /** @type {(level: Level) => boolean} */
  isEdited(level) {
    return this.isNew(level) || !isAlike(level, this.saved.levels[this.source(level)] ?? level);
  }

  get isDirty() {
    return hasEdits(this.draft());
  }

  /** Changes of one `gesture`, such as a stroke, are undone together. @type {(changes: Partial<State>, gesture?: string) => void} */
  edit(changes, gesture = "") {
    if (!gesture || gesture !== this.#gesture)
      this.past = [...this.past.slice(-MAX_HISTORY), this.state];
    [this.#gesture, this.future] = [gesture, []];
    this.#become({ ...this.state, ...changes });
  }

  /** @type {(id: number, changes: Partial<Level>, gesture?: string) => void} */
  editLevel(id, changes, gesture) {
    const old = this.state.levels.find((level) => level.id === id);
    if (!old || isAlike(old, { ...old, ...changes })) return;
    this.edit(
      {
        levels: this.state.levels.map((level) => (level === old ? { ...old, ...changes } : level)),
      },
      gesture,
    );
  }

  /** @type {(from: State[], to: State[]) => void} */
  #travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    this.#gesture = "";
    this.#become(state);
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @type {() => Draft} */
  draft() {
    const { levels, form } = this.state;
    const [old, ids] = [
      levels.filter((level) => !this.isNew(level)),
      new Set(levels.map(({ id }) => id)),
    ];
    const deleted = this.saved.levels.filter(({ id }) => !ids.has(id));
    /** @type {(level: Level) => Row} */
    const row = (level) => ({
      source: this.source(level),
      base: this.saved.levels[this.source(level)] ?? level,
    });
    const isMoved = old.some((level, at) => this.source(level) < this.source(old[at - 1] ?? level));
    return {
      version: 1,
      time: Date.now(),
      revision: this.revision,
      levels: old.filter((level) => this.isEdited(level)).map((mine) => ({ ...row(mine), mine })),
      deleted: deleted.map(row),
      added: levels.flatMap((mine, place) => {
        if (!this.isNew(mine)) return [];
        const before = levels[place - 1];
        return [
          { ...row(mine), mine, place, after: before && !this.isNew(before) ? row(before) : null },
        ];
      }),
      order: isMoved ? [...old, ...deleted].map((level) => this.source(level)) : null,
      form: same(form, this.saved.form) ? null : { base: this.saved.form, mine: form },
    };
  }

  /** @type {() => Promise<void>} */
  save() {
    return this.#inTurn(async () => {
      const [state, draft] = [this.state, this.draft()];
      const { revision, form } = draft;
      // A level on a curve would take the target of its place, which is to be written if it differs.
      const isSent = (/** @type {Level} */ level) =>
        this.isEdited(level) ||
        (isRearranged(draft) && !this.saved.levels[this.source(level)]?.hasOwnTarget);
      const request = {
        file: this.file,
        revision,
        study: form?.mine,
        order: state.levels.map((level) => this.source(level)),
        levels: state.levels.flatMap((level, place) =>
          isSent(level) ? [{ ...this.request(level), place }] : [],
        ),
      };
      const files = await call("save", request).catch((error) => {
        if (!(error instanceof Problem && error.isConflict)) throw error;
      });
      if (!files) return this.#reload();
      const before = this.saved;
      this.#read(
        files,
        state.levels.length === files.levels.length ? state.levels.map((level) => level.id) : [],
      );
      // Saving one half of a state changes the other, which no step of the history touched.
      const later = (/** @type {State} */ old) =>
        form ? { ...old, levels: this.saved.levels } : { ...old, form: this.saved.form };
      const isOfThisHalf = (/** @type {State} */ old) =>
        form ? old.levels === before.levels : old.form === before.form;
      // A row that is gone took its other columns with it, so no step may bring its level back.
      const gone = new Set(draft.deleted.map(({ base }) => base.id));
      const kept = (/** @type {State[]} */ steps) =>
        steps
          .filter((old) => isOfThisHalf(old) && !old.levels.some(({ id }) => gone.has(id)))
          .map(later);
      [this.past, this.future] = [kept(this.past), kept(this.future)];
      this.#become(this.state === state ? this.saved : later(this.state));
    });
  }

  /** Reads the files again if they have changed. It gives whether they had. @type {() => Promise<boolean>} */
  refresh() {
    return this.#inTurn(async () => {
      await this.#send();
      const isStale = (await call("revision", { file: this.file })) !== this.revision;
      if (isStale) await this.#reload();
      return isStale;
    });
  }

  /** The edits of a conflict that the files have no place for, in words. @type {() => string[]} */
  orphans() {
    const draft = this.conflict;
    if (!draft) return [];
    const levels = draft.levels.filter((edit) => !this.#match(edit, draft));
    return [
      ...levels.map(({ mine, source }) => `your edits to ${mine.name ?? `level ${source + 1}`}`),
      ...(draft.order && draft.order.length !== this.saved.levels.length ? ["your new order"] : []),
    ];
  }

  /** Ends a conflict. Edits that are dropped can still be had back by undoing. @type {(keepsMine: boolean) => void} */
  resolve(keepsMine) {
    const mine = this.conflict ? this.#withDraft(this.conflict) : this.saved;
    [this.conflict, this.past] = [null, [keepsMine ? this.saved : mine]];
    this.#become(keepsMine ? mine : this.saved);
  }

  /** @type {<Value>(work: () => Promise<Value>) => Promise<Value>} */
  #inTurn(work) {
    const turn = this.#turn.then(work);
    this.#turn = turn.catch(() => undefined);
    return turn;
  }

  async #reload() {
    const files = /** @type {Files} */ (await call("open", { file: this.file }));
    const draft = this.conflict ?? this.draft();
    // A level keeps its id though rows come or go above it, so that the editor stays on it.
    const sameness = (/** @type {Omit<Level, "id">} */ { name, config }) =>
      name ?? JSON.stringify(config);
    const [old, isAsLong] = [
      Map.groupBy(this.saved.levels, sameness),
      files.levels.length === this.saved.levels.length,
    ];
    const found = files.levels.map((level) => old.get(sameness(level))?.shift()?.id);
    const left = new Set([...old.values()].flat());
    const there = (/** @type {number} */ at) => {
      const level = this.saved.levels[at];
      return isAsLong && level && left.has(level) ? level.id : newId();
    };
    this.#read(
      files,
      found.map((id, at) => id ?? there(at)),
    );
    [this.past, this.future] = [[], []];
    // Another tab may have saved these very edits.
    this.conflict =
      hasEdits(draft) &&
      (isRearranged(draft) ||
        this.problem ||
        !same(this.#withDraft(draft), this.saved) ||
        draft.levels.some((edit) => !this.#match(edit, draft)))
        ? draft
        : null;
    if (this.conflict) this.#show(this.saved);
    else this.#become(this.saved);
  }

  /** @type {(files: Files, ids?: number[]) => void} */
  #read(files, ids = []) {
    files.palettes.forEach(({ definitions, kinds }) =>
      palettes.set(paletteKey(definitions), kinds),
    );
    this.saved = {
      levels: files.levels.map((level, at) => ({ ...level, id: ids[at] ?? at })),
      form: files.study,
    };
    this.#sources = new Map(this.saved.levels.map((level, at) => [level.id, at]));
    this.revision = files.revision;
    this.problem = files.problem && new Problem(files.problem);
  }

  /** The saved level that an edit is to. If rows have come or gone, its name or its drawing finds it. @type {(row: Row, draft: Draft) => Level | undefined} */
  #match({ source, base }, draft) {
    const there = this.saved.levels[source];
    if (draft.revision === this.revision || (there && isAlike(there, base))) return there;
    const named = this.saved.levels.filter(
      (level) => base.name !== null && level.name === base.name,
    );
    const alike = this.saved.levels.filter((level) => same(level.config, base.config));
    return (
      [named, alike].find((found) => found.length === 1)?.[0] ??
      (there?.name === base.name ? there : undefined)
    );
  }

  /** @type {(draft: Draft) => State} */
  #withDraft(draft) {
    const edits = new Map(draft.levels.map((edit) => [this.#match(edit, draft), edit]));
    const levels = this.saved.levels.map((level) => {
      const edit = edits.get(level);
      return edit ? { ...merge(edit.base, edit.mine, level), id: level.id } : level;
    });
    const order = draft.order?.length === levels.length ? draft.order : null;
    // A level that someone else has changed since is not the one that was deleted.
    const gone = new Set(
      draft.deleted.flatMap((row) => {
        const level = this.#match(row, draft);
        return level && same(level.config, row.base.config) ? [level.id] : [];
      }),
    );
    const arranged = (order?.flatMap((source) => levels[source] ?? []) ?? levels).filter(
      ({ id }) => !gone.has(id),
    );
    // A new level stays after the one that it followed, though rows have come or gone above that.
    let place = -1;
    for (const row of draft.added) {
      const id = this.isNew(row.mine) ? row.mine.id : newId();
      const before = row.after && this.#match(row.after, draft);
      place = row.after
        ? arranged.findIndex((level) => level.id === before?.id) + 1 || row.place
        : place + 1;
      arranged.splice(place, 0, { ...row.mine, id, origin: this.#match(row, draft)?.id });
    }
    return {
      levels: arranged.length && (edits.size || isRearranged(draft)) ? arranged : this.saved.levels,
      form: draft.form ? merge(draft.form.base, draft.form.mine, this.saved.form) : this.saved.form,
    };
  }

  /** @type {(state: State) => void} */
  #show(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }

  /** The browser keeps each edit at once, and until the server has it on disk. @type {(state: State) => void} */
  #become(state) {
    this.#show(state);
    this.#unsent = this.draft();
    this.#otherTabs.postMessage(this.#unsent);
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.#unsent));
    } catch {
      // The browser's store is full, and the server's will have to do.
    }
    this.#inTurn(() => this.#send()).catch(() => undefined);
  }

  /** Whether an edit has yet to reach the disk. */
  get isUnsent() {
    return this.#unsent !== null;
  }

  async #send() {
    const draft = this.#unsent;
    if (!draft) return;
    try {
      await call("draft", { file: this.file, draft: hasEdits(draft) ? draft : null });
      this.draftProblem = null;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.draftProblem = error;
    }
    if (draft === this.#unsent && !this.draftProblem) {
      this.#unsent = null;
      localStorage.removeItem(this.#key);
    }
    this.dispatchEvent(new Event("status"));
  }
}
