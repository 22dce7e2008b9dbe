// The built book in headless Chromium. PERMILLE_CHROMIUM names the browser if it is not on the
// PATH, and PERMILLE_SCREENSHOTS a folder for pictures of the labs.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

// Below the root, as on a project's pages, so that nothing outside the book can be reached.
const server = createServer((request, response) => {
  const path = new URL(request.url, "http://localhost").pathname;
  try {
    assert.ok(path.startsWith("/book/"));
    const content = readFileSync(join(ROOT, path));
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(content);
  } catch {
    response.writeHead(404).end();
  }
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));

const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
  ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
);
const executablePath = process.env.PERMILLE_CHROMIUM ?? onPath.find(existsSync);
assert.ok(executablePath, "the labs' tests need Chromium: install it, or set PERMILLE_CHROMIUM");
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close().finally(() => server.close()));

async function open(t, chapter, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, ...options });
  const errors = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error));
  t.after(() => page.close().then(() => assert.deepEqual(errors, [])));
  await page.goto(`http://127.0.0.1:${server.address().port}/book/${chapter}.html`);
  return page;
}

async function picture(what, name) {
  const folder = process.env.PERMILLE_SCREENSHOTS;
  if (folder) await what.screenshot({ path: join(folder, `${name.replaceAll("/", "-")}.png`) });
}

const chart = (lab) => lab.locator("img").evaluate(async ({ src }) => (await fetch(src)).text());

async function settled(lab) {
  await lab.and(lab.page().locator(":not([data-state=running])")).waitFor();
  return lab.getAttribute("data-state");
}

async function fitsThePhone(lab) {
  const overflow = await lab.evaluate((box) => box.scrollWidth - box.clientWidth);
  const { x, width } = await lab.boundingBox();
  assert.ok(overflow === 0 && x >= 0 && x + width <= PHONE.viewport.width);
}

const chapters = readdirSync(join(ROOT, "docs")).filter((file) => file.endsWith(".md"));
for (const chapter of chapters.map((file) => file.slice(0, -3))) {
  for (const [, name] of read("docs", `${chapter}.md`).matchAll(/^<div data-lab="(.*?)"/gm)) {
    test(`${name}: a slider, moved by keyboard, changes the chart`, async (t) => {
      const page = await open(t, chapter);
      const lab = page.locator(`[data-lab="${name}"][data-state]`);
      assert.equal(await chart(lab), read("out", `${name}.svg`));
      const sliders = lab.getByRole("slider");
      assert.equal(await sliders.and(page.locator(":disabled")).count(), 0, "a path leads nowhere");
      const [slider, before] = [sliders.first(), await sliders.first().inputValue()];
      await slider.press("Home");
      do await slider.press("ArrowRight");
      while ((await slider.inputValue()) === before);
      assert.equal(await settled(lab), "done", await lab.locator(".lab-error").textContent());
      assert.notEqual(await chart(lab), read("out", `${name}.svg`));
      // Each lab that the reader has come near has one worker. A replaced one takes a moment to end.
      const labs = await page.locator("[data-lab]").count();
      for (let waits = 0; waits < 100 && page.workers().length > labs; waits++) {
        await page.waitForTimeout(200);
      }
      assert.ok(page.url().endsWith(`${chapter}.html`));
      assert.ok(page.workers().length >= 1 && page.workers().length <= labs);
      await picture(lab, name);
    });
  }
}

test("on a phone, a bad value shows its error, and mending it draws the checked-in chart", async (t) => {
  const lab = (await open(t, "simulation", PHONE)).locator("[data-lab][data-state]");
  const [study, editor] = [read("config/simulate.json"), lab.getByRole("textbox")];
  await lab.getByText("The study, as text").tap();
  await editor.fill(study.replace('"colors": 6', '"colors": 60'));
  assert.equal(await settled(lab), "error");
  assert.match(await lab.getByRole("alert").textContent(), /simulate\.json:10:17: .*colors.*3.*8/);
  await fitsThePhone(lab);
  await picture(lab, "phone-error");

  // A study that would take hours gives way to the next.
  await editor.fill(study.replace("100000", "1000000000"));
  await lab.getByText(/of 1000000000 trials/).waitFor();
  await editor.fill(study.replace('"moves": 25', '/* "moves": 1, */ "moves": 24'));
  await lab.getByRole("slider", { name: "Moves" }).press("ArrowRight");
  assert.equal(await settled(lab), "done");
  assert.match(await lab.locator("img").getAttribute("src"), /^blob:/);
  assert.equal(await chart(lab), read("out/simulate/wins-by-move.svg"));
  await lab.getByRole("button", { name: "Reset" }).tap();
  assert.equal(await editor.inputValue(), study);
});

test("on a phone, charts' text can be read, and a lab shows its main figure unasked", async (t) => {
  const page = await open(t, "simulation", PHONE);
  const lab = page.locator("[data-lab][data-state]");
  await lab.scrollIntoViewIfNeeded();
  await lab.locator(".lab-figures", { hasText: /pass rate +\d+‰/ }).waitFor();
  const scales = await page
    .locator('main img[src$=".svg"]')
    .evaluateAll((charts) => charts.map((own) => own.clientWidth / own.naturalWidth));
  assert.ok(scales.length > 0 && scales.every((scale) => 12 * scale >= 10.5), `${scales}`);
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    PHONE.viewport.width,
  );
});

test("a slider leaves alone a text that it no longer fits", async (t) => {
  const lab = (await open(t, "dice")).locator("[data-lab][data-state]");
  await lab.getByText("The study, as text").click();
  const [first] = JSON.parse(read("config/dice.json")).expressions;
  await lab.getByRole("textbox").fill(read("config/dice.json").replace(`"${first}"`, '"d20-5"'));
  assert.equal(await lab.getByRole("slider", { disabled: true }).count(), 2);
});

test("a download that fails says so, and can be tried again", async (t) => {
  const page = await open(t, "dice");
  await page.route("**/config/dice.json", (route) => route.abort());
  await page.reload();
  await page.getByText("could not be downloaded").waitFor();
  await page.unroute("**/config/dice.json");
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator("[data-lab][data-state]").waitFor();
});

test("a lab reads the book's files, and no others", async (t) => {
  const lab = (await open(t, "dice")).locator("[data-lab][data-state]");
  await lab.getByText("The study, as text").click();
  const study = read("config/tables/world-1.json");
  await lab.getByRole("textbox").fill(study.replace("data/", "tables/data/"));
  assert.equal(await settled(lab), "done");
  await lab.getByRole("textbox").fill(study.replace("data/", "../"));
  assert.equal(await settled(lab), "error");
  assert.match(await lab.getByRole("alert").textContent(), /only the book's own files/);
});

test("the replays step to the end and back", async (t) => {
  const labs = [];
  for (const chapter of ["boards", "match3"]) {
    const page = await open(t, chapter, PHONE);
    labs.push(...(await page.locator("[data-replay]").all()));
  }
  assert.equal(labs.length, 3);
  for (const lab of labs) {
    await lab.evaluate((box) => box.scrollIntoView());
    const board = () => lab.getByRole("img").getAttribute("aria-label");
    const first = await board();
    await lab.getByRole("button", { name: "Step" }).tap();
    await lab.getByText("Move 1 of").waitFor();
    assert.notEqual(await board(), first);
    await fitsThePhone(lab);
    await picture(lab, `phone-replay-${await lab.getAttribute("data-replay")}`);
    await lab.getByRole("button", { name: "Back" }).press("Enter");
    assert.equal(await board(), first);
    await lab.getByRole("slider").press("End");
    await lab.getByText(/(Won|Lost)\.$/).waitFor();
    await lab.getByRole("button", { name: "Next trial" }).tap();
    await lab.getByText("plays trial 1").waitFor();
    assert.notEqual(await board(), first);
  }
});

test("a crossword is solved to the end, by keyboard and from its clues", async (t) => {
  const lines = read("crates/words/data/clues-en.tsv").split("\n");
  const clues = lines.map((line) => line.split("\t")).filter((cells) => cells.length === 2);
  const page = await open(t, "crosswords", PHONE);
  const lab = page.locator("[data-crossword]");
  const type = (word) => page.keyboard.type(`${word}\n`);
  await page.clock.install();
  await lab.evaluate((box) => box.scrollIntoView());
  await lab.getByRole("textbox").first().focus();
  await page.clock.runFor(20_000);
  assert.match(await lab.getByRole("status").textContent(), /is a hint/);
  await type("wrong");
  assert.match(await lab.locator("label:has(:focus)").textContent(), /That is not/);
  await page.keyboard.press("ControlOrMeta+A");

  for (let solved = 0; solved < 8; solved++) {
    if (solved === 4) await picture(lab, "phone-crossword");
    const label = await lab.locator("label:has(:focus)").textContent();
    await type(clues.find(([, clue]) => label.includes(`: ${clue} (`))[0]);
  }
  assert.match(await lab.getByRole("status").textContent(), /The puzzle is finished/);
  assert.equal(await lab.locator(".lab-grid span:empty").count(), 0);
  await fitsThePhone(lab);
  await picture(lab, "phone-crossword-solved");

  const firstClue = () => lab.locator("label").first().textContent();
  const clue = (await firstClue()).split(" (")[0];
  await lab.getByRole("button", { name: "Another puzzle" }).tap();
  assert.ok(!(await firstClue()).startsWith(clue));
  await lab.evaluate((box) => {
    for (let tap = 0; tap < 2; tap++) box.querySelector("form:not([hidden]) [type=button]").click();
  });
  assert.equal(await lab.locator("form[hidden]").count(), 1);
});

test("without JavaScript, the checked-in chart shows", async (t) => {
  const page = await open(t, "dice", { javaScriptEnabled: false });
  const image = page.locator('img[src="out/dice/distribution.svg"]').first();
  const { width, height } = await image.boundingBox();
  assert.ok(width > 600 && height > 300);
  await picture(page, "no-javascript");
});
