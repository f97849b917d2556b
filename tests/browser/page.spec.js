// The main page.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/tools.js";
import {
  button,
  cell,
  expect,
  menu,
  painted,
  pixels,
  read,
  seek,
  share,
  test,
} from "../support/fixtures.js";

test.use({ reducedMotion: "reduce" });

test("43 clicks on Next reach 1, 3, 0, 2, with queens and attacks where they belong", async ({
  visit,
}) => {
  const player = await visit("index.html");
  const boards = {
    2: ["Qxxx", "xx..", "x.x.", "x..x"],
    6: ["Qxxx", "xxQx", "xxxx", "x.xx"],
    36: ["xQxx", "xxxQ", ".xxx", ".x.x"],
    43: [".Q..", "...Q", "Q...", "..Q."],
  };
  expect(await painted(player)).toEqual(["....", "....", "....", "...."]);
  for (let click = 1; click <= 43; click++) {
    await button(player, "Next").click();
    if (boards[click]) expect(await painted(player), `step ${click}`).toEqual(boards[click]);
  }
  expect(await read(player, "path")).toEqual([1, 3, 0, 2]);
  await expect(player.getByRole("status")).toContainText("columns 1, 3, 0, 2");
});

test("in place-first the illegal queen is placed, shown in conflict and removed", async ({
  visit,
}) => {
  const player = await visit("index.html?order=place-first");
  const colourAt = async (index) => {
    await seek(player, index);
    return (await pixels(player, 0.35, 0.7))[1][0];
  };
  expect(await colourAt(3)).toEqual([0x1a, 0x5f, 0xc4]);
  expect(await colourAt(4)).toEqual([0xbf, 0x2b, 0x29]);
  await expect(cell(player, 1, 0)).toHaveAccessibleName(/queen$/);
  await seek(player, 5);
  await expect(cell(player, 1, 0)).toHaveAccessibleName(/attacked$/);
});

test("the query string sets the fields and the player", async ({ page, visit }) => {
  const player = await visit(
    "index.html?n=%206%20&order=Place-First&find=first&numbering=1&step=4&utm=x&target=3",
  );
  await expect(page.getByLabel("n", { exact: true })).toHaveValue("6");
  await expect(page.locator("[name=order]")).toHaveValue("place-first");
  await expect(player.getByRole("status")).toContainText(
    "Row 2, column 1 shares a column with the queen in row 1.",
  );
});

test("the address follows the options and the step, in one history entry", async ({
  page,
  context,
  visit,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await visit("index.html");
  const entries = await page.evaluate(() => history.length);
  await menu(page, "What if…");
  await page.getByRole("combobox", { name: "Order", exact: true }).selectOption("place-first");
  await menu(page, "View");
  await page.locator("[name=language]").selectOption("rust");
  await page.keyboard.press("Escape");
  for (let click = 0; click < 5; click++) await button(player, "Next").click();
  await expect(page).toHaveURL(/index\.html\?n=4&order=place-first&step=5&language=rust$/);
  await button(player, "Next").click();
  await share(page, "Copy link");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(await page.evaluate(() => history.length)).toBe(entries);
  expect(await read(await visit(link.split("/site/")[1]), "index")).toBe(6);
  await expect(player).toContainText("fn solve");
});

test("everything fits one screen, and the controls stay put", async ({ page, visit }) => {
  for (const [width, height] of [
    [1280, 800],
    [360, 740],
  ]) {
    await page.setViewportSize({ width, height });
    for (const n of [4, 8, 20]) {
      const player = await visit(`index.html?n=${n}`);
      const place = await button(player, "Next").boundingBox();
      await seek(player, 40);
      expect(await button(player, "Next").boundingBox()).toEqual(place);
      await expect(player.getByLabel("Speed")).toBeInViewport({ ratio: 1 });
      if (width === 1280)
        expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);
    }
  }
});

test("the site works from disk, and so does the root page once built", async ({ page }) => {
  for (const file of [
    "index.html",
    "dist/site/index.html",
    "dist/site/embed.html",
    "dist/site/learn.html",
  ]) {
    await page.goto(pathToFileURL(join(root, file)).href);
    const player = page.locator("unchoose-player").first();
    await button(player, "Next").click();
    await expect.poll(() => read(player, "index"), file).toBeGreaterThan(0);
    await expect(page.getByText("not built yet")).toBeHidden();
  }
});

test("before a build, the root page says what to run", async ({ page }, info) => {
  copyFileSync(join(root, "index.html"), info.outputPath("index.html"));
  await page.goto(pathToFileURL(info.outputPath("index.html")).href);
  expect(await page.locator("body").innerText()).toMatch(
    /^unchoose is not built yet\. Run npm start [^\n]*$/,
  );
});

test("Count gives both totals, stops, and refuses a board above 20", async ({ page, visit }) => {
  await visit("index.html?n=15");
  const count = async (n) => {
    await page.getByLabel("n", { exact: true }).fill(n);
    await menu(page, "What if…");
    await button(page, "Count solutions").click();
  };
  await count("15");
  await expect(page.locator("#count p")).toHaveText(
    /2,279,184 in all, 285,053 unique.* took [\d.]+ s/,
  );
  await page.getByLabel("n", { exact: true }).fill("14");
  await expect(page.locator("#count p")).not.toContainText("2,279,184");
  await count("21");
  await expect(page.locator("#count p")).toContainText("n must be a whole number from 1 to 20");
  await count("20");
  await expect
    .poll(() => page.locator("#count progress").evaluate(({ value }) => value))
    .toBeGreaterThan(0);
  await button(page.locator("#count"), "Stop").click();
  await expect(page.locator("#count p")).toContainText("Stopped");
});

test("the timeline of 16 queens has its true total, and a drag lands on the exact board", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html?n=16");
  await expect(player.getByText("step 0 of 21,446,255,563")).toBeVisible();
  const { x, y, width, height } = await player.getByLabel("Timeline").boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.7, y + height / 2, { steps: 12 });
  await page.mouse.up();
  await expect.poll(() => read(player, "index")).toBeGreaterThan(14e9);
  const [shown, expected] = await player.evaluate(({ index, current }) => [
    current,
    new unchoose.Search({ n: 16 }).seek(index),
  ]);
  expect(shown).toEqual(expected);
});

test("a Sudoku can be pasted, or picked from a file of many, and outlives a change of problem", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html");
  const grid = readFileSync(join(root, "tests/samples/grid.csv"), "utf8");
  await page.getByLabel("Problem", { exact: true }).selectOption("sudoku");
  await page.getByText("Puzzle", { exact: true }).click();
  await page.getByLabel("Paste a grid").fill(`11${".".repeat(79)}`);
  await expect(page.getByRole("alert")).toContainText("1 is twice in one row");
  await page.getByLabel("Paste a grid").fill(".".repeat(80));
  await expect(page.getByRole("alert")).toContainText("it has 80");
  const buffer = Buffer.from(`${grid}\r\n7${"0".repeat(80)}\r\n`);
  await page
    .getByLabel("Or open a file")
    .setInputFiles({ name: "two.csv", mimeType: "text/csv", buffer });
  await expect(cell(player, 0, 0)).toHaveAccessibleName(/: 8$/);
  await page.getByLabel("Pick one of 2").selectOption("Puzzle 2");
  await expect(cell(player, 0, 0)).toHaveAccessibleName(/: 7$/);
  await page.getByLabel("Problem", { exact: true }).selectOption("queens");
  await expect(player.getByRole("gridcell")).toHaveCount(16);
  await page.getByLabel("Problem", { exact: true }).selectOption("sudoku");
  await expect(cell(player, 0, 0)).toHaveAccessibleName(/: 7$/);
});

test("a hard Sudoku from a link keeps running with Stop at hand", async ({ page, site }) => {
  // The 9s leave the last box no place for one, which the search learns only at the very end.
  const puzzle = `${".".repeat(54)}9.........../9...........123`.replace("/", "");
  await page.goto(`${site.url}/site/index.html?problem=sudoku&step=9000000000000&puzzle=${puzzle}`);
  const player = page.locator("unchoose-player");
  await button(player, "Stop").click();
  await expect(player.getByRole("status")).toContainText("stopped");
  await expect(player.getByRole("status")).not.toContainText("No solution");
});

test("a link's bad value that has no field goes when any option is changed", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html?step=120x&language=rust");
  await expect(player.getByRole("alert")).toContainText("Step must be");
  await page.locator("[name=n]").fill("5");
  await expect(player.getByRole("status")).toContainText("Place 5 queens");
  expect(await read(player, "language")).toBe("rust");
});

test("the current call stays in view when the window gets low", async ({ page, visit }) => {
  const player = await visit("index.html?n=8&step=5000");
  await page.setViewportSize({ width: 1366, height: 650 });
  await expect(player.locator(".stack [aria-current]")).toBeInViewport({ ratio: 0.9 });
  await expect(button(player, "Next")).toBeInViewport({ ratio: 1 });
});
