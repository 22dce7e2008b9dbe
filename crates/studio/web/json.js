// JSON values, which are never changed in place, so that an old one can be kept for undoing.

/** @typedef {(string | number)[]} Path */

/** @type {(value: unknown) => value is Record<string, any>} */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether two values are equal, whatever the order of their keys. @type {(a: any, b: any) => boolean} */
export function same(a, b) {
  if (a === b) return true;
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return false;
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => same(a[key], b[key]))
  );
}

/** @type {(tree: any, path: Path) => any} */
export const get = (tree, path) => path.reduce((value, step) => value?.[step], tree);

/** A copy with a value at a path. `undefined` removes what is there. @type {(tree: any, path: Path, value: unknown) => any} */
export function set(tree, [step, ...rest], value) {
  if (step === undefined) return value;
  const inner = set(tree?.[step], rest, value);
  if (Array.isArray(tree))
    return tree.toSpliced(Number(step), 1, ...(inner === undefined ? [] : [inner]));
  const entries = Object.entries({ ...tree, [step]: inner });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Their changes to a value and mine together. Where both changed one thing, mine stands. @type {(base: any, mine: any, theirs: any) => any} */
export function merge(base, mine, theirs) {
  if (same(base, mine)) return theirs;
  if (![base, mine, theirs].every(isObject)) return mine;
  const keys = [...new Set([...Object.keys(theirs), ...Object.keys(mine)])];
  const entries = keys.map((key) => [key, merge(base[key], mine[key], theirs[key])]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
