// The ways in which host pages break widgets.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/tools.js";
import {
  ALL_PANELS,
  BOARD_AT_SIX,
  button,
  cell,
  expect,
  FOUR_AT_SIX,
  frames,
  MODULE,
  painted,
  read,
  STANDALONE,
  STRICT_POLICY,
  test,
} from "../support/fixtures.js";
import { serve } from "../support/server.js";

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
      await painted(await host(FOUR_AT_SIX, { head: head.replace('src="', `src="${other.url}/`) })),
    ).toEqual(BOARD_AT_SIX);
    expect(await count(page, api)).toEqual({ ...SIXTEEN, wasHelped: true });
  }
  other.close();
});

test("workers count from disk too", async ({ page }) => {
  await page.goto(pathToFileURL(join(root, "dist/site/embed.html")).href);
  expect(await count(page)).toEqual({ ...SIXTEEN, wasHelped: true });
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
      { head, headers: STRICT_POLICY },
    );
    await expect(player.getByText("Figures for n = 4")).toBeVisible();
    expect(await painted(player)).toEqual(BOARD_AT_SIX);
    await expect(button(player, "Next")).toHaveCSS("background-color", "rgb(26, 95, 196)");
  }
  expect(violations).toEqual([]);
  expect(await count(page)).toEqual({ ...SIXTEEN, wasHelped: false });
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
    await expect.poll(() => painted(player)).toEqual(BOARD_AT_SIX);
    expect((await player.getByRole("grid").boundingBox()).width).toBeGreaterThan(300);
  }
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
    FOUR_AT_SIX.replace(" ", ' id="new" '),
  );
  await expect.poll(() => read(player, "index")).toBe(6);
  await page.getByText("go", { exact: true }).click();
  await expect.poll(() => read(player, "index")).toBe(11);
});

test("embed.html tells its host of steps, practice and its height, and takes a seek", async ({
  page,
  host,
}) => {
  await host(
    '<script>heard = []; onmessage = ({ data }) => heard.push(data)</script><iframe width="700" height="900" src="site/embed.html?n=4&mode=practice"></iframe>',
    { head: "" },
  );
  const player = page.frameLocator("iframe").locator("unchoose-player");
  const latest = (type) =>
    page.evaluate((wanted) => heard.findLast((it) => it.type === wanted), type);
  await cell(player, 0, 0).click();
  await expect
    .poll(() => latest("practice"))
    .toMatchObject({ source: "unchoose", moves: "j0s0x0", detail: { verdict: "right" } });
  await page.evaluate(() =>
    [-1, "x", 11].map((index) => frames[0].postMessage({ type: "seek", index }, "*")),
  );
  await expect
    .poll(() => latest("step"))
    .toMatchObject({ detail: { index: 11, kind: "dead-end" } });
  expect((await latest("height")).height).toBe(await read(player, "offsetHeight"));
});

test("the player's keys stay in it, and keys elsewhere are the host's", async ({ page, host }) => {
  const player = await host(
    `${FOUR_AT_SIX}<a href="#">out</a><script>heard = []; document.onkeydown = ({ key }) => void heard.push(key)</script>`,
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
