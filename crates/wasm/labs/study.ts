// A study to change with sliders or as text, and its chart.

import { button, element, statusLine, studyText, studyUrl, whenNear } from "./page.js";
import { Runner } from "./runner.js";
import { numberAt } from "./spans.js";
import type { Reply } from "./worker.js";

const INVITATION = "Move a slider or edit the study, and this is drawn again.";
/** Long enough that a drag or a word does not start a run at every step. */
const PAUSE_MILLIS = 200;
const HEADLINE_LINES = 4;

/** A slider from `LABEL: PATH MIN MAX [STEP]`. The text is the one place where values are kept. */
function slider(description: string, editor: HTMLTextAreaElement, changed: () => void) {
  const [label = "", range = ""] = description.split(":").map((part) => part.trim());
  const [path = "", min = "", max = "", step = "1"] = range.split(/\s+/);
  const input = element("input", { type: "range", min, max, step, ariaLabel: label });
  const [shown, original] = [element("span", { ariaHidden: "true" }), editor.value];
  const follow = (): void => {
    const span = numberAt(editor.value, path, original);
    input.disabled = !span;
    shown.textContent = span ? editor.value.slice(...span) : "none";
    if (span) input.value = String(Number(shown.textContent));
  };
  input.oninput = () => {
    const span = numberAt(editor.value, path, original);
    if (span)
      editor.value = editor.value.slice(0, span[0]) + input.value + editor.value.slice(span[1]);
    changed();
  };
  follow();
  return { row: element("label", { className: "lab-slider" }, label, input, shown), follow };
}

/** A report's first lines after its title: its headline facts, or else the top of its first table. */
function headline(report: string): string {
  return (report.split("\n\n")[1] ?? "").split("\n").slice(0, HEADLINE_LINES).join("\n");
}

export async function studyLab(lab: HTMLElement): Promise<void> {
  const { lab: target = "", sliders: descriptions = "" } = lab.dataset;
  const cut = target.lastIndexOf("/");
  const [name, chart] = [target.slice(0, cut), target.slice(cut + 1)];
  const picture = document.querySelector<HTMLImageElement>(`img[src$="out/${target}.svg"]`);
  if (!picture) throw new Error(`the page does not show out/${target}.svg`);
  const original = await studyText(name);

  const image = element("img", { src: picture.src, alt: picture.alt });
  const rows = Math.min(original.split("\n").length, 22);
  const editor = element("textarea", { value: original, rows, spellcheck: false, wrap: "off" });
  Object.assign(editor, { ariaLabel: `The study ${name}.json`, autocapitalize: "off" });
  const status = statusLine(INVITATION);
  const progress = element("span", { className: "lab-progress" });
  const problem = element("p", { className: "lab-error", role: "alert" });
  const report = element("pre", { tabIndex: 0 });
  const figures = element("pre", { className: "lab-figures", tabIndex: 0 });
  const retry = Object.assign(
    button("Try again", () => changed()),
    { hidden: true },
  );
  const fold = (title: string, content: Node) =>
    element("details", {}, element("summary", {}, title), content);
  const reportFold = Object.assign(fold("The report", report), { hidden: true });

  const show = (state: string, line: string, error = ""): void => {
    [lab.dataset["state"], retry.hidden] = [state, true];
    [status.textContent, problem.textContent, progress.textContent] = [line, error, ""];
  };
  const draw = (src: string): void => {
    if (image.src.startsWith("blob:")) URL.revokeObjectURL(image.src);
    image.src = src;
  };
  const runner = new Runner((reply: Reply) => {
    if (reply.kind === "answer") figures.textContent = headline(reply.text);
    // The study as it stands is run only for its figures, since its chart is there already.
    if (lab.dataset["state"] === "ready") return;
    if (reply.kind === "progress") {
      progress.textContent = reply.text;
    } else if (reply.kind === "error") {
      show("error", "The chart is from before this error.", reply.text);
      retry.hidden = reply.line !== null;
    } else {
      const svg = reply.charts[chart] ?? Object.values(reply.charts)[0];
      if (svg) draw(URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
      [report.textContent, reportFold.hidden] = [reply.text, false];
      const drawn = svg ? "Drawn again in your browser." : "This study draws no chart.";
      show(
        svg ? "done" : "empty",
        reply.yes ? drawn : `${drawn} The answer is no: see the report.`,
      );
    }
  });

  const ask = () => runner.ask({ text: editor.value, url: studyUrl(name).href });
  let timer = 0;
  const interrupt = (): void => {
    clearTimeout(timer);
    runner.stop();
    for (const { follow } of sliders) follow();
  };
  const changed = (): void => {
    interrupt();
    show("running", "Running…");
    timer = setTimeout(ask, PAUSE_MILLIS);
  };
  const reset = button("Reset", () => {
    [editor.value, reportFold.hidden] = [original, true];
    interrupt();
    draw(picture.src);
    show("ready", INVITATION);
    figures.textContent = "";
    ask();
  });
  const sliders = descriptions
    .split(";")
    .filter((description) => description.trim())
    .map((description) => slider(description, editor, changed));
  editor.oninput = changed;

  lab.append(
    element("div", { className: "lab-chart" }, image),
    figures,
    ...sliders.map(({ row }) => row),
    element("div", { className: "lab-row" }, reset, retry, status, progress),
    problem,
    fold("The study, as text", editor),
    reportFold,
  );
  picture.closest("p")?.remove();
  show("ready", INVITATION);
  whenNear(lab, () => lab.dataset["state"] === "ready" && ask());
}
