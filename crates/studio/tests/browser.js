// Starts the studio on a scratch folder, and opens it in headless Chromium. PERMILLE names the
// command, PERMILLE_CHROMIUM the browser if it is not on the PATH, and PERMILLE_SCREENSHOTS a
// folder for pictures of each view.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const COMMAND = process.env.PERMILLE ?? join(ROOT, "target/release/permille");

export function launch() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const executablePath = process.env.PERMILLE_CHROMIUM ?? onPath.find(existsSync);
  assert.ok(
    executablePath,
    "the studio's tests need Chromium: install it, or set PERMILLE_CHROMIUM",
  );
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export class Folder {
  path = mkdtempSync(join(tmpdir(), "permille-studio-"));
  errors = [];

  copy(from, to = ".") {
    cpSync(join(ROOT, from), join(this.path, to), { recursive: true });
  }

  read(file) {
    return readFileSync(join(this.path, file), "utf8");
  }

  write(file, text) {
    writeFileSync(
      join(this.path, file),
      typeof text === "string" ? text : JSON.stringify(text, null, 2),
    );
  }

  permille(...options) {
    try {
      return execFileSync(COMMAND, options, { cwd: this.path, encoding: "utf8" });
    } catch (error) {
      // The answer is no, and has been printed.
      if (error.status === 1) return error.stdout;
      throw error;
    }
  }

  async serve(port = 0) {
    this.server = spawn(COMMAND, ["studio", this.path, "--no-open", "--port", `${port}`], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [line] = await once(createInterface(this.server.stdout), "line");
    this.address = line.split(" ").at(-1);
  }

  async kill() {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
  }

  async open(context, hash = "") {
    const page = await context.newPage();
    page.setDefaultTimeout(Number(process.env.PERMILLE_PATIENCE ?? 120_000));
    page.on("pageerror", (error) => this.errors.push(error));
    page.on(
      "console",
      (message) =>
        /Content Security Policy/.test(message.text()) && this.errors.push(message.text()),
    );
    await page.goto(this.address + hash);
    return page;
  }

  async remove() {
    await this.kill();
    rmSync(this.path, { recursive: true });
  }
}

export const LAPTOP = { viewport: { width: 1366, height: 700 } };

/** The middle of a cell such as `c4`, on the board that is in view. */
export async function cellPoint(page, name) {
  const board = page.locator(".stage permille-board:visible > svg");
  return board.evaluate((svg, name) => {
    const { x, y } = new DOMPoint(
      32 * (name.charCodeAt(0) - 97) + 16,
      32 * name.slice(1) - 16,
    ).matrixTransform(svg.getScreenCTM());
    return [x, y];
  }, name);
}

export async function drag(page, first, ...rest) {
  await page.mouse.move(...(await cellPoint(page, first)));
  await page.mouse.down();
  for (const cell of rest) await page.mouse.move(...(await cellPoint(page, cell)));
  await page.mouse.up();
}

/** The pass rate, once it is final. */
export async function finalRate(page) {
  await page.locator(".rate[data-state=done]").waitFor();
  return parseInt(await page.getByLabel("Pass rate", { exact: true }).textContent());
}

export async function picture(page, name) {
  const folder = process.env.PERMILLE_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `studio-${name}.png`) });
}
