// What a frame costs on the main thread, beside a build of the last release in the same run.
// `node bench/frames.js` runs it alone, on the dist/ that is there.

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium, QUIET } from "../scripts/chromium.js";
import { serve } from "../tests/support/server.js";
import { buildRelease, MAX_SLOWDOWN } from "./release.js";

const ROUNDS = 3;
const PANELS = "board tree code stack stats solutions";

/** Opens a player, and gives `task` the page and a stopwatch of the main thread's own time. */
async function withPlayer(browser, server, attributes, task) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const player = `<unchoose-player ${attributes} panels="${PANELS}" speed="1000000000"></unchoose-player>`;
  const body = `<!doctype html><script type="module" src="player.js"></script>${player}`;
  server.pages.set("/bench.html", { body });
  await page.goto(`${server.url}/bench.html`);
  await page.evaluate(async () => {
    globalThis.player = document.querySelector("unchoose-player");
    await globalThis.player.ready;
    await globalThis.player.measure();
    await new Promise((resolve) => setTimeout(resolve, 700));
    globalThis.longTasks = [];
    new PerformanceObserver((list) =>
      globalThis.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
  });
  const client = await page.context().newCDPSession(page);
  await client.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await client.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  try {
    const before = await busy();
    const { frames, ...result } = await task(page);
    const perFrame = ((await busy()) - before) / frames;
    return { perFrame, ...result, longTasks: await page.evaluate(() => globalThis.longTasks) };
  } finally {
    await page.close();
  }
}

/** Plays for two seconds, and starts again at each end. */
function play(page) {
  return page.evaluate(async () => {
    const { player } = globalThis;
    let frames = 0;
    let isOver = false;
    player.addEventListener("step", () => {
      frames++;
      if (player.index === player.total) setTimeout(() => isOver || player.play());
    });
    player.play();
    await new Promise((resolve) => setTimeout(resolve, 2000));
    isOver = true;
    player.pause();
    return { frames };
  });
}

/** From a press of Next, at the start of a frame, to the end of all its work and its painting. */
function pressNext(page) {
  return page.evaluate(async () => {
    const { player } = globalThis;
    const buttons = [...player.shadowRoot.querySelectorAll("button")];
    const next = buttons.find(({ textContent }) => textContent.trim() === "Next");
    const afterPaint = () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        requestAnimationFrame(() => port2.postMessage(0));
      });
    const times = [];
    for (let press = 0; press < 25; press++) {
      await new Promise((resolve) => setTimeout(resolve, 180 + ((press * 7) % 17)));
      const start = performance.now();
      const stepped = new Promise((resolve) =>
        player.addEventListener("step", resolve, { once: true }),
      );
      next.click();
      await stepped;
      await afterPaint();
      times.push(performance.now() - start);
    }
    return { frames: times.length, latency: times.sort((a, b) => a - b)[12] };
  });
}

/** Drags the tree to and fro: fitted, and then at three closer zooms. */
async function pan(page) {
  const { x, y, width, height } = await page.getByRole("tree").boundingBox();
  let frames = 0;
  for (let zoom = 0; zoom < 4; zoom++) {
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    for (let move = 1; move <= 20; move++, frames++) {
      await page.mouse.move(x + width / 2 + 80 * Math.sin(move / 3), y + height / 2);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await page.mouse.up();
    for (const _ of [0, 1]) await page.keyboard.press("+");
  }
  return { frames };
}

/**
 * Rows of a name, our time, the baseline's time and the target ratio; and the length of each task
 * over 50 ms in our build.
 */
export async function measureFrames(browser) {
  const [ours, theirs] = [await serve(), await serve(buildRelease())];
  const [rows, longTasks] = [[], []];
  /** The two are run in turns, so that a busy spell slows them alike, and the least time counts. */
  const compare = async (name, target, task, field, ...sides) => {
    const least = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [side, [server, attributes]] of sides.entries()) {
        const result = await withPlayer(browser, server, attributes, task);
        least[side] = Math.min(least[side], result[field]);
        if (server === ours) longTasks.push(...result.longTasks);
      }
    }
    rows.push([name, ...least, target]);
  };
  try {
    for (const [name, task, field, attributes] of [
      ["a frame at full speed, n = 8", play, "perFrame", 'n="8" tree="whole"'],
      ["a frame at 12,000 steps a second", play, "perFrame", 'n="8" tree="whole" speed="12000"'],
      ["a frame at full speed, n = 16", play, "perFrame", 'n="16"'],
      ["Next to its paint, n = 4", pressNext, "latency", 'n="4" step="30"'],
      ["Next to its paint, n = 8", pressNext, "latency", 'n="8" step="12000"'],
    ])
      await compare(name, 1 / MAX_SLOWDOWN, task, field, [ours, attributes], [theirs, attributes]);
    // The first has 95,911 nodes. The second has 2,057 with its failed choices hidden.
    const blocked = "0,3;0,4;0,5;0,6;0,7;0,8;0,9;5,5";
    const large = [ours, `n="10" blocked="${blocked}" step="1000000"`];
    const small = [ours, 'n="8" pruned="hide" step="1000000"'];
    await compare("panning 100,000 nodes against 2,000", 0.5, pan, "perFrame", large, small);
  } finally {
    ours.close();
    theirs.close();
  }
  return { rows, longTasks };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const browser = await chromium.launch({ executablePath: await findChromium(), args: QUIET });
  try {
    console.log(await measureFrames(browser));
  } finally {
    await browser.close();
  }
}
