// Runs a program under `cpool run --html`, and opens the page in the Chromium that is on PATH.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {{ viewport?: { width: number, height: number }, colorScheme?: "light" | "dark" }} Screen */

export const THREE_POOLS = ["-cp", "testdata/guide", "Main"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  if (!found) throw new Error("chromium is not on PATH");
  return found;
}

export async function startBrowser() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
  const folder = mkdtempSync(join(tmpdir(), "cpool-page-"));
  const env = { ...process.env, JAVA_HOME: String(execFileSync("tools/dev/conformance/jdk", ["17"])).trim() };
  let pageCount = 0;
  let address = "";

  // One tab serves for all pages, since starting one costs more than most tests.
  const page = await browser.newPage();
  /** @type {string[]} */
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => problems.push(dialog.message()));
  page.on("request", (request) => request.url() === address || problems.push(request.url()));

  return {
    /** Saves source files side by side, and gives the path of the first. @param {Record<string, string[]>} files */
    save(files) {
      const place = mkdtempSync(join(folder, "source-"));
      for (const [name, lines] of Object.entries(files)) writeFileSync(join(place, name), lines.join("\n"));
      return join(place, Object.keys(files)[0]);
    },

    /**
     * `problems` collects console messages, exceptions, dialogs and requests for anything else.
     * @param {string[]} program @param {Screen} screen
     */
    async open(program, { viewport = { width: 1280, height: 720 }, colorScheme = "light" } = {}) {
      const file = join(folder, `${pageCount++}.html`);
      address = pathToFileURL(file).href;
      const ran = spawnSync(process.env.CPOOL ?? "build/cpool", ["run", "--html", file, ...program], { env });
      if (ran.error || ran.signal || !existsSync(file)) throw ran.error ?? new Error(String(ran.stderr));

      problems.length = 0;
      await page.mouse.move(0, 0);
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await page.goto(address);
      return { page, problems };
    },

    async close() {
      await browser.close();
      rmSync(folder, { recursive: true });
    },
  };
}
