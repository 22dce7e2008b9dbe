import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as permille from "permille";

const { Bank, Dice, Economy, Flood, Lcg32, Match3, PermilleError, Run, Session, Stream } = permille;
const study = (name) => JSON.parse(readFileSync(`config/${name}.json`));
await permille.init();

test("samplers give what the wheel is held to", () => {
  const [stream, items] = [new Stream(7, "demo", 1), [..."abcdef"]];
  stream.shuffle(items);
  const drawn = [
    items.join(""),
    stream.below(1000),
    stream.below(2 ** 50),
    stream.between(-5, 5),
    stream.odds(1, 2),
    stream.weighted([1, 0, 9]),
    stream.pick([..."abcdef"]),
    stream.draw([...Array(10).keys()], 3),
    stream.derange(4),
    new Dice("4d6kh3").roll(stream),
  ];
  const python = ["aedcfb", 870, 539311438369441, -2, false, 2, "a", [4, 7, 0], [2, 3, 1, 0], 8];
  assert.deepEqual(drawn, python);
});

test("generators are saved as text", () => {
  for (const generator of [new Stream(1), new Lcg32(1)]) {
    assert.equal(generator.constructor.parse(`${generator}`).nextU32(), generator.nextU32());
  }
  assert.equal(new Lcg32(1).nextU32(), 1_664_525 + 1_013_904_223);
  assert.throws(() => Stream.parse("stream:1:"), /damaged/);
});

test("a number that does not fit is refused, not wrapped", () => {
  const stream = new Stream(1);
  for (const bad of [-1, 0.5, NaN, 2 ** 64, "3", undefined, 2n ** 64n]) {
    assert.throws(() => new Stream(bad), PermilleError);
    assert.throws(() => stream.below(bad), PermilleError);
    assert.throws(() => stream.weighted([bad]), PermilleError);
  }
});

test("dice are exact", () => {
  const found = new Dice("4d6kh3").distribution();
  assert.deepEqual([found.min, found.max, found.mean], [3, 18, "15869/1296"]);
  assert.deepEqual([found.chance(3), found.atLeast(18)], ["1/1296", "7/432"]);
  assert.equal(found.chances().get(3), 1 / 1296);
  assert.equal(new Dice("d6").distribution().beats(new Dice("d6").distribution()), "5/12");
  assert.throws(() => new Dice("2d6 + ?"), { column: 7 });
});

for (const [Game, name] of [
  [Match3, "match3-obstacles"],
  [Flood, "flood-levels"],
]) {
  test(`a greedy ${Game.name} game is the simulation's trial of that number`, async () => {
    const { game } = study(name);
    let [wins, movesTotal] = [0, 0];
    for (let trial = 0; trial < 40; trial++) {
      const playing = new Game(Object.values(game)[0], { seed: 5, trial });
      for (let move; (move = playing.greedy()) !== null; movesTotal++) playing.apply(move);
      assert.deepEqual(playing.actions(), []);
      wins += playing.state().outcome === "win";
    }
    const keys = { game, seed: 5, trials: 40, players: [{ bot: "greedy" }] };
    const { result } = await permille.run({ version: 2, kind: "simulate", ...keys });
    assert.deepEqual([wins, movesTotal], [result.wins, result.movesTotal]);
  });
}

for (const name of ["match3-pieces", "match3-tap"]) {
  test(`a skilled game of ${name} is the simulation's trial of that number`, async () => {
    const { game } = study(name);
    let [wins, movesTotal] = [0, 0];
    for (let trial = 0; trial < 10; trial++) {
      const playing = new Match3(game.match3, { seed: 5, trial });
      const spots = playing.state().spots.flat();
      assert.ok(spots.some(({ pieces }) => pieces[0]?.hits === 2));
      for (let move; (move = playing.skilled()) !== null; movesTotal++) playing.apply(move);
      wins += playing.state().outcome === "win";
    }
    const keys = { game, seed: 5, trials: 10, players: [{ bot: "skilled" }] };
    const { result } = await permille.run({ version: 2, kind: "simulate", ...keys });
    assert.deepEqual([wins, movesTotal], [result.wins, result.movesTotal]);
  });
}

test("match-3 events turn the board before a move into the board after it", () => {
  const game = new Match3({ moves: 30, goals: [{ score: 1e5 }], specials: {} }, { seed: 2 });
  const pieces = () => game.state().rows.map((row) => row.map((cell) => cell.piece));
  const copy = pieces();
  const put = ({ row, column }, piece) => copy[row].splice(column, 1, piece)[0];
  let score = 0;
  while (game.state().outcome === null) {
    for (const event of game.apply(game.actions().at(-1))) {
      if (event.kind === "swapped") put(event.cells[0], put(event.cells[1], put(event.cells[0])));
      if (event.kind === "cleared") put(event.cell, null);
      if (event.kind === "fell") put(event.to, put(event.from, null));
      if (event.kind === "spawned") put(event.cell, event.piece);
      if (event.kind === "scored") score += event.points;
    }
    assert.deepEqual([copy, score], [pieces(), game.state().score]);
  }
});

test("an illegal move or config is an error, and changes nothing", () => {
  const game = new Match3(study("simulate").game.match3);
  const before = game.state();
  const at = (column, row) => ({ column, row });
  assert.throws(() => game.apply([at(0, 0), at(2, 2)]), { kind: "cannotMove" });
  assert.throws(() => game.apply([at(254, 255), at(255, 255)]), { kind: "cannotMove" });
  assert.deepEqual(game.state(), before);
  assert.throws(() => new Flood({}).apply(200), { kind: "notAllowed" });
  assert.throws(() => new Flood({ colours: 4 }), { path: "colours", help: /colors/ });
});

test("an idle game earns, buys, saves and pays for time away", () => {
  const producers = [{ name: "cursor", price: { base: 15, ratio: 1.15 }, output: 1 }];
  const economy = new Economy({ producers });
  const run = new Run(economy, 0);
  run.click(32);
  assert.equal(run.buy("cursor", run.affordable("cursor")), "32");
  run.advance(1499.5);
  run.advance(0.5);
  assert.deepEqual([run.state().bank, run.state().income, run.owned("cursor")], ["3", "2", 2]);
  assert.throws(() => run.buy("cursor"), PermilleError);
  assert.throws(() => run.buy("cursr"), /cursor/);

  // A day away pays for the first eight hours, at two a second.
  assert.equal(permille.short(Run.load(economy, run.save()).resume(86_400_000)), "57.6K");
  assert.throws(() => Run.load(economy, run.save().slice(1)), PermilleError);
  assert.equal(permille.short("1.2345e400", "scientific", 2), "1.2e400");
});

test("a crossword grows, hints, resumes and ends", () => {
  const bank = new Bank("englishClues");
  let session = new Session(bank, { words: 8 }, 7);
  assert.deepEqual(session.guess(0, "wrong"), []);
  assert.deepEqual(session.wait(30_000), [{ kind: "hint", entry: 2 }]);
  session = Session.load(bank, session.save());
  let events = [];
  for (let at = 0; !session.state().finished; at++) {
    events = session.guess(at, session.state().entries[at].answer.toLowerCase());
    assert.deepEqual(events[0], { kind: "solved", entry: at });
  }
  assert.deepEqual([events.at(-1), session.state().entries.length], [{ kind: "finished" }, 8]);
  assert.throws(() => new Session(bank, { difficulty: "esay" }), /easy/);
});
