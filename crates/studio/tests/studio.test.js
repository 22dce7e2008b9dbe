// A designer's day, in Chromium.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { LAPTOP, Folder, cellPoint, drag, finalRate, launch, picture } from "./browser.js";

const browser = await launch();
after(() => browser.close());

const LEVEL = `{
  // The first level
  "version": 2, "kind": "simulate", "seed": 3, "trials": 1500,
  "game": { "match3": {
    "colors": 5,
    "moves": 12, // tight
    "layout": ["......", "......", "......", "......", "......", "......"],
    "goals": [{ "collect": { "color": 0, "count": 18 } }]
  } }
}
`;

async function start(t, prepare = () => {}, hash = "", options = {}) {
  const [folder, context] = [
    new Folder(),
    await browser.newContext({ ...LAPTOP, reducedMotion: "reduce", ...options }),
  ];
  t.after(async () => {
    if (!t.passed && context.pages().length)
      await picture(context.pages().at(-1), `failed-${t.name.slice(0, 12)}`);
    await context.close();
    await folder.remove();
    assert.deepEqual(folder.errors, []);
  });
  prepare(folder);
  await folder.serve();
  return { folder, context, page: await folder.open(context, hash) };
}

const withLevel = (t, options) =>
  start(t, (folder) => folder.write("level.json", LEVEL), "#file=level.json", options);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const drawn = (page) => page.locator(".easel permille-board > svg").getAttribute("aria-label");

async function type(page, name, value) {
  await page.getByLabel(name, { exact: true }).fill(`${value}`);
  await page.evaluate(() => document.activeElement.blur());
}

async function save(page) {
  await page.getByText("Not saved yet").waitFor();
  await page.keyboard.press("Control+s");
  await page.locator("#bar").getByText("Saved", { exact: true }).waitFor();
}

test("a level is drawn, played to a win, tuned, saved and reopened, and `run` gives its figure", async (t) => {
  const { folder, context, page } = await start(t);
  await page.getByText("This folder has no studies yet").waitFor();
  await picture(page, "empty");
  await page.getByRole("button", { name: "Draw a level" }).click();
  await press(page, "jelly");
  await page.keyboard.press("m");
  await page.keyboard.press("r");
  await drag(page, "b4", "d7");
  await press(page, "Library…");
  await picture(page, "library");
  await page.getByRole("dialog").getByRole("button", { name: "crate", exact: true }).click();
  await page.getByRole("button", { name: "crate, 2 hits", pressed: true }).waitFor();
  await page.keyboard.press("b");
  await drag(page, "a8", "c8");
  await press(page, "Hole, which tiles fall through");
  await drag(page, "a1");
  await press(page, "+ Remove jelly");
  await press(page, "Remove goal 1");
  await type(page, "Moves", 60);

  await page.keyboard.press("p");
  const replay = page.locator("permille-replay");
  for (let left = 60; ; left--) {
    await replay.getByText(`moves left${left}`, { exact: true }).waitFor();
    if ((await replay.getByRole("status").textContent()) === "Won.") break;
    await page.keyboard.press("h");
    if (left === 58) await picture(page, "play");
    const cells = await replay
      .locator(".hint rect")
      .evaluateAll((boxes) =>
        boxes.map(
          (box) =>
            String.fromCharCode(97 + (box.x.baseVal.value - 1) / 32) +
            ((box.y.baseVal.value - 1) / 32 + 1),
        ),
      );
    if (left % 2) await drag(page, ...cells);
    else for (const cell of cells) await page.mouse.click(...(await cellPoint(page, cell)));
  }
  await page.keyboard.press("p");

  await type(page, "Moves", 18);
  await type(page, "Tolerance", 50);
  await page.keyboard.press("t");
  await page.getByText("Searching…").waitFor({ state: "detached" });
  await picture(page, "tune");
  const ways = await page.locator(".way").count();
  assert.ok(ways >= 2 && ways <= 3, `${ways} ways`);
  await page.getByRole("button", { name: "Use this" }).first().click();
  const rate = await finalRate(page);
  assert.ok(Math.abs(rate - 600) <= 60, `${rate}`);
  await picture(page, "editor");
  await save(page);

  const [level] = JSON.parse(folder.permille("run", "level.json", "--json")).levels;
  assert.equal(level.passPermille, rate);
  assert.equal(level.game.match3.layout[0], "_......_");
  const again = await folder.open(context, "#file=level.json");
  assert.equal(await finalRate(again), rate);
  assert.equal(await drawn(again), await drawn(page));
});

test("an edit takes the old figure away at once, and undoing brings the same one back", async (t) => {
  const { folder, page } = await withLevel(t);
  const before = await finalRate(page);
  // Wilson's intervals for 81 of 263 and 1 of 29 are 255 to 366‰ and 6 to 172‰.
  const margins = await page.evaluate(async () => {
    const { margin } = await import("./figures.js");
    return [margin(308, 263), margin(34.5, 29)];
  });
  assert.deepEqual(margins, [59, 138]);
  await page
    .getByText(/^\d+ ± \d+$/)
    .first()
    .waitFor();
  const shown = await page.evaluate(() => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "+", bubbles: true }));
    return document.querySelector("output").textContent;
  });
  assert.equal(shown, "–");
  assert.ok((await finalRate(page)) > before);
  await page.keyboard.press("Control+z");
  assert.equal(await finalRate(page), before);
  await page.keyboard.press("Control+y");
  await save(page);
  assert.equal(folder.read("level.json"), LEVEL.replace('"moves": 12', '"moves": 13'));
});

test("portals, conveyors, gravity, spawners and a piece of one's own are drawn and saved", async (t) => {
  const { folder, page } = await withLevel(t, { colorScheme: "dark" });
  await press(page, "Portal");
  await drag(page, "a2", "f5");
  await press(page, "Conveyor");
  await drag(page, "b3", "e3", "e4");
  await press(page, "Tiles fall left");
  await page.getByRole("button", { name: "Tiles fall left", pressed: true }).waitFor();
  await drag(page, "c6");
  await press(page, "New spawner…");
  await press(page, "Apply");
  await page.getByRole("button", { name: "Spawner spawner1", pressed: true }).waitFor();
  await drag(page, "c1");
  await press(page, "New…");
  await page.getByRole("dialog").getByLabel("Name").fill("<b>log</b>");
  await page.getByLabel("hits", { exact: true }).fill("300");
  await press(page, "Apply");
  await page.getByRole("dialog").getByRole("alert").waitFor();
  await picture(page, "piece");
  await page.getByLabel("hits", { exact: true }).fill("3");
  await press(page, "Apply");
  await page.getByRole("button", { name: "<b>log</b>, 3 hits", pressed: true }).waitFor();
  await drag(page, "d5");
  await type(page, "Columns", 7);
  const rate = await finalRate(page);
  await picture(page, "flow");
  await save(page);
  const result = JSON.parse(folder.permille("run", "level.json", "--json"));
  const { falling, paths, pieces, layout } = result.game.match3;
  assert.equal(result.passPermille, rate);
  assert.deepEqual(
    [falling.portals, paths],
    [[{ from: "a2", to: "f5" }], { belt: "b3 c3 d3 e3 e4" }],
  );
  assert.equal(layout[4], `...${pieces["<b>log</b>"].symbol}...`);

  await page.keyboard.press("l");
  await page.getByRole("slider", { name: "Move" }).press("End");
  await page.getByText(/Lost\.$/).waitFor();
  await press(page, "Watch a win");
  await page.getByText("Move 0 of").waitFor();
  await press(page, "Step");
  await page.getByText("Move 1 of").waitFor();
  await picture(page, "watch");
  await page.getByRole("slider", { name: "Move" }).press("End");
  await page.getByText(/Won\.$/).waitFor();
});

test("bad input is shown where it is, and loses nothing", async (t) => {
  const { folder, context, page } = await withLevel(t);
  await press(page, "Colour 4");
  await drag(page, "c2");
  await type(page, "Colours", 4);
  await page.getByText("There is no colour 4, only 0 to 3 at c2.").waitFor();
  assert.deepEqual(
    await page
      .locator(".error rect")
      .evaluateAll((boxes) => boxes.map((box) => [box.x.baseVal.value, box.y.baseVal.value])),
    [[65, 33]],
  );
  assert.equal(await page.locator("output").textContent(), "–");
  await picture(page, "invalid");
  await type(page, "Moves", 0);
  await page.getByText("Moves must be a whole number from 1 to 10000.").waitFor();
  assert.equal(await page.getByLabel("Moves", { exact: true }).inputValue(), "12");

  folder.write("broken.json", '{ "kind": "dice",\n "expressions": [ <img src=x> }');
  const other = await folder.open(context);
  await other.getByRole("link", { name: "broken.json" }).click();
  await other.getByText("broken.json:2:").waitFor();
  await other.goto(`${folder.address}#file=../outside.json`);
  await other.getByText("outside the studio's folder").waitFor();
});

test("a file that changes on disk is read again, and if both changed the user chooses", async (t) => {
  const { folder, page } = await withLevel(t);
  await finalRate(page);
  folder.write("level.json", LEVEL.replace('"moves": 12', '"moves": 115'));
  await page.getByText("has been read again").waitFor();
  await finalRate(page);
  assert.equal(await page.getByLabel("Moves", { exact: true }).inputValue(), "115");

  await press(page, "Wall, which stops tiles");
  await drag(page, "a6");
  folder.write("level.json", LEVEL.replace('"colors": 5', '"colors": 4'));
  await page.getByRole("dialog", { name: "The file has changed" }).waitFor();
  await picture(page, "conflict");
  await press(page, "Keep my edits");
  await save(page);
  const both = LEVEL.replace('"colors": 5', '"colors": 4').replace('"......"]', '"#....."]');
  assert.equal(folder.read("level.json"), both);

  await type(page, "Moves", 30);
  folder.write("level.json", LEVEL);
  await page.keyboard.press("Control+s");
  await press(page, "Take the file's version");
  await page.locator("#bar").getByText("Saved", { exact: true }).waitFor();
  assert.equal(folder.read("level.json"), LEVEL);
});

test("closing the tab or killing the server loses no edit", async (t) => {
  const { folder, context, page } = await withLevel(t);
  await press(page, "stone, 2 hits");
  await Promise.all([page.waitForResponse(/api\/draft/), drag(page, "b5")]);
  const first = await drawn(page);
  await page.close();

  // Another browser has only what the server kept.
  const elsewhere = await browser.newContext(LAPTOP);
  const second = await folder.open(elsewhere, "#file=level.json");
  await finalRate(second);
  assert.equal(await drawn(second), first);
  await elsewhere.close();

  const third = await folder.open(context, "#file=level.json");
  await press(third, "Wall, which stops tiles");
  await third.route(/api\/draft/, (route) => route.abort());
  await drag(third, "e5");
  const last = await drawn(third);
  await folder.kill();
  await third.getByRole("dialog", { name: "The studio has stopped" }).waitFor();
  await third.getByText(`--port ${new URL(folder.address).port} again`).waitFor();
  await picture(third, "lost");
  await third.unroute(/api\/draft/);
  await folder.serve(new URL(folder.address).port);
  await third.getByRole("dialog", { name: "The studio was started again" }).waitFor();
  const fourth = await folder.open(context, "#file=level.json");
  await finalRate(fourth);
  assert.equal(await drawn(fourth), last);
  assert.equal(folder.read("level.json"), LEVEL);
  await save(fourth);
  assert.match(folder.read("level.json"), /"\.S\.\.#\."/);
});

test("an episode's targets are dragged, its levels moved and generated, and its sheet saved", async (t) => {
  const study = {
    version: 2,
    kind: "simulate",
    seed: 1,
    trials: 1500,
    tolerancePermille: 60,
    players: [{ bot: "greedy" }],
    game: {
      match3: {
        colors: 5,
        moves: 20,
        specials: {},
        library: ["crate", "grass"],
        goals: [{ score: 1000 }],
      },
    },
    levels: {
      $table: "world.csv",
      columns: {
        name: "Level",
        targetPermille: "Target",
        "set.moves": "Moves",
        "set.layout": "Board",
      },
    },
  };
  const rows = [
    "Level;Target;Moves;Board;Notes",
    "Lawn;80%;14;....../....../.gggg./.gggg./....../......;=A1",
    "Shed;60%;18;....../....../....../....../c....c/cc..cc;keep",
    "Yard;40%;24;....../....../....../gg..gg/gg..gg/......;redo",
  ];
  const { folder, page } = await start(t, (own) => {
    own.write("world.json", study);
    own.write("world.csv", `${rows.join("\n")}\n`);
  });
  await page.getByRole("link", { name: "It is read by world.json" }).click();
  await page.getByText("3 levels as written").filter({ hasNotText: "being measured" }).waitFor();
  const target = await page.locator(".curve .target").first().boundingBox();
  await page.mouse.move(target.x + 5, target.y + target.height / 2);
  await page.mouse.down();
  await page.mouse.move(target.x + 5, target.y + target.height / 2 + 14.2);
  await page.mouse.up();
  await page.getByText("target 700‰").waitFor();
  await page
    .locator(".card", { hasText: "Shed" })
    .dragTo(page.locator(".card", { hasText: "Lawn" }));
  await page.locator(".card", { hasText: "Yard" }).getByLabel("Keep").uncheck();
  await press(page, "Generate the other 1");
  await page.getByText("The new levels are in").waitFor();
  await save(page);

  const saved = folder.read("world.csv").split("\n");
  assert.deepEqual(
    saved.slice(1, 3).map((row) => row.split(";").slice(0, 5).join(";")),
    [rows[2], rows[1].replace("80%", "70%")],
  );
  assert.match(saved[3], /^Yard;40%;.*;redo;/);
  const { levels } = JSON.parse(folder.permille("run", "world.json", "--json"));
  assert.ok(Math.abs(levels[2].passPermille - 400) < 120, `${levels[2].passPermille}`);
  await page
    .locator(".card", { hasText: "Yard" })
    .getByText(`${levels[2].passPermille}‰`, { exact: true })
    .waitFor();
});

test("a generated episode is kept as one sheet, with no copy that an edit would leave behind", async (t) => {
  const study = {
    version: 2,
    kind: "generate",
    players: [{ bot: "greedy" }],
    game: { match3: { colors: 5 } },
    moves: { min: 10, max: 20 },
    pieces: [{ name: "jelly", from: 1 }],
    levels: [700, 500].map((targetPermille) => ({ targetPermille, tolerancePermille: 150 })),
  };
  const { folder, page } = await start(t, (own) => own.write("g.json", study), "#file=g.json");
  await press(page, "Keep these levels, and open them");
  await page.getByText("2 levels as written").waitFor();
  assert.deepEqual(readdirSync(join(folder.path, "g-levels")).sort(), [
    "episode.csv",
    "episode.json",
  ]);
});

const WORLD = `{ "version": 2, "kind": "simulate", "trials": 20,
  "game": { "match3": { "moves": 9, "goals": [{ "score": 100 }] } },
  "levels": { "$table": "w.csv", "columns": { "name": "Level", "targetPermille": "Target", "set.layout": "Board", "set.moves": "Moves" } } }`;
const ROWS = [
  "a,80%,s.../..../....,5,first",
  "b,60%,.s../..../....,6,second",
  "c,40%,..s./..../....,7,third",
];
const sheet = (rows) => `Level,Target,Board,Moves,Note\n${rows.join("\n")}\n`;
const withSheet = (t, rows, view = "") =>
  start(
    t,
    (own) => [own.write("w.json", WORLD), own.write("w.csv", sheet(rows))],
    `#file=w.json${view}`,
  );

test("levels are added, duplicated and deleted, over a reload and a row that someone else adds", async (t) => {
  const { folder, page } = await withSheet(t, ROWS);
  const names = () => page.locator(".card .name b").allTextContents();
  await page.locator(".card").first().hover();
  await press(page, "Duplicate level 1");
  await page.locator(".card", { hasText: "a copy" }).waitFor();
  await page.locator(".card").nth(2).hover();
  await press(page, "Delete level 3");
  await press(page, "Add a level");
  await page.getByText("4 of 4").waitFor();
  assert.doesNotMatch(await drawn(page), /stone/);
  await page.getByRole("link", { name: "Episode" }).click();
  await page.reload();
  await page.getByText("4 levels as written").waitFor();
  assert.deepEqual(await names(), ["a", "a copy", "c", ""]);

  const theirs = "z,90%,..../..../....,4,theirs";
  folder.write("w.csv", sheet([ROWS[0], theirs, ROWS[1], ROWS[2]]));
  await page.getByRole("dialog", { name: "The file has changed" }).waitFor();
  await page.getByText("Not saved yet").waitFor();
  await press(page, "Keep my edits");
  await page.getByText("5 levels as written").waitFor();
  await save(page);
  assert.deepEqual(
    folder
      .read("w.csv")
      .split("\n")
      .slice(1, -1)
      .map((row) => row.split(",").slice(0, 5).join()),
    [
      ROWS[0],
      ROWS[0].replace("a", "a copy"),
      theirs,
      ROWS[2],
      "Level 4,40%,..../..../....,7,third",
    ],
  );
  // Its note is gone, so no undo may bring the deleted level back with another's.
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
});

test("the editor stays on its level when a row is added above it", async (t) => {
  const { folder, page } = await withSheet(t, ROWS.slice(1), "&view=level&level=2");
  await page.getByText("2 of 2").waitFor();
  folder.write("w.csv", sheet(ROWS));
  await page.getByText("3 of 3").waitFor();
  assert.equal(await page.getByLabel("Name").inputValue(), "c");
  assert.match(page.url(), /level=3$/);
});

test("a stroke undoes no other edit, and leaves the board and the palette where they are", async (t) => {
  const { folder, page } = await withLevel(t);
  await press(page, "stone");
  await page.getByRole("button", { name: "stone", pressed: true }).waitFor();
  const corner = await cellPoint(page, "f6");
  const well = await page.getByRole("button", { name: "Exit" }).elementHandle();
  await drag(page, "f1");
  await page.getByRole("button", { name: "+ Remove stone" }).waitFor();
  assert.ok(await well.evaluate((button) => button.isConnected));
  await page.getByLabel("Add a goal").selectOption("Reach a score");

  // The engine is slow to take a new piece, and the designer paints on meanwhile.
  let resolve;
  const painted = new Promise((done) => (resolve = done));
  await page.route(/api\/palette/, (route) => painted.then(() => route.continue()));
  await press(page, "New…");
  await Promise.all([page.waitForRequest(/api\/palette/), press(page, "Apply")]);
  assert.deepEqual(await cellPoint(page, "f6"), corner);
  await page.mouse.move(...(await cellPoint(page, "a6")));
  await page.mouse.down();
  await page.mouse.move(...(await cellPoint(page, "b6")));
  resolve();
  await page.getByRole("button", { name: "piece1", pressed: true }).waitFor();
  await page.keyboard.press("+");
  await page.mouse.move(...(await cellPoint(page, "c6")));
  await page.mouse.up();
  await save(page);
  const { layout, moves } = JSON.parse(folder.permille("run", "level.json", "--json")).game.match3;
  assert.deepEqual([layout[0], layout[5], moves], [".....s", "saa...", 13]);
});

test("a long sheet has only the cards in view, each with its pieces drawn", async (t) => {
  const rows = Array.from({ length: 300 }, (_, at) => `n${at},50%,s.../..../...1,5,`);
  const { page } = await withSheet(t, rows);
  await page.locator(".card").first().waitFor();
  await page.locator(".scroller").evaluate((scroller) => (scroller.scrollTop = 1e6));
  const last = page.locator(".card", { hasText: "n299" });
  await last.getByText(/^\d+‰$/).waitFor();
  await page.locator(".curve text", { hasText: /^300$/ }).waitFor();
  const places = (await page.locator(".card .name .muted").allTextContents()).map(Number);
  assert.ok(
    places.length <= 35 && places.every((place, at) => place === places[0] + at),
    `${places}`,
  );
  const [stone, empty, tile] = await last.locator("canvas").evaluate((canvas) =>
    [
      [1, 1],
      [3, 3],
      [7, 5],
    ].map(([x, y]) => [
      ...canvas.getContext("2d").getImageData((x * canvas.width) / 8, (y * canvas.height) / 6, 1, 1)
        .data,
    ]),
  );
  assert.deepEqual([stone[3], empty[3], tile], [255, 0, [0xe4, 0x63, 0x1a, 255]]);
});

test("any other study is a form, with its report and what moved", async (t) => {
  const text =
    '{ "version": 2, "kind": "dice", /* keep */ "note": "<i>x</i>", "expressions": ["2d6"] }';
  const { folder, page } = await start(t, (own) => own.write("dice.json", text), "#file=dice.json");
  await page.frameLocator("iframe").getByText("<i>x</i>").waitFor();
  await type(page, "expressions", "2d");
  await page.locator(".at-fault").waitFor();
  await type(page, "expressions", "3d6");
  await page
    .locator(".moved")
    .getByRole("row", { name: /mean 7 → 21\/2/ })
    .waitFor();
  await picture(page, "form");
  await save(page);
  assert.equal(folder.read("dice.json"), text.replace("2d6", "3d6"));
});

test("a report plays its replay on the same board, with no other file", async (t) => {
  const { folder, page } = await withLevel(t);
  folder.permille("run", "level.json", "--replay", "2", "--out", "results");
  await page.goto(`file://${join(folder.path, "results/report.html")}`);
  await page.locator("permille-replay").scrollIntoViewIfNeeded();
  const board = () => page.locator("permille-board > svg").getAttribute("aria-label");
  await page.getByText("Move 0 of").waitFor();
  const first = await board();
  await press(page, "Step");
  await page.getByText("Move 1 of").waitFor();
  assert.notEqual(await board(), first);
  await picture(page, "report");
  await press(page, "Back");
  assert.equal(await board(), first);
});
