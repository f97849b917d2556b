// The panels, the jumps and the keys.

import { ALL_PANELS, button, expect, jump, read, seek, test } from "../support/fixtures.js";

const FOUR = `<unchoose-player n="4" panels="${ALL_PANELS}"></unchoose-player>`;

test("the jumps land where a debugger's would", async ({ host }) => {
  const player = await host(FOUR);
  const cases = [
    [5, "Step over this branch", 12],
    [15, "Step out of this call", 27],
    [11, "Next dead end", 22],
    [0, "Next solution", 43],
    [0, "To the end", 109],
  ];
  for (const [from, name, to] of cases) {
    await seek(player, from);
    await jump(player, name);
    expect(await read(player, "index"), name).toBe(to);
  }
});

test("by decision, four queens takes 11 clicks", async ({ host }) => {
  const player = await host(
    '<unchoose-player n="4" find="first" stride="decision"></unchoose-player>',
  );
  for (let click = 1; click <= 11; click++) {
    await button(player, "Next").click();
    if (click === 2)
      await expect(player.getByRole("status")).toContainText(
        "Columns 0 and 1 are attacked, so the queen goes in column 2.",
      );
  }
  expect(await read(player, "path")).toEqual([1, 3, 0, 2]);
  await expect(button(player, "Next")).toBeDisabled();
  await button(player, "Back").click();
  expect(await read(player, "index")).toBe(42);
});

test("the keys drive the player, and ? lists them", async ({ page, host }) => {
  const player = await host(FOUR);
  await page.keyboard.press("Tab");
  for (const [key, index] of [
    ["ArrowRight", 1],
    ["ArrowDown", 29],
    ["ArrowLeft", 28],
    ["ArrowUp", 29],
    ["End", 109],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    expect(await read(player, "index"), key).toBe(index);
  }
  for (const isPlaying of [true, false]) {
    await page.keyboard.press("Space");
    expect(await read(player, "playing")).toBe(isPlaying);
  }
  await page.keyboard.press("?");
  await expect(player.getByRole("note")).toContainText("Play or pause");
  await page.keyboard.press("Escape");
  await expect(player.getByRole("note")).toHaveCount(0);
});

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

test("every combination of panels fits, with nothing overlapping or squashed", async ({
  page,
  host,
}) => {
  const player = await host('<unchoose-player n="5" step="60"></unchoose-player>');
  for (const width of [340, 720, 1280]) {
    // So tall that the controls, which stay in reach, lie over nothing.
    await page.setViewportSize({ width, height: 2600 });
    const faults = await player.evaluate(async (element) => {
      const [names, found] = [
        ["board", "tree", "code", "stack", "stats", "solutions", "chart"],
        [],
      ];
      for (let set = 0; set < 128; set++) {
        element.panels = names.filter((_, bit) => (set >> bit) & 1).join(" ");
        await element.ready;
        const outer = element.getBoundingClientRect();
        const boxes = [...element.shadowRoot.querySelectorAll(".panel, .console")].map((it) =>
          it.getBoundingClientRect(),
        );
        const overlap = (a, b) =>
          a !== b &&
          Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
        const isBad = (box) =>
          box.width < 160 ||
          box.height < 80 ||
          box.right > outer.right ||
          box.bottom > outer.bottom ||
          boxes.some((it) => overlap(box, it));
        if (boxes.some(isBad)) found.push(element.panels);
      }
      return found;
    });
    expect(faults, `${width} px`).toEqual([]);
  }
});

test("rules of the reader's own get the whole debugger, and their text stays text", async ({
  host,
}) => {
  const player = await host(`<unchoose-player panels="${ALL_PANELS}"></unchoose-player>`);
  await player.evaluate(async (element) => {
    element.problem = {
      choices: () => ["<b>a</b>", "b"],
      fail(path) {
        if (path.join() === "b,b") throw new Error("boom");
        return path.length === 2 && path[0] === path[1] && "<i>twice</i>";
      },
      success: (path) => path.length === 2,
    };
    await element.seek(3);
  });
  await expect(player.getByRole("status")).toContainText("<b>a</b> fails in place 1: <i>twice</i>");
  await expect(player.getByRole("group", { name: "Rules" })).toContainText("function fail(path)");
  await seek(player, 99);
  await expect(player.getByRole("alert")).toHaveText(
    'The rule fail, given the path ["b","b"], threw "Error: boom".',
  );
  expect(await read(player, "current")).toMatchObject({ index: 15, kind: "unchoose", path: ["b"] });
  await button(player, "Back").click();
  await expect(player.getByRole("alert")).toHaveCount(0);

  await player.evaluate((element) => {
    element.problem = { choices: () => [1], fail: () => !element.next(), success: () => false };
    return element.next();
  });
  await expect(player.getByRole("alert")).toContainText("may not use the search");
});

test("the arrows move within the open Jump menu", async ({ page, host }) => {
  const player = await host(
    '<unchoose-player problem="permutations" panels="solutions"></unchoose-player>',
  );
  await player.getByText("Jump", { exact: true }).press("Enter");
  for (let press = 0; press < 4; press++) await page.keyboard.press("ArrowDown");
  await expect(button(player, "Next solution")).toBeFocused();
  expect(await read(player, "index")).toBe(0);
  await page.keyboard.press("Enter");
  await expect.poll(() => read(player, "path")).toEqual([0, 1, 2]);
});
