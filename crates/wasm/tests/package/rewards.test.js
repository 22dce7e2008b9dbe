import assert from "node:assert/strict";
import { test } from "node:test";
import * as permille from "permille";

const { Banner, Bot, Formula, Level, Loot, Match3, Pity, Player, Progression, Stream } = permille;
await permille.init();

test("boosters go on from a lost game, and a refusal has a kind", () => {
  const level = new Level('{ "moves": 2, "goals": [{ "score": 90000 }] }');
  const game = new Match3(level, { seed: 3 });
  assert.deepEqual(game.hint(), game.hint());
  const far = [0, 2].map((column) => ({ column, row: 0 }));
  assert.throws(() => game.apply(far), { kind: "cannotMove" });
  assert.equal(game.addSpecial("bomb")[0].piece.kind, "bomb");
  assert.equal(game.playOut(new Bot({ bot: "random" })), 2);
  assert.ok(game.outOfMoves && game.hammer(far[0]).some(({ kind }) => kind === "blasted"));
  const resumed = Match3.load(level, game.save());
  assert.deepEqual(resumed.addMoves(5)[0], { kind: "movesAdded", moves: 5 });
  assert.deepEqual([resumed.state().movesLeft, resumed.state().outcome], [5, null]);
  assert.throws(() => Match3.load(level, "{"), { kind: "saveDamaged" });
  assert.throws(() => new Level('{\n "moevs": 2 }'), { kind: "invalid", line: 2 });
});

test("a formula is exact", () => {
  const formula = new Formula("attack * rate / 3 + 1d1", ["attack", "rate"]);
  const found = formula.evaluate({ attack: 100, rate: 0.1 }, new Stream(1));
  assert.deepEqual(found, { value: 13 / 3, floor: 4, exact: "13/3" });
  assert.throws(() => formula.evaluate({ attack: 1 }), /rate/);
  assert.throws(() => formula.evaluate({ attack: NaN, rate: 1 }), { kind: "invalid" });
});

test("loot, pity and a progression play and are saved", () => {
  const luck = new Stream(1);
  const chest = new Loot([{ name: "chest", entries: [{ gives: { gold: 7 } }] }]);
  assert.deepEqual(chest.open(luck), [{ item: "gold", amount: 7 }]);

  const banner = new Banner({ box: { items: 4 } });
  const pity = new Pity(banner);
  while (pity.pull(luck) !== "featured");
  assert.equal(Pity.load(banner, pity.save()).state().copies, 1);

  const rules = new Progression({
    days: 7,
    goal: "gold >= 10",
    resources: [{ name: "energy", start: 6, cap: 30, regainSeconds: 600 }, { name: "gold" }],
    actions: [{ name: "fight", costs: { energy: 6 }, gives: { gold: 10 } }],
  });
  const player = new Player(rules);
  player.take("fight", luck);
  assert.throws(() => player.take("fight", luck), { kind: "cannotAfford" });
  player.wait(3600, luck);
  player.give("gold", 5, luck);
  assert.deepEqual(Player.load(rules, player.save()).state().available, ["fight"]);
  assert.equal(player.amount("gold"), 15);
});
