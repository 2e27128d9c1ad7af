// Takes the README's picture of the page. The argument is the file to write.

import { startBrowser, THREE_POOLS } from "./browser.js";

const browser = await startBrowser();
const { page } = await browser.open(THREE_POOLS, { viewport: { width: 1280, height: 640 } });
await page.selectOption("#reasons", { label: "Main.java:12 str2 == str4 is false: equal text, two objects" });
await page.screenshot({ path: process.argv[2] });
await browser.close();
