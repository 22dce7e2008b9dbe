import { Bank, Dice, Economy, Match3, Run, Session, Stream, init, short } from "permille";
await init();

const loot = new Stream(7, "loot");
console.log(loot.weighted([90, 9, 1]), new Dice("4d6kh3").roll(loot));

const board = new Match3({ moves: 25, goals: [{ score: 1500 }] }, { seed: 1, trial: 0 });
for (const event of board.apply(board.actions()[0])) console.log(event.kind);

const economy = new Economy({
  producers: [{ name: "cursor", price: { base: 15, ratio: 1.15 }, output: 1 }],
});
const shop = new Run(economy, Date.now());
shop.click(15);
shop.buy("cursor");
shop.advance(3_600_000);
console.log(short(shop.state().bank));

const puzzle = new Session(new Bank("englishClues"), { words: 12 }, 7);
console.log(puzzle.wait(30_000), puzzle.state().entries[0].clue);
