import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Bank, PermilleError, Stream, init, run } from "permille";

const read = (file) => readFileSync(file, "utf8");
const game = { match3: { moves: 20, goals: [{ score: 1400 }] } };
const level = { version: 1, kind: "simulate", seed: 1, game, trials: 2000 };

test("before init, the error says what to do", () => {
  assert.throws(() => new Stream(1), /await init\(\)/);
});

test("an object gives what its text gives", async () => {
  const answer = await run(JSON.parse(read("config/duel.json")));
  assert.deepEqual(answer.result, JSON.parse(read("out/duel/result.json")));
  assert.equal(answer.charts.swings, read("out/duel/swings.svg"));
  assert.ok(answer.yes && answer.text.includes("hero"));
});

test("the English list is loaded only by what needs it", async () => {
  await init();
  assert.throws(() => new Bank("english"), /loadEnglish/);
  const answer = await run(read("config/anagram.json"));
  assert.deepEqual(answer.result, JSON.parse(read("out/anagram/result.json")));
  assert.doesNotThrow(() => new Bank("english"));
});

test("set and seed change the study, and a seed has 64 bits", async () => {
  const changed = await run(level, { set: { trials: 500 }, seed: 2n ** 64n - 1n });
  const written = await run({ ...level, trials: 500, seed: "18446744073709551615" });
  assert.equal(changed.result.trials, 500);
  assert.deepEqual(changed.result, written.result);
});

test("an error keeps its location", async () => {
  const text = '{\n  "version": 1, "kind": "dice",\n  "expresions": ["2d6"]\n}';
  const place = { file: "a.json", line: 3, column: 3, path: "expresions", help: /expressions/ };
  await assert.rejects(run(text, { name: "a.json" }), { ...place, message: /^a\.json:3:3/ });
  await assert.rejects(run({ ...level, trials: -1 }), { path: "trials", line: null });
  for (const bad of [undefined, null, 3, [], "", { ...level, trials: NaN }]) {
    await assert.rejects(run(bad), PermilleError);
  }
});

test("files come from the caller, and no program is started", async () => {
  const study = read("config/tables/world-1.json");
  const files = { "data/world-1.csv": read("config/tables/data/world-1.csv") };
  const { result } = await run(study, { files });
  assert.deepEqual(result, JSON.parse(read("out/tables/world-1/result.json")));
  await assert.rejects(run(study), /world-1\.csv.*not among `files`/);
  await assert.rejects(run(study, { files: async () => "" }), /at once/);
  await assert.rejects(run(study, { files: () => assert.fail("no disk") }), /no disk/);
  await assert.rejects(run(read("config/external/node.json")), /does not run commands/);
});

test("throwing from progress stops an endless study, and the next one runs", async () => {
  const enough = new Error("enough");
  const progress = ({ done, unit }) => {
    if (done > 0 && unit === "trials") throw enough;
  };
  await assert.rejects(run({ ...level, trials: 1e9 }, { progress }), (error) => error === enough);
  assert.equal((await run(level)).result.trials, 2000);
});

test("trial numbers past 32 bits are their own", async () => {
  const moves = async (firstTrial) => (await run({ ...level, firstTrial })).result.movesTotal;
  assert.notEqual(await moves(2 ** 32), await moves(0));
});

test("confine refuses a file outside its folder", async () => {
  const study = read("config/tables/world-3.json");
  assert.equal((await run(study, { folder: "config/tables", confine: "config" })).result.hits, 3);
  await assert.rejects(run(study, { folder: "config/tables", confine: "docs" }), /outside/);
});

test("a study finds its part, and an error names what all the parts have", async () => {
  const duel = JSON.parse(read("config/boss.json"));
  const { game: own, ...rest } = duel;
  const answer = await run({ ...rest, game }, { set: { game: own } });
  assert.deepEqual(answer.result, JSON.parse(read("out/boss/result.json")));
  await assert.rejects(run({ ...level, game: { hangmen: {} } }), /did you mean `hangman`/);
  await assert.rejects(run({ version: 2, kind: "dise" }), /did you mean `dice`/);
  const levels = [{ game }, { game: { banner: { rule: { chancePermille: 100 } } } }];
  await assert.rejects(run({ ...level, levels }), /a study of its own/);
});

for (const [name, limit] of [
  ["permille", 1_000_000],
  ["boards", 2_200_000],
  ["rpg", 2_200_000],
  ["puzzles", 2_200_000],
]) {
  test(`${name}.wasm is under ${limit} bytes gzipped`, () => {
    const wasm = readFileSync(new URL(import.meta.resolve(`permille/${name}.wasm`)));
    const size = gzipSync(wasm, { level: 9 }).length;
    assert.ok(size < limit, `it has ${size} bytes`);
  });
}
