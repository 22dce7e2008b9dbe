// Writes dist/names.js, by which `run` knows which wasm file a study needs before it has loaded any.
import { readFileSync, writeFileSync } from "node:fs";

const all = {};
for (const part of process.argv.slice(2)) {
  const glue = await import(`./dist/native/${part}.js`);
  glue.initSync({ module: readFileSync(`dist/native/${part}_bg.wasm`) });
  all[part] = JSON.parse(glue.names());
}
const parts = Object.entries(all);
const own = (names, key) =>
  names[key].filter((name) => !parts.every(([, other]) => other[key].includes(name)));
const names = parts.map(([part, names]) => [
  part,
  { games: own(names, "games"), kinds: own(names, "kinds") },
]);
writeFileSync(
  "dist/names.js",
  `export const NAMES = ${JSON.stringify(Object.fromEntries(names))};\n`,
);
