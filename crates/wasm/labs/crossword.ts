// A reactive crossword to play.

import { Bank, Session, init } from "../dist/index.js";
import type { CrosswordEvent, Entry, Puzzle, SessionConfig } from "../dist/index.js";
import { button, element, statusLine } from "./page.js";

/** Small enough for a phone, and quick enough to show a hint within a visit. */
const RULES: SessionConfig = {
  words: 8,
  size: 13,
  difficulty: "easy",
  hintSeconds: 20,
  spreadPermille: 500,
};

const DOUBLE_TAP_MILLIS = 600;
/** The puzzles that are tried for one whose first clue is new. */
const MAX_DRAWS = 100;

const title = (entry: Entry): string => `${entry.number} ${entry.direction}`;

function news(event: CrosswordEvent, { entries }: Puzzle): string {
  if (!("entry" in event)) {
    return event.kind === "eased" ? "Later words will be easier." : "The puzzle is finished.";
  }
  const name = title(entries[event.entry] as Entry);
  return { solved: `${name} is solved.`, added: `${name} is new.`, hint: `${name} is a hint.` }[
    event.kind
  ];
}

/** The part of the grid that has words, with only solved letters in it. */
function drawGrid(grid: HTMLElement, { entries }: Puzzle, focus: number): void {
  const all = entries.flatMap((entry) => entry.cells);
  const [rows, columns] = [all.map((cell) => cell.row), all.map((cell) => cell.column)];
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  const squares = new Map<string, HTMLElement>();
  entries.forEach((entry, at) => {
    entry.cells.forEach(({ row, column, letter }, place) => {
      const area = `${row - top + 1} / ${column - left + 1}`;
      const square = squares.get(area) ?? element("span");
      squares.set(area, square);
      square.style.gridArea = area;
      if (place === 0) square.dataset["number"] = `${entry.number}`;
      if (entry.solved) square.textContent = letter;
      else if (at === focus) square.className = "lab-focus";
    });
  });
  grid.style.setProperty("--columns", `${Math.max(...columns) - left + 1}`);
  grid.replaceChildren(...squares.values());
}

export async function crosswordLab(lab: HTMLElement): Promise<void> {
  await init();
  const bank = new Bank("englishClues");
  let seed = 1;
  let session = new Session(bank, RULES, seed);
  let focus = 0;

  // Each clue gives its known letters, so the grid adds nothing for a screen reader.
  const grid = element("div", { className: "lab-grid", ariaHidden: "true" });
  const clues = element("div");
  const status = statusLine();
  /** A form for each entry. They are kept, so that a hint does not take away what is typed. */
  let forms: { form: HTMLFormElement; input: HTMLInputElement; known: HTMLElement }[] = [];

  let lastRevealed = -Infinity;
  /** The next clue moves under the finger, where the second tap of a double one would reveal it too. */
  const reveal = (at: number): void => {
    if (performance.now() - lastRevealed < DOUBLE_TAP_MILLIS) return;
    lastRevealed = performance.now();
    show(session.reveal(at));
  };

  const clueForm = (entry: Entry, at: number) => {
    const input = element("input", { type: "text", spellcheck: false, enterKeyHint: "go" });
    Object.assign(input, { autocomplete: "off", autocapitalize: "characters" });
    const [known, reply] = [element("code"), element("em", { role: "alert" })];
    const words = `${entry.hint ? " (hint)" : ""}: ${entry.clue} (${entry.enumeration}) `;
    const clue = element("span", {}, element("b", {}, title(entry)), words, known, reply);
    const form = element(
      "form",
      { className: "lab-clue" },
      element("label", {}, clue, input),
      element("button", { ariaLabel: `Check ${title(entry)}` }, "Check"),
      Object.assign(
        button("Reveal", () => reveal(at)),
        { ariaLabel: `Reveal ${title(entry)}` },
      ),
    );
    input.onfocus = () => {
      session.focus((focus = at));
      drawGrid(grid, session.state(), focus);
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      const events = session.guess(at, input.value);
      if (events.length > 0) show(events);
      else reply.textContent = ` That is not ${title(entry)}.`;
    };
    input.oninput = () => reply.replaceChildren();
    clues.append(form);
    return { form, input, known };
  };

  const show = (events: CrosswordEvent[]): void => {
    const puzzle = session.state();
    puzzle.entries.forEach((entry, at) => {
      const { form, known } = (forms[at] ??= clueForm(entry, at));
      form.hidden = entry.solved;
      known.textContent = entry.pattern;
    });
    drawGrid(grid, puzzle, focus);
    status.textContent = events.map((event) => news(event, puzzle)).join(" ");
    lab.dataset["state"] = puzzle.finished ? "finished" : "playing";
    if (events.some((event) => event.kind === "solved")) {
      (forms.find(({ form }) => !form.hidden)?.input ?? another).focus();
    }
  };

  const firstClue = () => session.state().entries[0]?.clue;
  const seen = new Set<ReturnType<typeof firstClue>>();
  const another = button("Another puzzle", () => {
    seen.add(firstClue());
    for (let draw = 0; draw < MAX_DRAWS && seen.has(firstClue()); draw++) {
      session = new Session(bank, RULES, ++seed);
    }
    [forms, focus] = [[], 0];
    clues.replaceChildren();
    show([]);
  });
  // Time counts only while the reader is at work on it.
  setInterval(() => {
    const events = lab.matches(":focus-within") && !document.hidden ? session.wait(1000) : [];
    if (events.length > 0) show(events);
  }, 1000);

  const rule = `Each word that you solve brings another, and ${RULES.hintSeconds} seconds stuck bring a hint.`;
  const footer = element("div", { className: "lab-row" }, another, status);
  lab.append(element("p", {}, rule), grid, clues, footer);
  show([]);
}
