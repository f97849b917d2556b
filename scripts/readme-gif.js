// Remakes the README's animation with the player's own exporter. Run it after a build.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium, QUIET } from "./chromium.js";
import { root } from "./tools.js";

// From the first queen, through the first dead end, to the choice that follows its un-choose.
const STEPS = { from: 1, to: 14 };
const OPTIONS = "n=4&stride=move&speed=0.6&theme=light";

const browser = await chromium.launch({ executablePath: await findChromium(), args: QUIET });
const page = await browser.newPage();
await page.goto(`${pathToFileURL(join(root, "dist/site/embed.html"))}?${OPTIONS}`);
const download = page.waitForEvent("download");
await page.evaluate(`document.querySelector("unchoose-player")
  .animation(${JSON.stringify(STEPS)})
  .then((gif) => Object.assign(document.createElement("a"), { href: URL.createObjectURL(gif), download: "gif" }).click())`);
await (await download).saveAs(join(root, "docs/three-moves.gif"));
await browser.close();
