// Best answers and pictures of the reader's own, as the player shows them and reads them aloud.

import { expect, read, seek, test } from "../support/fixtures.js";

const cells = (player) =>
  player.getByRole("gridcell").evaluateAll((all) => all.map((it) => it.getAttribute("aria-label")));

test("the best so far stays in sight, and rewinds", async ({ host }) => {
  const player = await host('<unchoose-player problem="knapsack" step="35"></unchoose-player>');
  await expect(player.getByText("Best so far: 44")).toBeVisible();
  expect(await read(player, "best")).toEqual({
    path: [true, true, false, false, true],
    value: 44,
    index: 26,
  });
  await seek(player, 25);
  await expect(player.getByText("Best so far: 41")).toBeVisible();
  await seek(player, 0);
  expect(await read(player, "best")).toBeNull();
});

test("a picture of the reader's own is read aloud", async ({ host }) => {
  const player = await host("<unchoose-player></unchoose-player>");
  const show = (form) =>
    player.evaluate(async (element, form) => {
      const pictures = ([first]) => ({
        row: { row: [{ text: first, note: "first" }, null] },
        grid: { grid: [[first], [{ colour: 2 }]] },
        graph: { graph: { a: { colour: first }, b: null, c: 5 }, edges: [["a", "b", 7]] },
      });
      element.problem = {
        choices: () => ["red"],
        fail: () => false,
        success: (path) => path.length === 1,
        picture: (path) => pictures(path)[form],
      };
      await element.seek(1);
    }, form);
  for (const [form, words] of [
    ["row", ["red, first", "empty"]],
    ["grid", ["Row 0, column 0: red", "Row 1, column 0: blue"]],
    ["graph", ["a: red; next to b (7)", "b: empty; next to a (7)", "c: 5"]],
  ]) {
    await show(form);
    await expect.poll(() => cells(player)).toEqual(words);
  }
});

test("a search of own rules with over a million steps gets its total", async ({ host }) => {
  const player = await host("<unchoose-player></unchoose-player>");
  const total = await player.evaluate(async (element) => {
    element.problem = {
      choices: () => [0, 1],
      fail: () => false,
      success: (path) => path.length === 17,
    };
    await element.ready;
    await element.measure();
    return element.total;
  });
  // Each node has an ending, and all but the root a choose, an explore and an un-choose.
  expect(total).toBe(4 * (2 ** 18 - 1) - 3);
});
