// node play.js LEVEL SAVE RESULT…: the transcript that xtask/src/same_rules.rs describes.
import { readFileSync } from "node:fs";
import { Level, Match3, init } from "permille";

await init();
const [own, save, ...results] = process.argv.slice(2).map((file) => readFileSync(file, "utf8"));

function playFirst(game, moves) {
  for (let made = 0; made < moves && game.hint(); made++) game.apply(game.actions()[0]);
  console.log(game.save());
}
playFirst(new Match3(new Level(own), { seed: 2n ** 64n - 1n, trial: 3 }), 5);
playFirst(Match3.load(new Level(own), save), 100);

for (const level of results.flatMap(Level.all)) {
  let [wins, moves, score] = [0, 0, 0];
  for (let trial = 0; trial < 1000; trial++) {
    const bot = level.botOf({ trial });
    const game = new Match3(level, { trial, bot });
    // Events cost far more than rules here, so only some trials list them.
    for (let move; trial < 20 && (move = game.choose(bot)); moves++) game.apply(move);
    moves += game.playOut(bot);
    const { position } = JSON.parse(game.save()).state;
    wins += position.end === "won";
    score += Number(position.score);
    game.free();
  }
  console.log([level.name, wins, moves, score].join("\t"));
}
