// The ways in which host pages break widgets.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/tools.js";
import {
  ALL_PANELS,
  button,
  contrast,
  expect,
  frames,
  MODULE,
  painted,
  pixels,
  read,
  STANDALONE,
  test,
} from "../support/fixtures.js";
import { serve } from "../support/server.js";

const FOUR = '<unchoose-player n="4" step="6">Four queens, in words.</unchoose-player>';
const AT_SIX = ["Qxxx", "xxQx", "xxxx", "x.xx"];
const STRICT = {
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};
const SIXTEEN = { total: 14_772_512, unique: 1_846_955 };

/** Counts 16 queens on two threads, and says whether a worker did some of it. */
function count(page, script) {
  return page.evaluate(async (url) => {
    let wasHelped = false;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      wasHelped ||= "first" in message;
      postMessage.call(this, message);
    };
    const { countSolutions } = url ? await import(url) : unchoose;
    // A busy machine may finish the count before the worker has started.
    let counts;
    for (let run = 0; run < 5 && !wasHelped; run++)
      counts = await countSolutions(16, { threads: 2 });
    return { ...counts, wasHelped };
  }, script);
}

test("it works in a sandboxed frame, where storage throws", async ({ page, host }) => {
  const pages = ["embed.html?n=4", "index.html"];
  await host(
    pages
      .map(
        (it) =>
          `<iframe sandbox="allow-scripts" width="900" height="800" src="site/${it}"></iframe>`,
      )
      .join(""),
    { head: "" },
  );
  for (let place = 0; place < pages.length; place++) {
    const player = page.locator("iframe").nth(place).contentFrame().locator("unchoose-player");
    await button(player, "Next").click();
    await expect(player.getByRole("status")).toContainText("choose");
  }
});

test("scripts from another origin work, workers included", async ({ page, host }) => {
  const other = await serve();
  for (const [head, api] of [[STANDALONE], [MODULE, `${other.url}/index.js`]]) {
    expect(
      await painted(await host(FOUR, { head: head.replace('src="', `src="${other.url}/`) })),
    ).toEqual(AT_SIX);
    expect(await count(page, api)).toEqual({ ...SIXTEEN, wasHelped: true });
  }
  other.close();
});

test("workers count from disk too", async ({ page }) => {
  await page.goto(pathToFileURL(join(root, "dist/site/embed.html")).href);
  expect(await count(page)).toEqual({ ...SIXTEEN, wasHelped: true });
});

test("the wasm may be served as any type, and a 404 is a visible message", async ({
  page,
  site,
  host,
}) => {
  site.pages.set("/unchoose.wasm", { headers: { "content-type": "application/octet-stream" } });
  expect(await painted(await host(FOUR))).toEqual(AT_SIX);
  site.pages.set("/unchoose.wasm", { status: 404 });
  await expect((await host(FOUR)).getByRole("alert")).toContainText("unchoose.wasm answered 404");
  expect(await page.locator("slot").evaluate((slot) => slot.assignedNodes()[0].textContent)).toBe(
    "Four queens, in words.",
  );
});

test("under a strict content security policy it is styled, and counts with no worker", async ({
  page,
  host,
}) => {
  const violations = [];
  page.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && violations.push(message.text()),
  );
  for (const head of [MODULE, STANDALONE]) {
    const player = await host(
      `<unchoose-player n="4" step="6" panels="${ALL_PANELS} chart" tools="undo"></unchoose-player>`,
      { head, headers: STRICT },
    );
    await expect(player.getByText("Figures for n = 4")).toBeVisible();
    expect(await painted(player)).toEqual(AT_SIX);
    await expect(button(player, "Next")).toHaveCSS("background-color", "rgb(26, 95, 196)");
  }
  expect(violations).toEqual([]);
  expect(await count(page)).toEqual({ ...SIXTEEN, wasHelped: false });
});

test("where wasm is forbidden or scripts are off, the fallback shows", async ({
  browser,
  site,
  host,
}) => {
  const player = await host(FOUR, {
    head: STANDALONE,
    headers: { "content-security-policy": "script-src 'self'" },
  });
  await expect(player.getByRole("alert")).toContainText(/WebAssembly.*Content Security/i);
  expect(await player.innerText()).toContain("Four queens, in words.");
  const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await page.goto(`${site.url}/host.html`);
  await expect(page.getByText("Four queens, in words.")).toBeVisible();
});

test("the script may be loaded twice", async ({ host }) => {
  expect(await painted(await host(FOUR, { head: STANDALONE + STANDALONE + MODULE }))).toEqual(
    AT_SIX,
  );
});

test("properties set before definition apply, and so does a false autoplay", async ({
  page,
  host,
}) => {
  const early =
    'Object.assign(document.querySelector("unchoose-player"), { n: 4, step: 6, autoplay: false })';
  const player = await host(
    `<unchoose-player autoplay></unchoose-player><unchoose-player autoplay="false"></unchoose-player><script>${early}</script>`,
  );
  await frames(page, 5);
  expect(await painted(player)).toEqual(AT_SIX);
  expect(
    await page.locator("unchoose-player").evaluateAll((all) => all.map((it) => it.playing)),
  ).toEqual([false, false]);
});

test("moving keeps the state, and 500 removals leave nothing behind", async ({ page, host }) => {
  const player = await host(`${FOUR}<div></div>`, { head: STANDALONE });
  await player.evaluate(async (element) => {
    await element.next();
    document.querySelector("div").append(element);
    await new Promise(requestAnimationFrame);
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
    await element.next();
  });
  expect(await read(player, "index")).toBe(8);

  const client = await page.context().newCDPSession(page);
  const churn = async (times) => {
    const memory = await page.evaluate(async (count) => {
      // Held until the end, so that the garbage collector cannot do the freeing.
      const held = [];
      for (let i = 0; i < count; i++) {
        const element = Object.assign(document.createElement("unchoose-player"), {
          n: 9,
          step: 30_000,
          autoplay: true,
        });
        held.push(document.body.appendChild(element));
        if (i % 2) await element.ready;
        element.remove();
        await element.ready;
      }
      return unchoose.memoryUsed();
    }, times);
    await frames(page, 3);
    for (let i = 0; i < 3; i++) await client.send("HeapProfiler.collectGarbage");
    return { memory, listeners: (await client.send("Memory.getDOMCounters")).jsEventListeners };
  };
  const [before, after] = [await churn(10), await churn(500)];
  expect(after.memory - before.memory).toBeLessThanOrEqual(65_536);
  expect(after.listeners - before.listeners).toBeLessThan(100);
  const wakings = await page.evaluate(async () => {
    const [wait, calls] = [setTimeout, []];
    for (const name of ["setTimeout", "requestAnimationFrame", "MessageChannel"])
      window[name] = () => calls.push(name);
    await new Promise((resolve) => wait(resolve, 1200));
    return calls;
  });
  expect(wakings).toEqual([]);
});

test("it has its full size once a closed details or a hidden tab shows it", async ({
  page,
  host,
}) => {
  const element = '<unchoose-player n="4" step="6" panels="board tree"></unchoose-player>';
  await host(
    `<details><summary>Open</summary>${element}</details><section hidden>${element}</section>`,
  );
  await page.getByText("Open").click();
  await page.locator("section").evaluate((section) => section.removeAttribute("hidden"));
  for (const player of await page.locator("unchoose-player").all()) {
    await expect(player.getByRole("treeitem").first()).toBeAttached();
    await expect.poll(() => painted(player)).toEqual(AT_SIX);
    expect((await player.getByRole("grid").boundingBox()).width).toBeGreaterThan(300);
  }
});

test("the player's keys stay in it, and keys elsewhere are the host's", async ({ page, host }) => {
  const player = await host(
    `${FOUR}<a href="#">out</a><script>heard = []; document.onkeydown = ({ key }) => void heard.push(key)</script>`,
  );
  for (const control of [
    button(player, "Next"),
    player.getByLabel("Timeline"),
    player.getByLabel("Speed"),
  ])
    await control.press("ArrowRight");
  await page.getByText("out", { exact: true }).press("ArrowLeft");
  expect([await read(player, "index"), await page.evaluate(() => heard)]).toEqual([
    8,
    ["ArrowLeft"],
  ]);
});

test("players start on a page that is swapped in without a reload", async ({ page, host }) => {
  const player = await host("<main></main>");
  await page.evaluate(
    (markup) => {
      const next = new DOMParser().parseFromString(
        `<main><a href="#new:11">go</a>${markup}</main>`,
        "text/html",
      );
      document.querySelector("main").replaceWith(next.querySelector("main"));
    },
    FOUR.replace(" ", ' id="new" '),
  );
  await expect.poll(() => read(player, "index")).toBe(6);
  await page.getByText("go", { exact: true }).click();
  await expect.poll(() => read(player, "index")).toBe(11);
});

test("it stays sharp when the pixel ratio changes, within the limit of iOS", async ({
  page,
  host,
}) => {
  const player = await host(FOUR);
  const client = await page.context().newCDPSession(page);
  const canvas = () =>
    player.locator("canvas").evaluate(({ width, height, clientWidth }) => ({
      ratio: Math.round((10 * width) / clientWidth) / 10,
      area: width * height,
    }));
  for (const [ratio, width] of [
    [2, 1280],
    [1.5, 900],
    [9, 1280],
  ]) {
    await client.send("Emulation.setDeviceMetricsOverride", {
      width,
      height: 801,
      deviceScaleFactor: ratio,
      mobile: false,
    });
    if (ratio < 9) await expect.poll(async () => (await canvas()).ratio).toBe(ratio);
    else await expect.poll(async () => (await canvas()).area).toBeGreaterThan(16e6);
  }
  expect((await canvas()).area).toBeLessThanOrEqual(16_777_216);
  expect(await painted(player)).toEqual(AT_SIX);
});

test("queens and conflicts stay readable in print, in forced colours and on a dark page", async ({
  page,
  host,
}) => {
  const cases = [
    [{ media: "print" }, ""],
    [{ media: "screen", forcedColors: "active", colorScheme: "dark" }, ""],
    [{ forcedColors: "none" }, "background:#111;color:#eee"],
  ];
  for (const [media, style] of cases) {
    const player = await host(
      `<div style="${style}"><unchoose-player n="4" step="8"></unchoose-player></div>`,
    );
    await page.emulateMedia(media);
    await frames(page, 5);
    const [middles, corners] = [await pixels(player), await pixels(player, 0.1, 0.85)];
    expect(contrast(middles[0][0], corners[0][0])).toBeGreaterThan(7);
    expect(contrast(middles[2][1], corners[2][1])).toBeGreaterThan(2.5);
    expect(corners[0][0]).not.toEqual(corners[0][1]);
    await expect(player.locator("canvas")).toBeVisible();
  }
});

test("200 players that are added together start over many tasks", async ({ page, host }) => {
  await host("");
  const mostInOneTask = await page.evaluate(async () => {
    document.body.innerHTML = '<unchoose-player n="6" step="3"></unchoose-player>'.repeat(200);
    const players = [...document.body.children];
    let [started, most] = [0, 0];
    while (started < 200) {
      const { port1, port2 } = new MessageChannel();
      await new Promise(
        (resolve) => Object.assign(port1, { onmessage: resolve }) && port2.postMessage(0),
      );
      const now = players.filter(({ index }) => index === 3).length;
      [most, started] = [Math.max(most, now - started), now];
    }
    return most;
  });
  expect(mostInOneTask).toBeLessThan(10);
});

test("200 players share one slow download and one instance, and step on their own", async ({
  page,
  site,
  host,
}) => {
  site.pages.set("/unchoose.wasm", () => new Promise((resolve) => setTimeout(resolve, 700)));
  const spy =
    "<script>instances = 0; { const { instantiate } = WebAssembly; WebAssembly.instantiate = (...args) => (instances++, instantiate(...args)) }</script>";
  await host('<unchoose-player n="6" style="width:200px"></unchoose-player>'.repeat(200), {
    head: spy + MODULE,
  });
  const indexes = await page.locator("unchoose-player").evaluateAll((all) =>
    Promise.all(
      all.map((it, i) =>
        it
          .seek(i)
          .then(() => it.next())
          .then(() => it.index),
      ),
    ),
  );
  expect(indexes).toEqual(Array.from({ length: 200 }, (_, i) => i + 1));
  expect([
    site.requests.filter((path) => path.endsWith(".wasm")),
    await page.evaluate(() => instances),
  ]).toEqual([["/unchoose.wasm"], 1]);
});
