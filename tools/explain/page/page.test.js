// Drives the page in headless Chromium. Run it from the repository's root: make conformance-page.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startBrowser, THREE_POOLS } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const browser = await startBrowser();
after(() => browser.close());

/** @param {string[]} words */
const example = (...words) => ["-cp", "testdata/explain", ...words];

/**
 * @param {string} name @param {string[]} program @param {(page: Page) => Promise<void>} check
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
function pageTest(name, program, check, options) {
  test(name, async () => {
    const { page, problems } = await browser.open(program, options);
    await check(page);
    assert.deepEqual(problems, []);
    await page.close();
  });
}

/**
 * The text of each match, with single blanks.
 * @param {Page} page @param {string} selector
 */
const texts = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

/** @param {Page} page */
const headline = async (page) => (await texts(page, ".headline"))[0];

/** What lies under the two ends of each arrow, by name and id. @param {Page} page */
const arrowsDrawn = (page) => page.evaluate(() => {
  const board = /** @type {Element} */ (document.getElementById("board")).getBoundingClientRect();
  const under = (/** @type {number} */ x, /** @type {number} */ y) =>
    document.elementFromPoint(board.left + x, board.top + y)?.closest(".root, .entry, .object");
  return [...document.querySelectorAll(".arrow")].map((arrow) => {
    const [tail, tip] = [...arrow.querySelectorAll("path")].map((path) => path.getPointAtLength(0));
    const inward = 4 * Math.sign(tip.x - tail.x);
    const from = under(tail.x - inward, tail.y);
    const name = from?.matches(".entry") ? "table" : from?.firstChild?.textContent?.split(" ")[0];
    return `${name} > ${under(tip.x + inward, tip.y)?.querySelector(".chip")?.textContent}`;
  }).sort();
});

pageTest("buttons and keys step forward and back", THREE_POOLS, async (page) => {
  assert.equal(await headline(page), "Main.java:4 is about to run");
  assert.deepEqual(await texts(page, ".object"), []);
  assert.equal((await texts(page, ".pool-row.root"))[0], '#7 "abc" symbolic');

  await page.click("#forward");
  assert.deepEqual(await texts(page, ".line.current"), ['5 String str2 = new String("def");']);
  assert.deepEqual(await texts(page, ".object"), ['@1 "abc" literal #7']);
  assert.deepEqual(await arrowsDrawn(page), ["#7 > @1", "str1 > @1", "table > @1"]);

  await page.keyboard.press("ArrowRight");
  assert.equal((await texts(page, ".object")).length, 3);
  await page.keyboard.press("ArrowLeft");
  assert.equal((await texts(page, ".object")).length, 1);
  await page.click("#back");
  assert.deepEqual(await arrowsDrawn(page), []);
  await page.keyboard.press("End");
  assert.equal(await headline(page), "The program has ended");
});

pageTest("before the first print, five variables point to three objects", THREE_POOLS, async (page) => {
  await page.locator(".line", { hasText: '"str1 == str3: "' }).click();
  assert.equal(await headline(page), "Main.java:9 is about to run");
  assert.deepEqual(await texts(page, ".entry"), ['"abc"', '"def"']);
  assert.deepEqual(await arrowsDrawn(page), [
    "#11 > @2", "#7 > @1", "str1 > @1", "str2 > @3", "str3 > @1", "str4 > @2", "str5 > @2", "table > @1", "table > @2",
  ]);
  await page.check("#all-entries");
  assert.ok((await texts(page, ".pool-row.root")).includes("#13 Methodref String.<init>(String) resolved"));
});

pageTest("a jump to a comparison shows its reason", THREE_POOLS, async (page) => {
  await page.keyboard.press("n");
  assert.match(await headline(page), /^Main.java:7 str2.intern\(\) returns another object/);
  await page.click("#next-reason");
  assert.equal(await headline(page), "Main.java:10 str1 == str3 is true: one object");
  await page.selectOption("#reasons", { index: 3 });
  assert.equal(await headline(page), "Main.java:12 str2 == str4 is false: equal text, two objects");
  assert.match((await texts(page, ".rows"))[0], /^str2 @3 made by new String at line 5; not in the .* str4 @2/);
  assert.deepEqual(await texts(page, ".object.focus .chip"), ["@2", "@3"]);
});

pageTest("a collection takes a string out of the heap and the table", ["-cp", "testdata/guide", "Collector"],
  async (page) => {
    await page.locator(".line", { hasText: "System.gc" }).click();
    await page.keyboard.press("ArrowRight");
    assert.match(await headline(page), /a collection frees 1 string, and the StringTable drops 1 entry$/);
    assert.deepEqual(await texts(page, ".object.freed"), ['@1 "qx" freed']);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await texts(page, ".object .chip"), ["@2"]);
    assert.deepEqual(await texts(page, ".entry"), []);
  });

pageTest("markup and controls in literals and in the source stay text", example("Hostile"), async (page) => {
  for (let step = 0; step < 8; step++) await page.keyboard.press("ArrowRight");
  assert.equal(await headline(page), "The program has ended");
  assert.deepEqual((await texts(page, ".object .code")).slice(0, 3), [
    String.raw`"</script><img src=x onerror=\"document.title='run'\">"`,
    '"<!--<script>/* script */"',
    String.raw`"\u001b[2J\u202e\ud800\u0000"`,
  ]);
  assert.match((await texts(page, ".line"))[0], /<\/script><img src=x/);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.title(), "Hostile on Java 17");
});

pageTest("without a source the bytecode is shown", example("Bare"), async (page) => {
  assert.deepEqual(await texts(page, ".line.current"), ['0 ldc #7 "bare"']);
  await page.keyboard.press("n");
  assert.match((await texts(page, ".line.current"))[0], /^17 if_acmpne/);
  assert.deepEqual(await texts(page, ".variable"), ['local 1 "bare" @1', 'local 2 "bare" @2']);
});

pageTest("in a crowd, every arrow joins two things in sight", example("Crowd", "1"), async (page) => {
  for (let jump = 0; jump < 14; jump++) await page.keyboard.press("n");
  const arrows = await arrowsDrawn(page);
  assert.ok(arrows.length > 5 && arrows.some((arrow) => arrow.startsWith("canonical >")), String(arrows));
  assert.deepEqual(arrows.filter((arrow) => arrow.includes("undefined")), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

pageTest("a long run is cut, and the page says so", example("Crowd", "500"), async (page) => {
  assert.match((await texts(page, "#cut"))[0], /^This run is cut at 10,000 events/);
  await page.click("#last");
  assert.equal(await headline(page), "The page ends here, but the program went on");
});

pageTest("the theme follows the system, and a key changes it", THREE_POOLS, async (page) => {
  const isDark = () => page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 128);
  assert.ok(await isDark());
  await page.keyboard.press("t");
  assert.ok(!(await isDark()));
}, { colorScheme: "dark" });
