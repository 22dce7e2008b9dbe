// The folder's studies and sheets, and starters for new ones.

import { call } from "./api.js";
import { button, div, element, section, sentence, span } from "./dom.js";
import { address } from "./route.js";

/**
 * @typedef {{ file: string, kind?: string, game?: string, note?: string, problem?: { message: string }, hasDraft?: boolean }} Entry
 * @typedef {{ studies: Entry[], starters: Entry[], sheets: { file: string, study: string | null }[], isCutShort: boolean }} Listing
 */

/** The starters that are offered first, with what each is for. */
const FEATURED = [
  [
    "mechanics",
    "Try every mechanic",
    "A level for each of the library's pieces, to play and repaint.",
  ],
  [
    "episode",
    "Generate an episode",
    "Thirty levels on a difficulty curve, each confirmed at its target.",
  ],
];

/** @type {(request: unknown) => Promise<void>} */
async function create(request) {
  location.hash = address(await call("create", /** @type {object} */ (request)));
}

/** @type {(entry: Entry) => (Node | string)[]} */
const summary = ({ file, kind, game, note, problem, hasDraft }) => [
  div("name", element("b", {}, file), hasDraft ? span("verdict undecided", "unsaved edits") : ""),
  span("muted", problem ? sentence(problem.message) : (note ?? "")),
  span(
    problem ? "verdict miss" : "tag",
    problem ? "cannot be read" : [kind, game].filter(Boolean).join(" · "),
  ),
];

/** @type {() => Promise<HTMLElement>} */
export async function homeView() {
  const { studies, sheets, starters, isCutShort } = /** @type {Listing} */ (await call("home"));
  /** @type {(title: string, text: string, request: unknown, className?: string) => HTMLElement} */
  const offer = (title, text, request, className = "offer") =>
    button([element("b", {}, title), span("", text)], () => create(request), { className });
  const featured = FEATURED.filter(([name]) => starters.some(({ file }) => file === name));
  const lists = div("lists");
  const search = element("input", {
    type: "search",
    placeholder: "Find a study, a sheet or a starter",
    ariaLabel: "Find",
  });
  search.oninput = () => {
    /** @type {<Item extends object>(title: string, items: Item[], row: (item: Item) => HTMLElement) => HTMLElement | string} */
    const list = (title, items, row) => {
      const found = items.filter((item) =>
        Object.values(item).join(" ").toLowerCase().includes(search.value.trim().toLowerCase()),
      );
      return found.length ? section(title, div("list", ...found.map(row))) : "";
    };
    lists.replaceChildren(
      list("Studies", studies, (entry) =>
        element("a", { href: address(entry.file) }, ...summary(entry)),
      ),
      list("Sheets", sheets, ({ file, study }) => {
        const parts = summary({
          file,
          kind: "sheet",
          note: study
            ? `It is read by ${study}.`
            : "No study reads it. Choose it to start one whose levels are its rows.",
        });
        return study
          ? element("a", { href: address(study) }, ...parts)
          : button(parts, () => create({ forSheet: file }));
      }),
      list("Starters", starters, (entry) =>
        button(summary(entry), () => create({ starter: entry.file }), {
          title: "Copy it into this folder",
        }),
      ),
    );
  };
  search.dispatchEvent(new Event("input"));
  return div(
    "home",
    element("h1", {}, studies.length ? "What will you work on?" : "This folder has no studies yet"),
    div(
      "offers",
      offer(
        "Draw a level",
        "Paint a match-3 board, and watch its pass rate as you go.",
        "level",
        "offer primary",
      ),
      ...featured.map(([starter, title = "", text = ""]) => offer(title, text, { starter })),
    ),
    search,
    isCutShort
      ? element(
          "p",
          { className: "muted" },
          "This folder is too large to list whole. Start the studio on the sub-folder that holds your studies.",
        )
      : "",
    lists,
  );
}
