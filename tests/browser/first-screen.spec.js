// The main page as a newcomer meets it, on each kind of screen.

import { button, cell, expect, menu, read, seek, test } from "../support/fixtures.js";

test("it says what this is, shows the three moves, and has at most a dozen controls", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Backtracking");
  await expect(player.locator(".guide dt")).toHaveText(["choose", "explore", "un-choose"]);
  await expect(player.getByRole("status")).toContainText("Press Next");
  expect(
    await page.locator("button, select, input, summary").filter({ visible: true }).count(),
  ).toBeLessThanOrEqual(12);
  await menu(page, "What if…");
  await expect(page.locator("details[open] label").first()).toHaveText("Forget to un-choose");
});

test("Right arrow and Space work with no click first, and Space after a click on Reset plays", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html");
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => read(player, "index")).toBe(1);
  await player.getByLabel("Timeline").press("ArrowUp");
  await player.getByLabel("Timeline").press("ArrowUp");
  await player.getByLabel("Timeline").press("ArrowDown");
  await expect.poll(() => read(player, "index")).toBe(2);
  await button(player, "Reset").click();
  await page.keyboard.press("Space");
  expect(await read(player, "playing")).toBe(true);
  await visit("index.html");
  await page.keyboard.press("Space");
  expect([await read(player, "playing"), await page.evaluate(() => scrollY)]).toEqual([true, 0]);
});

test("Space plays after a click on any button", async ({ page, visit }) => {
  for (const names of [["Practise", "Practise"], ["Copy"], ["Fit the tree"]]) {
    const player = await visit("index.html?step=3");
    for (const name of names) await button(page, name).click();
    await expect(button(player, "Play")).toBeVisible();
    await page.keyboard.press("Space");
    expect(await read(player, "playing"), names[0]).toBe(true);
  }
});

test("an option that cannot apply is disabled, and says why", async ({ page, visit }) => {
  for (const [query, why] of [
    ["n=9", "only with n from 1 to 8"],
    ["problem=sudoku", "Only for Queens."],
  ]) {
    await visit(`index.html?${query}`);
    await menu(page, "What if…");
    await expect(page.getByLabel("Forget to un-choose")).toBeDisabled();
    await expect(page.locator("details[open] .why").first()).toContainText(why);
  }
});

test("each problem has its own words for Find, and every search has the tool", async ({
  page,
  visit,
}) => {
  for (const [problem, words] of [
    ["queens", ["all", "first"]],
    ["knapsack", ["best", "all", "first"]],
  ]) {
    const player = await visit(`index.html?problem=${problem}&tools=find`);
    for (const list of [page.locator("#options [name=find]"), player.getByLabel("Find")]) {
      await expect(list).toBeEnabled();
      expect(await list.evaluate(({ options }) => [...options].map(({ value }) => value))).toEqual(
        words,
      );
    }
  }
});

test("a refused value leaves the search on screen, with its message at the control", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html?step=11&undo=off");
  await page.getByLabel("n", { exact: true }).fill("9");
  await expect(page.locator("#options").getByRole("alert")).toContainText(
    "Forget to un-choose can be changed only",
  );
  await page.getByLabel("n", { exact: true }).fill("4");
  await menu(page, "What if…");
  await page.getByLabel("Given", { exact: true }).pressSequentially("1");
  await expect(page.getByLabel("Given", { exact: true })).toHaveAccessibleDescription(
    /^Given must be written as row,column/,
  );
  await expect(player.getByRole("status")).toContainText("no safe square");
  await page.getByLabel("Given", { exact: true }).pressSequentially(", 3");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByLabel("Given", { exact: true })).toHaveValue("1, 3");
  await expect(cell(player, 1, 3)).toHaveAccessibleName(/given queen/);
});

test("what a person types and reads counts by the numbering, and links count from 0", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html?numbering=1&blocked=3,3");
  await menu(page, "What if…");
  await expect(page.getByLabel("Blocked", { exact: true })).toHaveValue("4,4");
  await page.getByLabel("Given", { exact: true }).fill("1,2");
  await expect(cell(player, 1, 2)).toHaveAccessibleName(/given queen/);
  await expect(page).toHaveURL(/given=0,1&blocked=3,3/);
  await page.getByLabel("Given", { exact: true }).fill("0,2");
  await expect(page.getByRole("alert")).toHaveText(
    /square 0,2, which is off the board: rows and columns run from 1 to 4/,
  );
  await page.getByLabel("Given", { exact: true }).fill("1,1 2,2");
  await expect(page.getByRole("alert")).toContainText("queens on 1,1 and 2,2");
});

test("a pasted column keeps its items apart, and a pasted Sudoku replaces the example", async ({
  page,
  context,
  visit,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const paste = async (field, text) => {
    await page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await field.press("ControlOrMeta+v");
  };
  const player = await visit("index.html?problem=permutations");
  await page.getByLabel("Items").selectText();
  await paste(page.getByLabel("Items"), "New York\nRome\n");
  await expect
    .poll(async () => (await read(player, "searchOptions")).items)
    .toBe('"New York", Rome');

  await visit("index.html?problem=sudoku");
  await menu(page, "Puzzle");
  await page.getByLabel("Paste a grid").click();
  await paste(page.getByLabel("Paste a grid"), `7${".".repeat(80)}`);
  await expect(cell(player, 0, 0)).toHaveAccessibleName(/: 7$/);
  await expect(page).toHaveURL(/puzzle=7\.{79}%2E$/);
  await page.reload();
  await expect(cell(player, 0, 0)).toHaveAccessibleName(/: 7$/);
});

test("a drag on a timeline that is not yet measured lands on that share of the whole", async ({
  host,
}) => {
  const player = await host('<unchoose-player n="14"></unchoose-player>');
  expect(await read(player, "total")).toBeNull();
  await player.getByLabel("Timeline").evaluate((slider) => {
    slider.value = slider.max * 0.6;
    slider.dispatchEvent(new Event("input"));
  });
  await expect
    .poll(() => player.evaluate(({ index, total }) => (index / total).toFixed(3)))
    .toBe("0.600");
});

test("the stack shows all nine calls of 8 queens, and the lit line is in sight on a small laptop", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html?n=8&step=1200");
  await expect(player.locator(".stack tbody tr")).toHaveCount(9);
  for (const row of await player.locator(".stack tbody tr").all())
    await expect(row).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const index of [1, 3, 1200, 1201]) {
    await seek(player, index);
    await expect(player.locator(".code [aria-current]")).toBeInViewport({ ratio: 0.95 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
});

for (const [width, height] of [
  [360, 740],
  [740, 360],
  [667, 375],
]) {
  test.describe(`a phone of ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("keeps Next and the sentence in reach beside each panel, and the board fits", async ({
      visit,
    }) => {
      const player = await visit("index.html?n=8&step=20");
      const grid = await player.getByRole("grid").boundingBox();
      const controls = await player.locator(".console").boundingBox();
      expect(grid.height + controls.height).toBeLessThanOrEqual(height);
      for (const [place, panel] of ["tree", "code", "stack"].entries()) {
        await player
          .locator(`[part=${panel}]`)
          .evaluate((it) => it.scrollIntoView({ block: "center" }));
        await expect(player.getByRole("status")).toBeInViewport({ ratio: 0.9 });
        await expect(button(player, "Next")).toBeInViewport({ ratio: 1 });
        await button(player, "Next").tap();
        await expect.poll(() => read(player, "index")).toBe(21 + place);
      }
    });

    test("in the lesson, shows a link's sentence with its panel, and each board with its buttons", async ({
      page,
      visit,
    }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await visit("learn.html");
      await page.getByRole("link", { name: "Un-choose", exact: true }).tap();
      await expect(page.locator("#moves .code [aria-current]")).toBeInViewport();
      await expect(page.locator("#moves").getByRole("status")).toBeInViewport({ ratio: 0.9 });
      for (const player of await page.locator("unchoose-player").all()) {
        await player.getByRole("grid").scrollIntoViewIfNeeded();
        await expect(player.locator(".buttons .main")).toBeInViewport({ ratio: 1 });
      }
    });
  });
}
