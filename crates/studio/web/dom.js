// The small parts that every view is made of. Users' text only ever goes into text nodes.

import { Lost, Problem } from "./api.js";
import { element } from "./board/replay.js";
import { line, shape } from "./board/sprites.js";

export { element };

/** @typedef {Node | string} Child */

const ICONS = {
  brush: "M4 20c3 0 5-1 5-4a2.5 2.5 0 0 0-5 0zM8.5 13.5L18 4l2.5 2.5L11 16",
  eraser: "M9 20l-5-5L14 5l6 6-9 9zM9 10l6 6M9 20h11",
  rectangle: "M4 6h16v12H4z",
  fill: "M10 3l8 8-7 7-7-7 6-6M4 11h14M20 16c-2 3-1 4 0 4s2-1 0-4",
  mirror: "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z",
  portal: "M3 6a4 2 0 1 0 8 0a4 2 0 1 0-8 0M13 18a4 2 0 1 0 8 0a4 2 0 1 0-8 0M7 9c0 5 10 0 10 6",
  belt: "M7 7h10a5 5 0 0 1 0 10H7A5 5 0 0 1 7 7M8 10l2 2-2 2M14 10l2 2-2 2",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",
  left: "M14 6l-6 6 6 6",
  right: "M10 6l6 6-6 6",
  close: "M7 7l10 10M17 7L7 17",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  theme: "M12 4a8 8 0 1 0 8 9a6 6 0 0 1-8-9",
  help: "M9 9a3 3 0 1 1 4.5 2.6C12.5 12.2 12 13 12 14M12 18v.1",
};

/** @type {(name: keyof typeof ICONS) => SVGElement} */
export const icon = (name) =>
  shape(
    "svg",
    { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" },
    line(ICONS[name], "currentColor", 1.8),
  );

/** @type {(className: string, ...children: Child[]) => HTMLDivElement} */
export const div = (className, ...children) => element("div", { className }, ...children);

/** @type {(className: string, ...children: Child[]) => HTMLSpanElement} */
export const span = (className, ...children) => element("span", { className }, ...children);

/** @type {(content: Child | Child[], onclick: () => unknown, properties?: Partial<HTMLButtonElement>) => HTMLButtonElement} */
export const button = (content, onclick, properties = {}) =>
  element(
    "button",
    { type: "button", onclick: () => void attempt(onclick), ...properties },
    ...[content].flat(),
  );

/** @type {(name: keyof typeof ICONS, title: string, onclick: () => unknown, properties?: Partial<HTMLButtonElement>) => HTMLButtonElement} */
export const iconButton = (name, title, onclick, properties = {}) =>
  button(icon(name), onclick, {
    className: "quiet square",
    title,
    ariaLabel: title.replace(/ \(.*/, ""),
    ...properties,
  });

/** @type {(title: Child, ...children: Child[]) => HTMLElement} */
export const section = (title, ...children) =>
  element("section", {}, element("h2", {}, title), ...children);

/** @type {(name: string, control: HTMLElement, ...after: Child[]) => HTMLLabelElement} */
export const field = (name, control, ...after) =>
  element("label", { className: "field" }, span("", name), control, ...after);

/** @type {(name: string, checked: boolean, change: (checked: boolean) => void) => HTMLLabelElement} */
export function checkbox(name, checked, change) {
  const box = element("input", {
    type: "checkbox",
    checked,
    name,
    onchange: () => change(box.checked),
  });
  return element("label", { className: "check" }, box, name);
}

/**
 * A number within a range. An empty box gives null if it has a `placeholder`, and anything else is refused where it is typed.
 * @type {(name: string, value: number | null | undefined, range: [number, number], change: (value: any) => void, properties?: Partial<HTMLInputElement>) => HTMLInputElement}
 */
export function numberBox(name, value, [min, max], change, properties = {}) {
  const box = element("input", {
    type: "number",
    name,
    ariaLabel: name,
    min: `${min}`,
    max: `${max}`,
    value: `${value ?? ""}`,
    required: !properties.placeholder,
    ...properties,
  });
  box.onchange = () => {
    if (box.checkValidity()) return change(box.value === "" ? null : box.valueAsNumber);
    toast(`${name} must be a ${box.step ? "" : "whole "}number from ${min} to ${max}.`, true);
    box.value = `${value ?? ""}`;
  };
  return box;
}

/** @type {(name: string, options: [string, string][], value: string, change: (value: string) => void) => HTMLSelectElement} */
export function select(name, options, value, change) {
  const all = options.some(([own]) => own === value) ? options : [[value, value], ...options];
  const list = element(
    "select",
    { name, ariaLabel: name, onchange: () => change(list.value) },
    ...all.map(([own = "", text = ""]) => element("option", { value: own }, text)),
  );
  list.value = value;
  return list;
}

/** Replaces what a box holds, and gives the focus to the control that stands for the one that had it. @type {(box: Element, ...children: Child[]) => void} */
export function refill(box, ...children) {
  /** @type {(control: Element) => string} */
  const nameOf = (control) =>
    control.getAttribute("name") ?? control.ariaLabel ?? control.textContent;
  const name =
    document.activeElement && box.contains(document.activeElement)
      ? nameOf(document.activeElement)
      : undefined;
  box.replaceChildren(...children);
  const controls = name ? [...box.querySelectorAll("input, select, textarea, button")] : [];
  /** @type {HTMLElement | undefined} */ (
    controls.find((control) => nameOf(control) === name)
  )?.focus({ preventScroll: true });
}

/** Makes a function wait for the present event to end, so that the focus has moved on before a view is drawn again. @type {(draw: () => void) => () => void} */
export function deferred(draw) {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    const run = () => {
      isDue = false;
      draw();
    };
    // A control that was replaced between a press and its release would get no click.
    if (document.querySelector("button:active, label:active, select:active"))
      addEventListener("pointerup", () => setTimeout(run), { once: true });
    else setTimeout(run);
  };
}

/** @type {(text: string) => string} */
export const sentence = (text) =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(error: Error, showsPlace?: boolean) => HTMLElement} */
export function problemBox(error, showsPlace = true) {
  const { help, place, path } = error instanceof Problem ? error : new Problem(error);
  const where = showsPlace ? [place, path].filter(Boolean).join(" · ") : "";
  const marked = (/** @type {string} */ text) =>
    sentence(text)
      .split("`")
      .map((part, at) => (at % 2 ? element("code", {}, part) : part));
  return element(
    "div",
    { className: "problem", role: "alert" },
    element("b", {}, ...marked(error.message)),
    help ? span("", ...marked(help)) : "",
    where && element("code", { className: "muted" }, where),
  );
}

/** @type {(text: string, isBad?: boolean) => void} */
export function toast(text, isBad = false) {
  const note = div(isBad ? "toast bad" : "toast", text);
  document.getElementById("toasts")?.replaceChildren(note);
  setTimeout(() => note.remove(), isBad ? 6000 : 3000);
}

/** Does what the user asked for, and says so if it fails. @type {(action: () => unknown) => Promise<void>} */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (error instanceof Problem) await ask("That did not work", [problemBox(error)], ["Close"]);
    else if (!(error instanceof Lost)) throw error;
  }
}

/** A dialog, which is open until it is closed. @type {(title: string, content: Child[], buttons: Child[], className?: string) => HTMLDialogElement} */
export function dialog(title, content, buttons, className = "") {
  const box = element(
    "dialog",
    { className, ariaLabel: title },
    element("h1", {}, title),
    div("content", ...content),
    div("buttons", ...buttons),
  );
  box.addEventListener("close", () => box.remove());
  document.body.append(box);
  box.showModal();
  return box;
}

/** Gives the choice that was made, or "" for Escape. The last is the usual one. @type {(title: string, content: Child[], choices: string[], className?: string) => Promise<string>} */
export function ask(title, content, choices, className) {
  const buttons = choices.map((choice, at) =>
    button(choice, () => box.close(choice), {
      className: at && at === choices.length - 1 ? "primary" : "",
    }),
  );
  const box = dialog(title, content, buttons, className);
  return new Promise((done) => box.addEventListener("close", () => done(box.returnValue)));
}

/** @type {(progress: { unit: string, done: number, total: number } | null) => HTMLElement} */
export function progressBar(progress) {
  const isKnown = progress && progress.total > 1 && progress.done < progress.total;
  const bar = element("progress", isKnown ? { max: progress.total, value: progress.done } : {});
  return div(
    "progress",
    bar,
    isKnown
      ? `${progress.done.toLocaleString("en")} of ${progress.total.toLocaleString("en")} ${progress.unit}`
      : "",
  );
}
