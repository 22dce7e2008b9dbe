// The studio's frame: the bar at the top, which view is shown, and what happens when files or the server go.

import { Lost, Problem, call, connection } from "./api.js";
import {
  ask,
  attempt,
  button,
  deferred,
  dialog,
  div,
  element,
  iconButton,
  problemBox,
  refill,
  sentence,
  span,
  toast,
} from "./dom.js";
import { editorView } from "./editor.js";
import { episodeView } from "./episode.js";
import { formView } from "./form-view.js";
import { homeView } from "./home.js";
import { same } from "./json.js";
import { address, route, shortcuts } from "./route.js";
import { Study } from "./study.js";

const KEYS = [
  ["B  E  R  F", "Brush, eraser, rectangle and fill"],
  ["O  C  M", "Portal, conveyor and mirror"],
  ["1 to 9", "The pieces of the palette"],
  ["Arrows, Enter", "Move over the board, and paint or pick a cell"],
  ["+  −", "A move more or fewer"],
  ["P", "Play the level, or go back to editing"],
  ["H", "The heat map, or in play a hint"],
  ["S  N", "Play again with the same luck, or with new luck"],
  ["W  L", "Watch a bot win, or lose"],
  ["T", "Tune"],
  ["[  ]", "The level before, and the next"],
  ["Ctrl+Z  Ctrl+Y", "Undo and redo"],
  ["Ctrl+S", "Save"],
];
/** How often the files and the server are looked at, in milliseconds. */
const HEARTBEAT = 1000;

const [bar, main] = [document.getElementById("bar"), document.getElementById("view")].map(
  (part) => part ?? div(""),
);
const about = await call("about");
/** @type {Study | undefined} */
let study;
/** @type {"episode" | "level" | "form" | undefined} */
let view;
let leaving = new AbortController();
/** @type {HTMLDialogElement | undefined} */
let lost;
let isResolving = false;

/** @type {(theme: string | null) => void} */
function setTheme(theme) {
  document.documentElement.style.colorScheme = theme ?? "";
  if (theme) localStorage.setItem("permille-theme", theme);
}

function switchTheme() {
  const isDark =
    (document.documentElement.style.colorScheme ||
      (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "")) === "dark";
  setTheme(isDark ? "light" : "dark");
}

async function showKeys() {
  const rows = KEYS.map(([keys = "", use = ""]) =>
    element(
      "tr",
      {},
      element("td", {}, ...keys.split("  ").map((key) => element("kbd", {}, key))),
      element("td", {}, use),
    ),
  );
  await ask("Keys", [element("table", {}, ...rows)], ["Close"]);
}

async function save() {
  // A box that is still being typed in gives up its value first.
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  if (!study?.isDirty) return;
  await study.save();
  if (!study.conflict) toast("Saved.");
}

const drawBar = deferred(() => {
  const open = study;
  const home = element(
    "a",
    { href: "#", className: "brand", title: "The folder's studies" },
    element("img", { src: "icon.svg", alt: "" }),
    about.folder,
  );
  const last = [
    iconButton("theme", "Light or dark", switchTheme),
    iconButton("help", "Keys (?)", showKeys),
  ];
  document.title = `${open ? `${open.isDirty ? "• " : ""}${open.file} – ` : ""}Permille Studio`;
  if (!open) return refill(bar ?? div(""), home, span("gap"), ...last);
  /** @type {(name: string, own: "episode" | "level" | "form") => HTMLElement} */
  const tab = (name, own) =>
    element(
      "a",
      { href: address(open.file, own, route().level), ariaCurrent: view === own ? "page" : null },
      name,
    );
  const count = open.state.levels.length;
  const safety = open.draftProblem
    ? span("verdict miss", `Edits are only in this browser. ${sentence(open.draftProblem.message)}`)
    : span("muted", open.isDirty || open.conflict ? "Not saved yet" : "Saved");
  refill(
    bar ?? div(""),
    home,
    span("file", open.file),
    element(
      "nav",
      { className: "segments" },
      count && open.hasRows ? tab("Episode", "episode") : "",
      count ? tab("Level", "level") : "",
      count ? tab("Study", "form") : "",
    ),
    span("gap"),
    safety,
    iconButton("undo", "Undo (Ctrl+Z)", () => open.undo(), { disabled: !open.past.length }),
    iconButton("redo", "Redo (Ctrl+Y)", () => open.redo(), { disabled: !open.future.length }),
    button("Save", save, { className: "primary", disabled: !open.isDirty, title: "Save (Ctrl+S)" }),
    ...last,
  );
});

/** A button that gives the user their edits as a file, whatever else has gone wrong. @type {(open: Study) => HTMLElement} */
function rescue(open) {
  return button("Download my edits", () => {
    const { levels, added, form } = open.conflict ?? open.draft();
    const text = JSON.stringify(
      form?.mine ??
        [...levels, ...added].map(({ source, mine }) => ({
          level: source + 1,
          name: mine.name,
          targetPermille: mine.target,
          game: { match3: mine.config },
        })),
      null,
      2,
    );
    element("a", { href: URL.createObjectURL(new Blob([text])), download: "edits.json" }).click();
  });
}

/** @type {(open: Study) => Promise<void>} */
async function resolveConflict(open) {
  if (isResolving || !open.conflict || open.problem) return;
  isResolving = true;
  const orphans = open.orphans();
  const text = `${open.file}, or a sheet that it reads, changed on disk while you had edits that were not saved. Keeping yours puts them on top of the new version.`;
  const warning = orphans.length
    ? problemBox(
        new Problem({
          message: `the new version has no place for ${orphans.join(", ")}`,
          help: "download them before you go on",
        }),
      )
    : "";
  let choice = "";
  while (!choice && study === open && route().file === open.file)
    choice = await ask(
      "The file has changed",
      [element("p", {}, text), warning, rescue(open)],
      ["Take the file's version", "Keep my edits"],
    );
  isResolving = false;
  if (choice) open.resolve(choice === "Keep my edits");
}

/** The form and the levels are two views of the same keys, so edits in one are saved before the other is shown. @type {(open: Study, wanted: typeof view) => Promise<boolean>} */
async function mayShow(open, wanted) {
  const hasFormEdits = !same(open.state.form, open.saved.form);
  if (!open.isDirty || hasFormEdits === (wanted === "form")) return true;
  const choice =
    view &&
    (await ask(
      "Save your edits first?",
      [element("p", {}, "The levels and the study's keys are saved one after the other.")],
      ["Cancel", "Save"],
    ));
  if (choice === "Save") await attempt(save);
  if (open.isDirty)
    location.replace(
      address(
        open.file,
        hasFormEdits ? "form" : (view ?? (open.state.levels.length > 1 ? "episode" : "level")),
        route().level,
      ),
    );
  return !open.isDirty;
}

/** @type {(open: Study) => NonNullable<typeof view>} */
function wantedView({ state: { levels }, hasRows }) {
  const asked = route().view;
  return asked === "form" || !levels.length
    ? "form"
    : asked === "level" || !hasRows || (levels.length === 1 && asked !== "episode")
      ? "level"
      : "episode";
}

async function show() {
  const { file, level } = route();
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  try {
    if (study?.file !== file) {
      study?.close();
      [study, view] = [undefined, undefined];
      const opening = file === null ? undefined : new Study(about.id, file);
      await opening?.open();
      if (signal.aborted) return opening?.close();
      study = opening;
    }
    const open = study;
    if (open && !(await mayShow(open, wantedView(open)))) return;
    view = open && wantedView(open);
    const changed = () => {
      drawBar();
      if (open?.conflict) void resolveConflict(open);
      if (!open) return;
      // An undo can bring back edits that belong to the other view, which is then shown without a question.
      if (open.isDirty && (view === "form") === same(open.state.form, open.saved.form))
        view = undefined;
      if (view !== wantedView(open)) void show();
    };
    open?.addEventListener("change", changed, { signal });
    open?.addEventListener("status", drawBar, { signal });
    const shown = !open
      ? await homeView()
      : view === "form"
        ? await formView(open, signal)
        : view === "level"
          ? editorView(open, level, about.library, signal)
          : episodeView(open, level, signal);
    if (signal.aborted) return;
    main?.replaceChildren(shown);
    changed();
  } catch (error) {
    if (error instanceof Problem) main?.replaceChildren(div("home", problemBox(error)));
    else if (!(error instanceof Lost)) throw error;
    drawBar();
  }
}

async function beat() {
  try {
    if (!study) await call("about");
    else if ((await study.refresh()) && !study.conflict)
      toast("The file changed on disk, and has been read again.");
  } catch (error) {
    if (error instanceof Problem)
      toast(`${study?.file}: ${sentence(error.message)} Your edits are kept.`, true);
  }
  setTimeout(beat, HEARTBEAT);
}

// Nothing can be edited while the server is away, so no edit is made that it cannot keep.
connection.addEventListener("lost", (event) => {
  const isRestarted = /** @type {CustomEvent<boolean>} */ (event).detail;
  const title = isRestarted ? "The studio was started again" : "The studio has stopped";
  if (lost?.open && lost.ariaLabel === title) return;
  lost?.close();
  const text = isRestarted
    ? "Go on in the tab that it opened, or at the address that it printed. Your edits are there."
    : `Run permille studio --port ${location.port} again, and your edits will be there.`;
  lost = dialog(title, [element("p", {}, text)], study?.isDirty ? [rescue(study)] : []);
  lost.oncancel = (cancelling) => cancelling.preventDefault();
});
connection.addEventListener("found", () => {
  if (!lost) return;
  lost.close();
  lost = undefined;
  void show();
});
addEventListener("hashchange", () => {
  // The browser's Back button works under a dialog, which is about the view that is left.
  for (const box of document.querySelectorAll("dialog")) if (box !== lost) box.close();
  void show();
});
addEventListener("pagehide", () =>
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur(),
);
shortcuts(
  () => ({
    "Ctrl+S": () => attempt(save),
    "Ctrl+Z": () => study?.undo(),
    "Ctrl+Y": () => study?.redo(),
    "Ctrl+Shift+Z": () => study?.redo(),
    "?": showKeys,
  }),
  new AbortController().signal,
);

setTheme(localStorage.getItem("permille-theme"));
if (about.firstStudy && !location.href.includes("#"))
  history.replaceState(null, "", address(about.firstStudy));
await show();
setTimeout(beat, HEARTBEAT);
