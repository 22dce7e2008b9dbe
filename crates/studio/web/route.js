// Which view is shown. It is in the address, so that a tab can be reloaded or bookmarked.

/** @typedef {{ file: string | null, view: string | null, level: number }} Route */

/** @type {(file: string, view?: "episode" | "level" | "form", level?: number) => string} */
export const address = (file, view, level) =>
  `#${new URLSearchParams({ file, ...(view && { view }), ...(level !== undefined && { level: `${level + 1}` }) })}`;

/** @type {() => Route} */
export function route() {
  const keys = new URLSearchParams(location.hash.slice(1));
  return {
    file: keys.get("file"),
    view: keys.get("view"),
    level: Math.max(0, Math.trunc(Number(keys.get("level"))) - 1 || 0),
  };
}

/** Calls the action for a key that is pressed outside any text box or dialog. @type {(actions: () => Record<string, () => unknown>, signal: AbortSignal) => void} */
export function shortcuts(actions, signal) {
  /** @type {(event: KeyboardEvent) => void} */
  const press = (event) => {
    const [isCommand, target] = [
      event.ctrlKey || event.metaKey,
      /** @type {Element} */ (event.composedPath()[0]),
    ];
    const name = isCommand
      ? `Ctrl+${event.shiftKey ? "Shift+" : ""}${event.key.toUpperCase()}`
      : event.key.length === 1
        ? event.key.toUpperCase()
        : event.key;
    const isTyping = target.matches("textarea, select, input:not([type=checkbox], [type=range])");
    const isForControl =
      (isTyping && name !== "Ctrl+S") ||
      (target.matches("button, a, input") &&
        /^(Enter| |Arrow.*)$/.test(name) &&
        !(target.matches("button, a") && name.startsWith("Arrow")));
    const action = actions()[name];
    if (!action || isForControl || event.altKey || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    action();
  };
  addEventListener("keydown", press, { signal });
}
