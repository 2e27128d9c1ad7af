// Drives the page in headless Chromium. Run it from the repository's root: make conformance-page.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startBrowser, THREE_POOLS } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const browser = await startBrowser();
after(() => browser.close());

/** @param {string[]} words */
const example = (...words) => ["-cp", "testdata/explain", ...words];
/** @param {string} name */
const lesson = (name) => example("Lessons", name);

const SCREENS = { laptop: { width: 1280, height: 720 }, phone: { width: 390, height: 844 } };

/**
 * @param {string} name @param {string[]} program @param {(page: Page) => Promise<void>} check
 * @param {import("./browser.js").Screen} [options]
 */
function pageTest(name, program, check, options) {
  test(name, async () => {
    const { page, problems } = await browser.open(program, options);
    await check(page);
    assert.deepEqual(problems, []);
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

/** The matches that can be seen from top to bottom without scrolling. @param {Page} page @param {string} selector */
const inSight = (page, selector) => page.locator(selector).evaluateAll((elements) => elements.filter((element) => {
  const { left, width, top, bottom } = element.getBoundingClientRect();
  return [top + 3, bottom - 3].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
}).map((element) => /** @type {HTMLElement} */ (element).innerText.replace(/\s+/g, " ").trim()));

/** @param {Page} page */
const fitsTheWindow = (page) => page.evaluate(() =>
  document.documentElement.scrollWidth <= innerWidth && document.documentElement.scrollHeight <= innerHeight);

/** @param {Page} page @param {string} keys between blanks */
async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** @param {Page} page @param {string} selector */
async function tabTo(page, selector) {
  for (let tabs = 0; !(await page.locator(`${selector}:focus`).count()); tabs++) {
    assert.ok(tabs < 20, `Tab does not reach ${selector}`);
    await press(page, "Tab");
  }
}

pageTest("buttons and keys step forward and back", THREE_POOLS, async (page) => {
  assert.equal(await headline(page), "Main.java:4 is about to run");
  assert.deepEqual(await texts(page, ".object"), []);
  assert.equal((await texts(page, ".pool-row.root"))[0], '#7 "abc" symbolic');

  await page.click("#forward");
  assert.deepEqual(await texts(page, ".line.current"), ['5 String str2 = new String("def");']);
  assert.deepEqual(await texts(page, ".object"), ['@1 "abc" literal #7 of Main']);
  assert.deepEqual(await arrowsDrawn(page), ["#7 > @1", "str1 > @1", "table > @1"]);

  await page.keyboard.press("ArrowRight");
  assert.equal((await texts(page, ".object")).length, 3);
  await page.keyboard.press("ArrowLeft");
  assert.equal((await texts(page, ".object")).length, 1);
  await page.click("#back");
  assert.deepEqual(await arrowsDrawn(page), []);
  await page.keyboard.press("End");
  assert.equal(await headline(page), "The program has ended normally");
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
    assert.match(await headline(page), /a collection keeps 1 string and frees 1; the StringTable drops 1 entry$/);
    assert.deepEqual(await texts(page, ".object.freed"), ['@1 "qx" freed']);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await texts(page, ".object .chip"), ["@2"]);
    assert.deepEqual(await texts(page, ".entry"), []);
  });

pageTest("markup and controls in literals and in the source stay text", example("Hostile"), async (page) => {
  for (let step = 0; step < 8; step++) await page.keyboard.press("ArrowRight");
  assert.equal(await headline(page), "The program has ended normally");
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

pageTest("a jar's own source is shown, and the output grows", ["-jar", "testdata/demo/demo.jar"], async (page) => {
  assert.deepEqual(await texts(page, "#code-title"), ["HelloWorld.java"]);
  assert.deepEqual(await texts(page, "#output"), [""]);
  await press(page, "End");
  assert.deepEqual(await texts(page, "#output"), ["true false true"]);
  await press(page, "p");
  assert.deepEqual(await texts(page, "#output"), ["true false"]);
});

pageTest("a class of another file has its own source", [browser.save({
  "First.java": ["class First {", "  public static void main(String[] args) {", "    Second.greet();", "  }", "}"],
  "Second.java": ["class Second {", "  static void greet() {", '    "second".length();', "  }", "}"],
})], async (page) => {
  await press(page, "ArrowRight");
  assert.deepEqual(await texts(page, "#code-title, .line.current"), ["Second.java", '3 "second".length();']);
});

pageTest("bare statements are shown as they were written",
  [browser.save({ "pasted.java": ['String word = "a";', "", "word.substring(2);"] })], async (page) => {
    await press(page, "End");
    assert.deepEqual(await texts(page, ".line"), ['1 String word = "a";', "2", "3 word.substring(2);"]);
    assert.deepEqual(await texts(page, ".failed .line.current"), ["3 word.substring(2);"]);
  });

pageTest("output stays text, is whole by the character, and has a limit", lesson("output"), async (page) => {
  await press(page, "End");
  const output = (await page.locator("#output").textContent()) ?? "";
  assert.ok(output.startsWith("é</script><img src=x>\\u001b[2J\nerror\nlonglong"), output.slice(0, 80));
  assert.ok(output.endsWith("The page keeps no more of the output.") && output.length < 300_000);
  assert.deepEqual(await texts(page, "#output .error"), ["error"]);
});

for (const [name, said, line] of /** @type {[string, RegExp, RegExp][]} */ ([
  ["exception", /An uncaught NumberFormatException ends the program with status 1/, /parseInt/],
  ["exit", /The program exits with status 7/, /System.exit/],
  ["unsupported", /cpool cannot go on, and ends the run with status 3 .*JButton/, /new javax.swing/],
])) {
  pageTest(`the last step names the ending and marks its line: ${name}`, lesson(name), async (page) => {
    await press(page, "End");
    assert.match((await texts(page, "#narration"))[0], said);
    assert.match((await inSight(page, ".failed .line.current"))[0], line);
  });
}

pageTest("another thread's exception is a step, and not the ending", lesson("thread"), async (page) => {
  await page.locator(".line", { hasText: "parseInt" }).click();
  await page.locator(".line", { hasText: "parseInt" }).click();
  assert.match(await headline(page), /An uncaught NumberFormatException ends thread 1$/);
  await press(page, "End");
  assert.equal(await headline(page), "The program has ended normally");
});

const CROWDS = { strings: ["words[20]", "words[170]"], variables: ["first", "last"] };

for (const [screen, viewport] of Object.entries(SCREENS)) {
  for (const [name, operands] of Object.entries(CROWDS)) {
    pageTest(`on a ${screen}, both sides stand out among many ${name}`, lesson(name), async (page) => {
      await press(page, "n");
      const ids = await texts(page, ".rows .chip");
      const arrows = await arrowsDrawn(page);
      operands.forEach((operand, i) => assert.ok(arrows.includes(`${operand} > ${ids[i]}`), String(arrows)));
      assert.equal((await inSight(page, ".object.focus, .variable.focus, .line.current")).length, 5);
      const colours = await page.locator(".object.focus .chip").evaluateAll((chips) =>
        chips.map((chip) => getComputedStyle(chip).backgroundColor));
      assert.equal(new Set(colours).size, 2);
      assert.ok(await fitsTheWindow(page));
    }, { viewport });
  }

  pageTest(`on a ${screen}, a reason is read whole`, example("Causes", "methodReference"), async (page) => {
    await press(page, "End p");
    assert.ok((await texts(page, ".note")).length > 0);
    assert.deepEqual(await inSight(page, "#narration > *"), await texts(page, "#narration > *"));
    assert.ok(await page.locator("#narration").evaluate((panel) => panel.scrollHeight <= panel.clientHeight));
    assert.ok(await fitsTheWindow(page));
  }, { viewport });

  pageTest(`on a ${screen}, a collection shows its survivors`, lesson("collection"), async (page) => {
    await page.locator(".line", { hasText: "System.gc" }).click();
    await press(page, "ArrowRight");
    assert.match(await headline(page), /keeps 4 strings and frees 400;/);
    assert.equal((await inSight(page, ".object:not(.freed)")).length, 4);
    assert.ok((await arrowsDrawn(page)).includes("kept > @4"));
  }, { viewport });
}

pageTest("the keyboard reaches lines and ids", THREE_POOLS, async (page) => {
  await tabTo(page, "#code button");
  await press(page, "ArrowDown ArrowDown Enter");
  assert.equal(await headline(page), "Main.java:6 is about to run");
  await tabTo(page, "#variables .chip");
  await press(page, "ArrowUp");
  assert.deepEqual(await texts(page, ":focus"), ["@1"]);
  assert.equal(await page.locator('.arrow.strong[data-id="1"]').count(), 2);
  assert.equal(await page.locator('.arrow.strong:not([data-id="1"])').count(), 0);
  await press(page, "ArrowRight");
  assert.equal(await page.locator("#variables :focus").count(), 1);
});

pageTest("a click on an id brings its string into sight", lesson("variables"), async (page) => {
  await press(page, "n");
  await page.locator(".variable", { hasText: '"k"' }).locator(".chip").click();
  assert.ok((await inSight(page, ".object .code")).includes('"k"'));
});

pageTest("the address follows the step, and the step the address", THREE_POOLS, async (page) => {
  await press(page, "ArrowRight ArrowRight");
  await page.waitForFunction(() => location.hash === "#3");
  await page.evaluate(() => new Promise((done) => {
    addEventListener("hashchange", done);
    location.hash = "#2";
  }));
  assert.equal(await headline(page), "Main.java:5 is about to run");
});

pageTest("only the current frame's variables are marked", lesson("frames"), async (page) => {
  await press(page, "n");
  assert.equal(await page.locator(".variable", { hasText: '"frame"' }).count(), 4);
  assert.deepEqual(await texts(page, ".variable.focus:not(.outer) .name"), ["word", "other"]);
  assert.deepEqual(await texts(page, ".variable.focus.outer"), []);
});

pageTest("an object's fields are named", lesson("fields"), async (page) => {
  await press(page, "n");
  assert.deepEqual(await texts(page, ".variable.field.focus .name"), ["owner.name", "owner.pet.name"]);
});

pageTest("a concatenation's recipe stays out of the heap", lesson("strings"), async (page) => {
  await page.locator(".line", { hasText: '"word" + i' }).click();
  await press(page, "ArrowRight");
  assert.deepEqual(await texts(page, ".object .code"), ['"strings"', '"strings"', '"word0"']);
  assert.doesNotMatch((await texts(page, "#pools, #narration")).join(), /u0001/);
  await page.check("#all-entries");
  assert.ok((await texts(page, ".pool-row")).some((row) => row.endsWith(String.raw`"word\u0001" recipe`)));
});

pageTest("an overwritten string has the text of each moment", example("Overwritten"), async (page) => {
  await page.locator(".line", { hasText: "use(word == kept)" }).click();
  assert.deepEqual((await texts(page, ".object .code")).slice(0, 3), ['"Before"', '"Before"', '"kept"']);
  assert.match((await texts(page, "#narration"))[0], /@1 is overwritten with "Before"/);
  assert.equal(await page.locator(".variable", { hasText: '"Before"' }).count(), 2);
  await press(page, "ArrowLeft");
  assert.deepEqual((await texts(page, ".object .code")).slice(0, 3), ['"before"', '"before"', '"kept"']);
});
