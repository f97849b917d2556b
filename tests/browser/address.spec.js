// The main page's address: a link, a reload or Back brings the reader to the same place.

import { button, expect, menu, read, share, stepAndOptions, test } from "../support/fixtures.js";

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

test("a reload straight after Next keeps the step, and so does Back from another page", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html");
  await player
    .evaluate(async (element) => {
      for (let i = 0; i < 3; i++) await element.next();
      location.reload();
    })
    .catch(() => {});
  await page.waitForFunction(() => performance.getEntriesByType("navigation")[0].type === "reload");
  await expect.poll(() => read(player, "index")).toBe(3);
  await button(player, "Next").click();
  await page.getByRole("link", { name: "Learn" }).click();
  await page.waitForURL(/learn/);
  await page.goBack();
  await expect.poll(() => read(player, "index")).toBe(4);
});

test("links that e5676da wrote open as they did", async ({ visit }) => {
  const player = await visit(
    "index.html?n=8&order=place-first&given=4,1+3,3&step=120&panels=board+code&language=rust&numbering=1",
  );
  expect(await stepAndOptions(player)).toEqual({
    index: 120,
    n: "8",
    order: "place-first",
    given: "4,1 3,3",
  });
  await expect(player.locator(".code")).toContainText("fn solve");
  expect(await stepAndOptions(await visit("index.html?problem=queens&step=11"))).toEqual({
    index: 11,
    n: "4",
  });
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

test("while a far step opens, the address keeps it, the menus work and Esc stops", async ({
  page,
  site,
}) => {
  const address = `${site.url}/site/index.html?n=24&step=20000000000000`;
  const player = page.locator("unchoose-player");
  await page.goto(address);
  await menu(page, "View");
  await page.locator("[name=numbering]").selectOption("1");
  const passing = await read(player, "index");
  await expect.poll(() => read(player, "index")).toBeGreaterThan(passing);
  expect(page.url()).toBe(address);
  await page.reload();
  await expect(button(player, "Stop")).toBeVisible();
  expect(page.url()).toBe(address);
  await page.keyboard.press("Escape");
  await expect(player.getByRole("status")).toContainText("stopped");
  await expect(page).toHaveURL(new RegExp(`step=${await read(player, "index")}$`));
});

test("a refused number, or Up and then Down, leaves the reader where they were", async ({
  page,
  visit,
}) => {
  const n = page.getByLabel("n", { exact: true });
  const player = await visit("index.html?n=8&step=500");
  await n.selectText();
  await page.keyboard.press("3");
  await expect(player.getByRole("gridcell")).toHaveCount(9);
  await page.keyboard.press("3");
  await expect(page.getByRole("alert")).toContainText("from 1 to 32");
  await expect(n).toHaveValue("33");
  await expect.poll(() => stepAndOptions(player)).toEqual({ index: 500, n: "8" });

  await visit("index.html?n=4&mode=practice&decisions=3&moves=j6b");
  const before = [await stepAndOptions(player), await read(player, "score")];
  await n.press("ArrowUp");
  await expect(player.getByRole("gridcell")).toHaveCount(25);
  await n.blur();
  await n.press("ArrowDown");
  await expect
    .poll(async () => [await stepAndOptions(player), await read(player, "score")])
    .toEqual(before);
  await button(player, "Reset").click();
  await expect.poll(() => read(player, "index")).toBe(6);
});
