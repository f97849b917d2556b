// The code, stack, counters, solutions and chart panels.

import { ALL_PANELS, button, expect, read, seek, test } from "../support/fixtures.js";

const FOUR = `<unchoose-player n="4" panels="${ALL_PANELS}"></unchoose-player>`;

test("the code lights the step's line in each language, and Copy gives the listing", async ({
  page,
  context,
  host,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await host(FOUR);
  const lit = player.locator(".code [aria-current]");
  for (const [language, pop] of [
    ["Python", "queens.pop()"],
    ["Java", "queens.remove("],
    ["Rust", "queens.pop();"],
    ["C++", "queens.pop_back();"],
    ["JavaScript", "queens.pop();"],
  ]) {
    await player.getByLabel("Code language").selectOption(language);
    for (const [index, label] of [
      [1, " choose"],
      [2, "explore"],
      [3, "prune"],
      [11, "backtrack"],
      [43, "solution"],
      [12, pop],
    ]) {
      await seek(player, index);
      await expect(lit).toContainText(label);
      await expect(lit).toBeInViewport();
    }
  }
  await button(player, "Copy").click();
  await expect(button(player, "Copied")).toBeVisible();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(new Function("console", `${code}; return solutions.length`)({ log() {} })).toBe(2);
});

test("the stack and the counters show the position, and each counter is explained", async ({
  host,
}) => {
  const player = await host(FOUR);
  await seek(player, 8);
  await expect(player.locator(".stack tbody tr")).toHaveText([
    /row 0\s*0\s*1 2 3/,
    /row 1\s*2\s*3/,
    /row 2\s*1\s*2 3/,
  ]);
  await expect(player.locator(".stats .body dd")).toHaveText(["6", "2", "4", "0", "0", "0"]);
  await player.getByText("Explain").click();
  await expect(player.locator(".stats .popup dd:visible")).toHaveCount(6);
});

test("long labels that start alike differ on the board, in the tree and on the stack", async ({
  host,
}) => {
  const player = await host(
    '<unchoose-player problem="permutations" items="Introduction to Algorithms I, Introduction to Algorithms II" step="4" panels="board tree stack"></unchoose-player>',
  );
  await expect(player.locator(".stack td b")).toHaveText([/ I$/, / II$/]);
  for (const subject of ["board", "tree"]) {
    const svg = await player.evaluate(async (it, name) => (await it.picture(name)).text(), subject);
    expect(svg).toMatch(/[ >]I<\/text>/);
    expect(svg).toMatch(/[ >]II<\/text>/);
  }
});

test("every solution can be reached, and mirror images are grouped", async ({ page, host }) => {
  const player = await host(
    '<unchoose-player n="8" step="21889" panels="board tree solutions"></unchoose-player>',
  );
  const solutions = player.getByRole("button", { name: /^Solution \d/ });
  const found = async () => (await read(player, "stats")).solutions;
  await expect(solutions).toHaveCount(92);
  await player.getByRole("checkbox").check();
  await expect(solutions).toHaveCount(12);
  await player.getByRole("checkbox", { name: "12 up to mirrors and rotations" }).uncheck();

  await player.getByRole("button", { name: "Solution 92," }).click();
  await expect.poll(() => read(player, "path")).toEqual([7, 3, 0, 2, 5, 1, 6, 4]);
  await button(player, "Previous solution").click();
  await expect.poll(found).toBe(91);
  await player.evaluate((element) => Object.assign(element, { n: 10, step: 1 }).ready);
  await button(player, "Following solution").click();
  await player.getByLabel("Solution number…").fill("512");
  await page.keyboard.press("Enter");
  await expect(player.getByRole("button", { name: "Solution 512," })).toBeInViewport();
  await button(player, "Earlier").click();
  await expect(player.getByRole("button", { name: "Solution 401," })).toBeInViewport();
  expect(await found()).toBe(512);
});

test("the chart's figures are those of the searches, and the code follows the level", async ({
  host,
}) => {
  const player = await host(
    '<unchoose-player panels="code chart" tools="pruning"></unchoose-player>',
  );
  await expect(player.locator(".chart dd")).toHaveText([
    "19,173,960",
    "16,777,216",
    "40,320",
    "15,720",
    "8,584",
  ]);
  await player.getByLabel("Measure of work").selectOption("tree nodes");
  await expect(player.locator(".chart dd")).toHaveText([
    "2,396,837",
    "16,777,216",
    "40,320",
    "2,057",
    "1,165",
  ]);
  await player.evaluate((element) => Object.assign(element, { pruning: "none", step: 1e9 }).ready);
  expect(await read(player, "stats")).toMatchObject({ tried: 19_173_960, chosen: 2_396_836 });
  await player.getByLabel("Pruning").selectOption("lookahead");
  await expect(player.getByLabel("Solver")).toContainText("// Lookahead:");
});

test("the chart says so when its figures are not the counters'", async ({ host }) => {
  const player = await host(
    '<unchoose-player n="6" find="first" panels="chart stats"></unchoose-player>',
  );
  await expect(player.locator(".chart small")).toContainText("not the search shown here");
});

test("the chart's figures are those of a pinned board's own counters", async ({ host }) => {
  const player = await host(
    '<unchoose-player n="6" given="0,1" blocked="5,5" step="99999" panels="chart stats"></unchoose-player>',
  );
  await expect(player.locator(".stats .body dd").first()).toHaveText("174");
  await expect(player.locator(".chart dd").nth(3)).toHaveText("174");
});
