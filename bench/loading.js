// The time to a first frame on a slow phone: the small figure beside the full player.
// `node bench/loading.js` runs it alone, on the dist/ that is there.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { findChromium, QUIET } from "../scripts/chromium.js";
import { root } from "../scripts/tools.js";
import { serve } from "../tests/support/server.js";

const ROUNDS = 5;
const CPU_SLOWDOWN = 4;
/** 1.6 Mbit/s down and 750 kbit/s up, in bytes a second, and 150 ms for each request. */
const NETWORK = { downloadThroughput: 200_000, uploadThroughput: 93_750, latency: 150 };
const FIGURES = [
  ["queens.js", "unchoose-queens"],
  ["standalone.js", "unchoose-player"],
];

/** Milliseconds from the start of the navigation to the first animation frame after `ready`. */
async function firstFrame(browser, server, [script, tag]) {
  const body = gzipSync(readFileSync(join(root, "dist", script)));
  server.pages.set(`/${script}`, { body, headers: { "content-encoding": "gzip" } });
  server.pages.set("/post.html", {
    body: `<!doctype html><script async src="${script}"></script><${tag} n="4"></${tag}>
      <script>drawnAt = customElements.whenDefined("${tag}")
        .then(() => document.querySelector("${tag}").ready)
        .then(() => new Promise(requestAnimationFrame))
        .then(() => performance.now())</script>`,
  });
  // A new page has a cache of its own, so each round is a first visit.
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const client = await page.context().newCDPSession(page);
  await client.send("Network.enable");
  await client.send("Network.emulateNetworkConditions", { offline: false, ...NETWORK });
  await client.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.goto(`${server.url}/post.html`);
  const time = await page.evaluate("drawnAt");
  await page.getByRole("grid").waitFor();
  await page.close();
  return time;
}

/** A row of a name, the small figure's time, the player's and the target ratio. Each is a median. */
export async function measureLoading(browser) {
  const server = await serve();
  const times = FIGURES.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [place, figure] of FIGURES.entries())
      times[place].push(await firstFrame(browser, server, figure));
  server.close();
  const medians = times.map((each) => each.sort((a, b) => a - b)[ROUNDS >> 1]);
  return ["first frame, queens.js against standalone.js", ...medians, 3];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const browser = await chromium.launch({ executablePath: await findChromium(), args: QUIET });
  const [name, small, full] = await measureLoading(browser);
  console.log(
    `${name}: ${small.toFixed(0)} ms against ${full.toFixed(0)} ms, ${(full / small).toFixed(2)}×`,
  );
  await browser.close();
}
