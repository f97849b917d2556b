// Playing, jumping and changing options while something is under way.

import {
  ALL_PANELS,
  button,
  expect,
  frames,
  jump,
  onScreen,
  painted,
  read,
  seek,
  test,
} from "../support/fixtures.js";

const ZERO = { tried: 0, chosen: 0, pruned: 0, unchosen: 0, deadEnds: 0, solutions: 0 };

async function freezeTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

test("Play, Reset, Play in one tick, or play() five times, is one run that one pause stops", async ({
  page,
  host,
}) => {
  await freezeTime(page);
  const player = await host('<unchoose-player speed="4"></unchoose-player>');
  const starts = [
    ({ shadowRoot }) => {
      for (const place of [3, 0, 3])
        shadowRoot.querySelectorAll(".buttons > button")[place].click();
    },
    (element) => {
      for (let i = 0; i < 5; i++) element.play();
    },
  ];
  for (const start of starts) {
    await seek(player, 0);
    await player.evaluate(start);
    await page.clock.runFor(2100);
    expect(await read(player, "index")).toBe(9);
    await player.evaluate((element) => element.pause());
    await page.clock.runFor(2000);
    expect([await read(player, "index"), await read(player, "playing")]).toEqual([9, false]);
  }
});

test("a minute with no frames brings no burst", async ({ page, host }) => {
  await freezeTime(page);
  const player = await host('<unchoose-player speed="5" autoplay></unchoose-player>');
  await page.clock.runFor(2000);
  const before = await read(player, "index");
  await page.clock.fastForward(60_000);
  await page.clock.runFor(50);
  expect(before).toBeGreaterThan(8);
  expect((await read(player, "index")) - before).toBeLessThanOrEqual(3);
});

test("at full speed there is one step event a frame, and play ends by itself", async ({ host }) => {
  const player = await host('<unchoose-player n="8" speed="20000"></unchoose-player>');
  const { events, frameCount } = await player.evaluate(async (element) => {
    const counts = { events: 0, frameCount: 0 };
    document.addEventListener("step", () => counts.events++);
    for (element.play(); element.playing; counts.frameCount++)
      await new Promise(requestAnimationFrame);
    return counts;
  });
  expect(events).toBeGreaterThan(1);
  expect(events).toBeLessThanOrEqual(frameCount);
  await expect(player.getByRole("status")).toContainText("Done: 92 solutions found.");
  await player.getByLabel("Speed").press("Home");
  await button(player, "Play").click();
  await expect.poll(() => read(player, "index")).toBeLessThan(100);
});

test("changing n during play or a long seek leaves nothing of the old run", async ({
  page,
  host,
}) => {
  const starts = [(element) => element.play(), (element) => void element.seek(1e15)];
  for (const start of starts) {
    const player = await host(
      `<unchoose-player n="24" speed="500" panels="${ALL_PANELS}"></unchoose-player>`,
    );
    await player.evaluate(start);
    await expect.poll(() => read(player, "index")).toBeGreaterThan(20);
    await player.evaluate((element) => Object.assign(element, { n: 4 }).ready);
    await frames(page, 10);
    const after = await onScreen(player);
    expect([after.index, after.stats, await painted(player)]).toEqual([
      0,
      ZERO,
      Array(4).fill("...."),
    ]);
    expect(after).toEqual(
      await onScreen(
        await host(`<unchoose-player n="4" panels="${ALL_PANELS}"></unchoose-player>`),
      ),
    );
  }
});

test("a bad n names the range by field, attribute, property or link, and a good one then works", async ({
  page,
  visit,
}) => {
  const field = page.getByLabel("n", { exact: true });
  const player = page.locator("unchoose-player");
  const ways = [
    (n) => visit(`index.html?n=${n}`),
    (n) => field.fill(String(n)),
    (n) => player.evaluate((element, value) => element.setAttribute("n", value), n),
    (n) => player.evaluate((element, value) => Object.assign(element, { n: value }).ready, n),
  ];
  for (const set of ways) {
    for (const n of ["", 0, -1, 4.5, "abc", 33, 4294967300]) {
      await set(n);
      await expect(page.getByRole("alert")).toContainText("n must be a whole number from 1 to 32");
      await set(5);
      await expect(player.getByRole("gridcell")).toHaveCount(25);
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
  }
});

test("2 and 3 queens have no solution", async ({ host }) => {
  for (const n of [2, 3]) {
    const player = await host(`<unchoose-player n="${n}"></unchoose-player>`);
    await jump(player, "Next solution");
    await expect(player.getByRole("status")).toContainText("No solution.");
  }
});

test("a step looks the same forwards, backwards and by seek", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const searches = [
    'n="4"',
    'n="8" order="place-first"',
    'n="5" undo="off"',
    'n="6" pruning="lookahead" given="2,0"',
    'problem="sudoku"',
    'problem="subset-sum"',
    'problem="permutations"',
    'problem="knights-tour"',
  ];
  for (const options of searches) {
    const player = await host(
      `<unchoose-player ${options} panels="${ALL_PANELS}"></unchoose-player>`,
    );
    await player.evaluate((element) =>
      Promise.all(Array.from({ length: 27 }, () => element.next())),
    );
    const forwards = await onScreen(player);
    expect(forwards.index).toBe(27);
    await seek(player, 30);
    for (let i = 0; i < 3; i++) await button(player, "Back").click();
    expect(await onScreen(player)).toEqual(forwards);
    await seek(player, 9000);
    await seek(player, 27);
    expect(await onScreen(player)).toEqual(forwards);
  }
});

test("Next solution at n = 30 gets there", async ({ host }) => {
  const player = await host('<unchoose-player n="30"></unchoose-player>');
  await jump(player, "Next solution");
  await expect
    .poll(() => read(player, "stats"))
    .toMatchObject({ tried: 1_692_888_135, solutions: 1 });
});

test("a long jump shows progress, keeps the page live, and stops", async ({ page, host }) => {
  // With no pruning, the first solution is out of all reach.
  const player = await host('<unchoose-player n="30" pruning="none"></unchoose-player>');
  await jump(player, "Next solution");
  await expect(player.getByRole("progressbar")).toBeVisible();
  const before = await read(player, "index");
  await expect.poll(() => read(player, "index")).toBeGreaterThan(before);
  await button(player, "Stop").click();
  await expect(player.getByRole("status")).toContainText("stopped");
  const stopped = await read(player, "index");
  await frames(page, 10);
  expect(await read(player, "index")).toBe(stopped);
});

test("12 queens to the end and back keeps memory flat", async ({ visit }) => {
  const player = await visit("index.html?n=12");
  await jump(player, "To the end");
  await expect(player.getByRole("status")).toContainText("14,200 solutions");
  await button(player, "Back").click();
  expect(await read(player, "index")).toBe(12_672_432);
  expect(await player.evaluate(() => unchoose.memoryUsed())).toBeLessThan(16e6);
});

test("a pause in fast play stays put, and shows all that a seek does", async ({ page, host }) => {
  const markup = `<unchoose-player n="13" speed="3000000" panels="${ALL_PANELS}"></unchoose-player>`;
  const player = await host(markup);
  const pausedAt = await player.evaluate(async (element) => {
    element.play();
    while (element.stats.solutions < 24) await new Promise(requestAnimationFrame);
    element.pause();
    return element.index;
  });
  await frames(page, 10);
  const paused = await onScreen(player);
  await seek(await host(markup), pausedAt);
  await frames(page, 10);
  expect(paused).toEqual(await onScreen(player));
});
