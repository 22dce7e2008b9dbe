// Times the studio in Chromium, for `cargo xtask bench studio`. It prints one line of JSON.
import { LAPTOP, Folder, cellPoint, finalRate, launch } from "./browser.js";

const [browser, folder] = [await launch(), new Folder()];
const context = await browser.newContext(LAPTOP);
folder.copy("out/episode");
const [heading, ...rows] = folder.read("episode.csv").trim().split("\n");
folder.write(
  "long.csv",
  [
    heading,
    ...Array.from({ length: 1000 }, (_, at) =>
      rows[at % rows.length].replace(/^Level \d+/, `Level ${at + 1}`),
    ),
  ].join("\n"),
);
folder.write("long.json", folder.read("episode.json").replace("episode.csv", "long.csv"));
await folder.serve();

/** Milliseconds from the end of the next stroke until a new figure is painted, and until its interval is within ±20‰. */
function timeStroke() {
  const rate = document.querySelector(".rate");
  window.times = new Promise((done, failed) => {
    setTimeout(() => failed(new Error(`no figure came: ${rate.textContent}`)), 10_000);
    const times = {};
    addEventListener(
      "pointerup",
      ({ timeStamp }) => {
        const old = rate.querySelector(".interval-text");
        const look = () => {
          const text = old.isConnected ? "" : rate.querySelector(".interval-text")?.textContent;
          const [, low, high] = /(\d+) to (\d+) in/.exec(text) ?? [];
          if (low) times.first ??= performance.now() - timeStamp;
          if (high - low <= 40) done({ ...times, narrow: performance.now() - timeStamp });
          else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
      },
      { once: true, capture: true },
    );
  });
}

// Each stroke comes while the last is still being measured, as when a designer paints.
const strokes = [];
for (const level of ["04", "09", "15", "20", "25", "30"]) {
  const page = await folder.open(context, `#file=level-${level}.json`);
  await page.getByRole("button", { name: "crate", exact: true }).click();
  await finalRate(page);
  const { layout } = JSON.parse(folder.read(`level-${level}.json`)).game.match3;
  const plain = layout.flatMap((row, down) =>
    [...row].flatMap((cell, across) => (cell === "." ? ["abcdefghi"[across] + (down + 1)] : [])),
  );
  for (const cell of plain.slice(10, 14)) {
    await page.mouse.move(...(await cellPoint(page, cell)));
    await page.evaluate(timeStroke);
    await page.mouse.down();
    await page.mouse.up();
    strokes.push(await page.evaluate(() => window.times));
  }
  await page.close();
}

const page = await folder.open(context);
await page.getByRole("link", { name: /^long.json/ }).waitFor();
const opening = await page.evaluate(async () => {
  const started = performance.now();
  location.hash = "#file=long.json";
  while (!document.querySelector(".card")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - started;
});
// It scrolls 1,200 pixels a second at 60 frames. The levels are being measured until it starts.
const frames = await page.locator(".scroller").evaluate(async (scroller) => {
  const stamps = [];
  while (stamps.length <= 300) {
    stamps.push(await new Promise(requestAnimationFrame));
    scroller.scrollTop += 20;
  }
  return stamps.slice(1).map((stamp, at) => stamp - stamps[at]);
});

const [first, narrow] = ["first", "narrow"].map((name) => strokes.map((stroke) => stroke[name]));
console.log(JSON.stringify({ first, narrow, opening, frames }));
await browser.close();
await folder.remove();
