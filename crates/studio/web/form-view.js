// Any study as a form, with its report beside it and what has moved since it was saved.

import { Channel, Problem, call } from "./api.js";
import { button, div, element, problemBox, progressBar, refill, sentence, span } from "./dom.js";
import { Form, studySchema } from "./form.js";
import { address } from "./route.js";

/**
 * @import { News } from "./api.js"
 * @import { Study } from "./study.js"
 * @typedef {{ isYes: boolean, hasEpisode: boolean, moved?: { changes: any[], warnings: string[], paired?: boolean } }} Run
 */

const MAX_CHANGES = 50;

/** A rate, a mean, or any value of a result. @type {(value: any) => string} */
function figure(value) {
  if (value?.passPermille !== undefined) return `${value.passPermille}‰`;
  const plain = value?.value ?? value;
  return typeof plain === "number"
    ? plain.toLocaleString("en", { maximumSignificantDigits: 6 })
    : `${plain ?? "none"}`;
}

/** @type {(moved: NonNullable<Run["moved"]>) => HTMLElement} */
function movedBox({ changes, warnings, paired }) {
  const rows = changes.slice(0, MAX_CHANGES).map(({ name, old, new: now, added, removed }) => {
    const cells = [
      name,
      added ? "" : figure(old),
      "→",
      removed ? "gone" : added ? "new" : figure(now),
    ];
    return element("tr", {}, ...cells.map((text) => element("td", {}, text)));
  });
  const verdict = changes.length
    ? ""
    : warnings.length
      ? "No change could be shown."
      : paired
        ? "Nothing moved beyond noise."
        : "Nothing moved.";
  const more = changes.length > MAX_CHANGES ? `${changes.length - MAX_CHANGES} more moved.` : "";
  const remarks = [verdict, more, ...warnings.map(sentence)]
    .filter(Boolean)
    .map((text) => element("p", { className: "muted" }, text));
  return div(
    "moved",
    element("h2", {}, "Since the saved version"),
    element("table", {}, ...rows),
    ...remarks,
  );
}

/** @type {(study: Study, signal: AbortSignal) => Promise<HTMLElement>} */
export async function formView(study, signal) {
  const schema = await studySchema();
  const form = new Form(
    schema,
    schema,
    () => study.state.form,
    (value) => study.edit({ form: value }),
  );
  const [status, above, page] = [div("status"), div("above"), div("page")];
  /** @type {Channel<Run>} */
  const channel = new Channel();
  let shown = "";

  /** @type {(news: News<Run>) => void} */
  const hear = ({ job, value, progress, problem, isDone }) => {
    const keep = async () =>
      (location.hash = address(await call("keep-episode", { file: study.file, job }), "episode"));
    const verdict =
      value &&
      span(value.isYes ? "verdict hit" : "verdict miss", value.isYes ? "Done" : "The answer is no");
    const working = isDone
      ? []
      : [
          value ? span("muted", "Comparing with the saved version…") : progressBar(progress),
          cancel,
        ];
    refill(
      status,
      verdict ?? "",
      ...working,
      value?.hasEpisode
        ? button("Keep these levels, and open them", keep, { className: "primary" })
        : "",
    );
    above.replaceChildren(
      problem ? problemBox(problem) : value?.moved ? movedBox(value.moved) : "",
    );
    if (value && shown !== job)
      page.replaceChildren(
        element("iframe", { src: `report/${(shown = job)}`, title: "The report" }),
      );
    if (problem) page.replaceChildren();
    page.classList.toggle("stale", !value);
    const fault = problem instanceof Problem ? problem.path : "";
    if (fault === form.fault) return;
    form.fault = fault;
    form.draw();
  };
  const run = () => {
    form.draw();
    hear({
      job: "",
      value: null,
      progress: null,
      problem: study.problem,
      isDone: Boolean(study.problem),
    });
    if (study.problem) channel.stop();
    else void channel.start({ file: study.file, run: { study: study.state.form } }, hear);
  };
  const cancel = button("Cancel", () => {
    channel.stop();
    status.replaceChildren(span("muted", "Stopped."), button("Run", run));
  });
  study.addEventListener("change", run, { signal });
  signal.addEventListener("abort", () => channel.stop());
  run();
  return div(
    "form-view",
    element("aside", { ariaLabel: "The study's keys" }, form.root),
    div("report", status, above, page),
  );
}
