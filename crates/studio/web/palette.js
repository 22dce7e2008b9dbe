// The things that can be painted, and adding to them: from the library, or by defining a piece or a spawner.

import { line, shape, swatch } from "./board/sprites.js";
import { ask, button, div, element, field, section, span } from "./dom.js";
import { SPECIALS, legend } from "./drawing.js";
import { editInDialog } from "./form.js";
import { merge, set } from "./json.js";
import { palette } from "./study.js";
import { Problem } from "./api.js";

/**
 * @import { Kind } from "./board/sprites.js"
 * @import { Config } from "./study.js"
 *
 * @typedef {object} Easel What the palette works on.
 * @property {() => Config} config
 * @property {() => Kind[]} kinds
 * @property {(config: Config) => void} change
 * @property {(symbol: string) => void} choose
 * @property {Kind[]} library
 */

/** Characters for new pieces: letters first, and then signs that every font has. */
const FREE = [..."abcdefghkmnopqrtuwxyzACDEFGHKMNOPQRTUVWXYZ§¤£¥µ¶ßÆØÞðæøþ"];
/** What each of the library's pieces does, in a few words. */
const USES = new Map(
  Object.entries({
    barrel: "Leaves a bomb",
    bush: "Spreads grass as it breaks",
    cannon: "Blasts its row",
    chameleon: "Changes its tile's colour",
    conveyor: "Carries tiles to the right",
    crate: "Breaks by a match beside it",
    cupboard: "Is large, and takes six hits",
    curtain: "Opens when a colour is collected",
    fence: "Walls off the right side",
    fossil: "Is collected when uncovered",
    fountain: "Puts out pebbles",
    gem: "Falls, and breaks",
    giant: "Is large, and falls to an exit",
    grass: "Lies under the tiles",
    hat: "Throws out gems",
    jam: "Spreads through clears",
    key: "Opens padlocks",
    mailbox: "Gives a letter for each hit",
    mole: "Walks after each move",
    padlock: "Opens only to a key",
    paintedCrate: "Needs its own colour",
    pebble: "Falls, and breaks",
    potion: "Needs three colours",
    safe: "Breaks only by a blast",
    shelf: "Walls off the bottom",
    sponge: "Stops a beam",
    surprise: "Breaks into something else",
    timeBomb: "Ends the game at zero",
    vine: "Holds its tile still",
  }),
);
const FLOWS = ["flowLeft", "flowRight", "flowUp", "flowDown"];

/** @type {(...parts: SVGElement[]) => SVGElement} */
const sketch = (...parts) =>
  shape("svg", { viewBox: "-2 -2 36 36", class: "swatch", "aria-hidden": "true" }, ...parts);

/** @type {(className: string) => SVGElement} */
const square = (className) =>
  shape("rect", { x: 2, y: 2, width: 28, height: 28, rx: 4, class: className });

/** @type {(easel: Easel) => string} */
function freeSymbol(easel) {
  const marks = legend(easel.config(), easel.kinds());
  return FREE.find((symbol) => !marks.has(symbol)) ?? "";
}

/** Makes a change to the level's pieces if the engine takes it, and picks up the piece of this name. @type {(easel: Easel, config: Config, name: string) => Promise<void>} */
async function adopt(easel, config, name) {
  const before = easel.config();
  const kinds = await palette(config);
  // The user may have painted while the engine was asked.
  easel.change(merge(before, config, easel.config()));
  easel.choose(
    kinds.find((kind) => kind.name === name)?.symbols.at(-1) ??
      config.spawners?.[name]?.symbol ??
      ".",
  );
}

/** A level with some of the library's pieces. One whose characters are taken is given others. @type {(easel: Easel, names: string[]) => Config} */
function taking(easel, names) {
  const taken = new Set(legend(easel.config(), easel.kinds()).keys());
  const wanted = easel.library.filter(
    ({ name }) => names.includes(name) && !easel.kinds().some((own) => own.name === name),
  );
  return wanted.reduce((config, { name, symbols }) => {
    const isFree = !symbols.some((symbol) => taken.has(symbol));
    const own = isFree
      ? symbols
      : FREE.filter((symbol) => !taken.has(symbol)).slice(0, symbols.length);
    own.forEach((symbol) => taken.add(symbol));
    return isFree
      ? { ...config, library: [...(config.library ?? []), name] }
      : set(config, ["pieces", name], { like: name, symbol: own.join("") });
  }, easel.config());
}

/** @type {(easel: Easel) => Promise<void>} */
async function chooseFromLibrary(easel) {
  const offered = easel.library.filter(
    ({ name }) => !FLOWS.includes(name) && !easel.kinds().some((own) => own.name === name),
  );
  const buttons = offered.map((kind, at) => {
    const pick = button(
      [
        swatch({ kind: at }, offered),
        element("b", {}, kind.name),
        span("muted", USES.get(kind.name) ?? ""),
      ],
      () => pick.closest("dialog")?.close(kind.name),
      { ariaLabel: kind.name },
    );
    return pick;
  });
  const name = await ask(
    "Take a piece from the library",
    [div("library", ...buttons)],
    ["Cancel"],
    "wide",
  );
  // A key is of no use without its padlock.
  const names = [["key", "padlock"]].find((pair) => pair.includes(name)) ?? [name];
  if (offered.some((kind) => kind.name === name)) await adopt(easel, taking(easel, names), name);
}

/** Defines a piece or a spawner, or changes the one of this name. @type {(easel: Easel, list: "pieces" | "spawners", name?: string) => Promise<void>} */
async function define(easel, list, name) {
  const [config, noun] = [easel.config(), list === "pieces" ? "piece" : "spawner"];
  const falling = easel.kinds().find((kind) => kind.falls && kind.layer === "tile")?.name ?? "bomb";
  const fresh =
    list === "pieces"
      ? { symbol: freeSymbol(easel), layer: "tile", hits: 1, falls: false, fill: "#b07aa1" }
      : { symbol: freeSymbol(easel), drops: [{ piece: falling, every: 10 }] };
  const value = name
    ? (config[list]?.[name] ?? {
        like: name,
        symbol: easel
          .kinds()
          .find((kind) => kind.name === name)
          ?.symbols.join(""),
      })
    : fresh;
  const naming = element("input", {
    type: "text",
    value: name ?? `${noun}${Object.keys(config[list] ?? {}).length + 1}`,
    disabled: Boolean(name),
  });
  const accept = async (/** @type {object} */ keys) => {
    const own = naming.value.trim();
    if (!own || (!name && Object.hasOwn(config[list] ?? {}, own)))
      throw new Problem({ message: `the ${noun} needs a name of its own` });
    const library = /** @type {string[] | undefined} */ (config.library)?.filter(
      (taken) => taken !== own,
    );
    const changed = set({ ...config, ...(library && { library }) }, [list, own], keys);
    // The file may have been read again while the dialog was open.
    await adopt(easel, merge(config, changed, easel.config()), own);
  };
  await editInDialog(
    name ? `The ${noun} ${name}` : `A new ${noun}`,
    list === "pieces" ? "Match3Piece" : "Match3Spawner",
    value,
    accept,
    field("Name", naming),
  );
}

/** The characters of a level's pieces in the palette's order, which the number keys follow. Its own come before the classic ones, and the blocker, which overruns a board, is never the first in hand. @type {(config: Config, kinds: Kind[]) => string[]} */
export function pieceSymbols(config, kinds) {
  const isClassic = (/** @type {Kind} */ { name }) =>
    Number(!config.pieces?.[name] && !config.library?.includes(name));
  return kinds
    .filter((kind) => !kind.gravity)
    .toSorted(
      (a, b) =>
        isClassic(a) - isClassic(b) || Number(a.name === "blocker") - Number(b.name === "blocker"),
    )
    .flatMap((kind) => kind.symbols);
}

/** @type {(easel: Easel, chosen: string) => HTMLElement[]} */
export function paletteSections(easel, chosen) {
  const [config, kinds] = [easel.config(), easel.kinds()];
  const marks = legend(config, kinds);
  /** @type {(name: string, picture: SVGElement, isChosen: boolean, choose: () => unknown) => HTMLElement} */
  const well = (name, picture, isChosen, choose) =>
    button(picture, choose, {
      className: "well",
      title: name,
      ariaLabel: name,
      ariaPressed: `${isChosen}`,
    });
  /** @type {(symbol: string, name: string, picture?: SVGElement) => HTMLElement} */
  const paint = (symbol, name, picture) =>
    well(name, picture ?? swatch(marks.get(symbol)?.look ?? {}, kinds), symbol === chosen, () =>
      easel.choose(symbol),
    );
  const pieceName = (/** @type {string} */ symbol) => {
    const { kind, look } = marks.get(symbol) ?? {};
    return (look?.hits ?? 1) > 1 ? `${kind?.name}, ${look?.hits} hits` : (kind?.name ?? "");
  };
  const flows = easel.library
    .filter(({ name }) => FLOWS.includes(name))
    .map((flow) => {
      const own = kinds.find((kind) => kind.gravity === flow.gravity)?.symbols.at(-1);
      const choose = () =>
        own ? easel.choose(own) : adopt(easel, taking(easel, FLOWS), flow.name);
      return well(
        `Tiles fall ${flow.gravity}`,
        swatch({ kind: 0 }, [flow]),
        own === chosen,
        choose,
      );
    });
  const spawners = Object.entries(
    /** @type {Record<string, { symbol: string }>} */ (config.spawners ?? {}),
  );
  const specials = Object.entries(SPECIALS).filter(
    ([, name]) => config.specials && (name !== "homing" || config.specials.homing),
  );
  const [spawner, piece] = [
    spawners.find(([, own]) => own.symbol === chosen)?.[0],
    marks.get(chosen)?.kind?.name,
  ];
  const link = (/** @type {string} */ text, /** @type {() => unknown} */ action) =>
    button(text, action, { className: "link" });
  return [
    section(
      "Pieces",
      div(
        "wells",
        ...pieceSymbols(config, kinds).map((symbol) => paint(symbol, pieceName(symbol))),
      ),
      div(
        "links",
        link("Library…", () => chooseFromLibrary(easel)),
        link("New…", () => define(easel, "pieces")),
        span("gap"),
        piece ? link(`Edit ${piece}…`, () => define(easel, "pieces", piece)) : "",
      ),
    ),
    section(
      "Cells and tiles",
      div(
        "wells",
        paint(".", "Ordinary cell", sketch(square("floor"))),
        paint("_", "Hole, which tiles fall through", sketch(square("hole"))),
        paint("#", "Wall, which stops tiles", sketch(square("wall"))),
        paint("~", "Cell that starts empty", swatch({ special: "empty" }, [])),
        ...Array.from({ length: config.colors }, (_, color) =>
          paint(`${color}`, `Colour ${color}`),
        ),
        ...specials.map(([symbol, name]) => paint(symbol, `Special: ${name}`)),
      ),
    ),
    section(
      "Flow",
      div(
        "wells",
        ...flows,
        paint("=", "Exit", sketch(square("floor"), line("M9 22l7 5 7-5", "#1a9c4b", 3))),
        ...spawners.map(([name, { symbol }]) =>
          paint(
            symbol,
            `Spawner ${name}`,
            sketch(square("floor"), shape("path", { d: "M4 1h24l-6 9h-12z", fill: "#66728c" })),
          ),
        ),
      ),
      div(
        "links",
        link("New spawner…", () => define(easel, "spawners")),
        span("gap"),
        spawner ? link(`Edit ${spawner}…`, () => define(easel, "spawners", spawner)) : "",
      ),
    ),
  ];
}
