// The package's files that are not code: each is fetched only when something needs it.

import { PermilleError } from "./error.js";
import { NAMES } from "./names.js";
import * as boards from "./native/boards.js";
import * as glue from "./native/permille.js";
import * as puzzles from "./native/puzzles.js";
import * as rpg from "./native/rpg.js";

/** A family of studies, which has a wasm file of its own. */
export type StudyPart = "boards" | "rpg" | "puzzles";

/** A wasm file: its address, its bytes or its module. */
export type WasmSource = URL | BufferSource | WebAssembly.Module;

interface NodeProcess {
  getBuiltinModule(name: "fs/promises"): { readFile(url: URL): Promise<Uint8Array<ArrayBuffer>> };
}

async function get(url: URL): Promise<Response> {
  // Node cannot fetch a file. This way of reaching its modules needs nothing of a bundler.
  const node = (globalThis as { process?: NodeProcess }).process;
  if (url.protocol === "file:" && node) {
    return new Response(await node.getBuiltinModule("fs/promises").readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href} gave status ${response.status}`);
  return response;
}

/** Does the work once, however many ask, but again after a failure. */
function once<Source>(work: (source?: Source) => Promise<void>) {
  let started: Promise<void> | undefined;
  return (source?: Source): Promise<void> =>
    (started ??= work(source).catch((error: unknown) => {
      started = undefined;
      throw error;
    }));
}

async function bytes(wasm: WasmSource): Promise<BufferSource | WebAssembly.Module> {
  return wasm instanceof URL ? (await get(wasm)).arrayBuffer() : wasm;
}

let ready = false;
/** Where `init` was told to find its file, since the others are likely to be beside it. */
let served: URL | undefined;
let english: string | undefined;

/** Loads the wasm file for games: from beside this module, unless given its address, bytes or module. */
export const init: (wasm?: WasmSource) => Promise<void> = once(async (wasm?: WasmSource) => {
  if (wasm instanceof URL) served = wasm;
  const source = wasm ?? new URL("./native/permille_bg.wasm", import.meta.url);
  await glue.default({ module_or_path: await bytes(source) });
  if (english !== undefined) glue.provide_english(english);
  ready = true;
});

/** @internal The exports that every part has. */
export type Engine = Pick<typeof boards, "Study" | "wanted">;

// A bundler finds a file only by an address that is written out like this.
const PARTS = {
  boards: { glue: boards, url: () => new URL("./native/boards_bg.wasm", import.meta.url) },
  rpg: { glue: rpg, url: () => new URL("./native/rpg_bg.wasm", import.meta.url) },
  puzzles: { glue: puzzles, url: () => new URL("./native/puzzles_bg.wasm", import.meta.url) },
};

/** @internal */
export const STUDY_PARTS = Object.keys(PARTS) as StudyPart[];

/** @internal The parts that have been loaded. */
export const engines = new Map<StudyPart, Engine>();

async function start(part: StudyPart, wasm?: WasmSource): Promise<void> {
  const { glue: engine, url } = PARTS[part];
  const instantiate = async (source: WasmSource) =>
    engine.default({ module_or_path: await bytes(source) });
  if (wasm || !served) await instantiate(wasm ?? url());
  else await instantiate(new URL(`${part}_bg.wasm`, served)).catch(() => instantiate(url()));
  const others = STUDY_PARTS.filter((other) => other !== part).map((other) => NAMES[other]);
  engine.set_elsewhere(
    others.flatMap(({ games }) => games),
    others.flatMap(({ kinds }) => kinds),
  );
  if (part === "puzzles" && english !== undefined) puzzles.provide_english(english);
  engines.set(part, engine);
}

const starters = new Map(
  STUDY_PARTS.map((part) => [part, once((wasm?: WasmSource) => start(part, wasm))]),
);

/** Loads the wasm file of a family of studies. `run` does this, so call it only to load one early or from elsewhere. */
export async function loadStudies(part: StudyPart, wasm?: WasmSource): Promise<void> {
  const starter = starters.get(part);
  if (!starter) throw new PermilleError(`part: expected one of ${STUDY_PARTS.join(", ")}`);
  await starter(wasm);
}

/** @internal Fetches the list, and gives it to whichever files have been loaded or are later. */
export const fetchEnglish: (list?: URL) => Promise<void> = once(
  async (list = new URL("./english.txt", import.meta.url)) => {
    const words = await (await get(list)).text();
    // Some servers answer any address with their home page.
    if (!/^#10\n/m.test(words)) throw new Error(`${list.href} is not the English list`);
    english = words;
    if (ready) glue.provide_english(words);
    if (engines.has("puzzles")) puzzles.provide_english(words);
  },
);

/** Loads the English word list, for a `Bank`. `run` does this if a study needs it. */
export async function loadEnglish(list?: URL): Promise<void> {
  await Promise.all([fetchEnglish(list), init()]);
}

/** @internal Whether a study has wanted the list in vain since this was last asked. */
export function missedEnglish(): boolean {
  return engines.has("puzzles") && puzzles.missed_english();
}

/** @internal The exports of the wasm file for games. */
export function native(): typeof glue {
  if (!ready) throw new PermilleError("the wasm file is not loaded: await init() first");
  return glue;
}
