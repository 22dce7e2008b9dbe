import { json, text } from "./arguments.js";
import { reader } from "./disk.js";
import { PermilleError } from "./error.js";
import { STUDY_PARTS, engines, fetchEnglish, loadStudies, missedEnglish } from "./load.js";
import type { Engine, StudyPart } from "./load.js";
import { NAMES } from "./names.js";
import type * as glue from "./native/boards.js";

type Content = string | Uint8Array;

/** How far a study has come. */
export interface Progress {
  /** What is counted, such as `trials` or `levels`. */
  unit: string;
  done: number;
  total: number;
}

export interface RunOptions {
  /** What errors call the study. */
  name?: string;
  /** Values to change, by dotted path. */
  set?: Record<string, unknown>;
  /** Replaces the study's seed. */
  seed?: number | bigint;
  /** The files that the study names, or a function that gives one. */
  files?: Record<string, Content> | ((path: string) => Content | undefined);
  /** In Node, in place of `files`: the folder that the study's paths are relative to. */
  folder?: string;
  /** In Node, in place of `files`: no file outside this folder is read, even through a link. */
  confine?: string;
  /** Called between pieces of work. If it throws, the study stops and `run` rejects with that. */
  progress?: (progress: Progress) => void;
}

const decode = (bytes?: Uint8Array): string => new TextDecoder().decode(bytes);
const encode = (content: Content): Uint8Array =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

/** What a study found. `Result` is the shape that the caller expects of its kind. */
export class Answer<Result = Record<string, unknown>> {
  /** The result document. */
  readonly result: Result;
  /** False if the question was answered with a no, such as a target that was not hit. */
  readonly yes: boolean;
  /** The report as the command line prints it. */
  readonly text: string;
  /** The name and content of all that `permille run --out` writes, but for `report.html`. */
  readonly files: Record<string, Uint8Array>;

  /** @internal */
  constructor(answer: glue.Answer) {
    this.files = Object.fromEntries(answer.names().map((name, at) => [name, answer.file(at)]));
    this.result = JSON.parse(decode(this.files["result.json"])) as Result;
    this.yes = answer.yes;
    this.text = answer.text;
    answer.free();
  }

  /** Each chart and picture, as SVG text. */
  get charts(): Record<string, string> {
    const drawn = Object.entries(this.files).filter(([name]) => name.endsWith(".svg"));
    return Object.fromEntries(drawn.map(([name, svg]) => [name.slice(0, -4), decode(svg)]));
  }
}

/**
 * Runs a study of any kind, given as an object or as its file's text or bytes. It holds this
 * thread until it is done, so a page should call it in a worker.
 */
export async function run<Result = Record<string, unknown>>(
  study: object | Content,
  options: RunOptions = {},
): Promise<Answer<Result>> {
  const written = typeof study === "string" || study instanceof Uint8Array;
  const bytes = encode(written ? study : json(options.name ?? "<study>", study));
  const tried = new Set<StudyPart | "english">();
  for (let part = likelyPart(decode(bytes)); ;) {
    tried.add(part);
    await loadStudies(part);
    const engine = engines.get(part) as Engine;
    const outcome = attemptIn(engine, bytes, written, options);
    // Even an answer is no good if it was made without something that the study wanted.
    const [wanted, wantsEnglish] = [engine.wanted(), missedEnglish()];
    const other = STUDY_PARTS.find((other) => namesOf(other).includes(wanted ?? ""));
    if (other && !tried.has(other)) {
      part = other;
    } else if (wantsEnglish && !tried.has("english")) {
      tried.add("english");
      await fetchEnglish();
    } else if ("error" in outcome) {
      throw outcome.error;
    } else {
      return outcome.answer as Answer<Result>;
    }
  }
}

const namesOf = (part: StudyPart): string[] => [...NAMES[part].kinds, ...NAMES[part].games];

/** A guess, which saves a download when it is right. A part says so if a study needs another. */
function likelyPart(study: string): StudyPart {
  const has = (pattern: string): boolean => new RegExp(pattern, "i").test(study);
  const any = (names: string[]): string => `"(${names.join("|")})"`;
  return (
    STUDY_PARTS.find((part) => has(String.raw`"kind"\s*:\s*${any(NAMES[part].kinds)}`)) ??
    STUDY_PARTS.find((part) => has(String.raw`"game"\s*:\s*\{\s*${any(NAMES[part].games)}`)) ??
    STUDY_PARTS.find((part) => engines.has(part)) ??
    "boards"
  );
}

function attemptIn(
  engine: Engine,
  bytes: Uint8Array,
  written: boolean,
  options: RunOptions,
): { answer: Answer<unknown> } | { error: unknown } {
  const { name = "<study>", set = {}, seed } = options;
  const opened = new engine.Study(text("name", name), bytes, written);
  try {
    for (const [path, value] of Object.entries(set)) opened.set("set", path, json(path, value));
    if (seed !== undefined) opened.set("seed", "seed", json("seed", seed));
    return { answer: new Answer(attempt(opened, options)) };
  } catch (error) {
    return { error };
  } finally {
    opened.free();
  }
}

function source({ files, folder, confine }: RunOptions): NonNullable<RunOptions["files"]> {
  const home = folder ?? confine;
  if (home === undefined) return files ?? {};
  if (files) throw new PermilleError("give `files`, or `folder` and `confine`, but not both");
  return reader(home, confine);
}

function attempt(study: glue.Study, options: RunOptions): glue.Answer {
  const [files, progress] = [source(options), options.progress];
  // Nothing may be thrown through the wasm file's frames, which would not be cleaned up.
  const thrown: unknown[] = [];
  const world = {
    read(path: string): Content {
      try {
        const listed = typeof files !== "function" && Object.hasOwn(files, path);
        const file = typeof files === "function" ? files(path) : listed ? files[path] : undefined;
        if (file === undefined) return "it is not among `files`";
        const usable = typeof file === "string" || file instanceof Uint8Array;
        return usable ? encode(file) : "`files` must give a string or a Uint8Array at once";
      } catch (error) {
        return error instanceof Error ? error.message : String(error);
      }
    },
    progress(unit: string, done: number, total: number): boolean {
      try {
        if (thrown.length === 0) progress?.({ unit, done, total });
      } catch (error) {
        thrown.push(error);
      }
      return thrown.length === 0;
    },
  };
  try {
    const answer = study.run(world);
    if (thrown.length === 0) return answer;
  } catch (error) {
    thrown.push(error);
  }
  throw thrown[0];
}
