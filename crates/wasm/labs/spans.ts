// Finds a number in a study's text, so that a slider can change it and leave the rest as typed.

const TOKEN = /"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[^]*?\*\/|[{}[\]:,]|[^\s"{}[\]:,/]+/g;

type Span = [start: number, end: number];

function valueAt(text: string, wanted: string): Span | undefined {
  // A number is a place in a list, and null is a key still to come.
  const path: (string | number | null)[] = [];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const last = path.at(-1);
    if (token === "{" || token === "[") path.push(token === "{" ? null : 0);
    else if (token === "}" || token === "]") path.pop();
    else if (token === ",") path.splice(-1, 1, typeof last === "number" ? last + 1 : null);
    else if (token === ":" || token.startsWith("/")) continue;
    else if (last === null) path.splice(-1, 1, token.slice(1, -1));
    else if (path.join(".") === wanted) return [index, index + token.length];
  }
  return undefined;
}

const NUMBER = /-?\d+(\.\d+)?(e\d+)?/g;

/**
 * The number at a dotted path. `path#2` is the second number in the string there, so long as that
 * differs from the `original`'s only in its numbers: in `d20-5` the first is no count of dice.
 */
export function numberAt(text: string, path: string, original: string): Span | undefined {
  const [dotted = "", which = "1"] = path.split("#");
  const value = valueAt(text, dotted);
  const form = (own: string) => own.slice(...(valueAt(own, dotted) ?? [])).replace(NUMBER, "0");
  if (!value || (path.includes("#") && form(text) !== form(original))) return undefined;
  const numbers = text.slice(...value).matchAll(NUMBER);
  const found = [...numbers][Number(which) - 1];
  return found && [value[0] + found.index, value[0] + found.index + found[0].length];
}
