// The experiments of What if…: pinned squares, a forgotten un-choose, Compare and Count.

import { button, cell, expect, jump, menu, read, seek, test } from "../support/fixtures.js";

test("clicks pin and forbid squares, and a clash is refused by name", async ({ host }) => {
  const player = await host('<unchoose-player tools="squares"></unchoose-player>');
  await cell(player, 4, 1).click();
  await cell(player, 3, 2).click();
  await expect(player.getByRole("alert")).toHaveText(
    "Given has queens on 4,1 and 3,2, which attack each other.",
  );
  await cell(player, 3, 3).click();
  await jump(player, "To the end");
  await expect(player.getByRole("status")).toContainText("Done: 2 solutions found.");
  await button(player, "Forbid a square").click();
  for (let col = 0; col < 8; col++) await cell(player, 0, col).click();
  await jump(player, "To the end");
  await expect(player.getByRole("status")).toContainText("No solution.");
  await button(player, "Clear").click();
  await expect.poll(() => read(player, "searchOptions")).toEqual({ n: "8" });
});

test("the switch strikes the un-choose line, and the run goes wrong", async ({ host }) => {
  const player = await host(
    '<unchoose-player n="4" panels="board code" tools="undo"></unchoose-player>',
  );
  await player.getByRole("switch").click();
  await expect(player.locator(".struck")).toHaveText(/^\s*\/\/ queens\.pop\(\)/);
  await jump(player, "First wrong step");
  await expect(player.getByRole("status")).toContainText("parts from the right one");
  await expect(cell(player, 1, 2)).toHaveAccessibleName(/stale queen/);
  await seek(player, 999);
  await expect(player.getByRole("status")).toContainText(
    "With un-choose, the search finds 2 solutions. Without it, the search finds 0. No solution.",
  );
});

test("Compare shows two searches with their counters and trees, on one clock, as a link", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html?n=8");
  await menu(page, "What if…");
  await page.getByLabel("Compare with").selectOption("Pruning: lookahead");
  await expect(page).toHaveURL(/versus=pruning%3Dlookahead/);
  await page.reload();
  await seek(player, Infinity);
  for (const [name, tried] of [
    ["Pruning: early", "15,720"],
    ["Pruning: lookahead", "8,584"],
  ]) {
    const side = player.getByRole("group", { name });
    await expect(side.locator(".stats .body dd").first()).toHaveText(tried);
    await expect(side.getByRole("tree")).toHaveCount(1);
  }
  await expect(player.getByRole("status")).toContainText("15,720 against 8,584");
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
