// Playing, long jumps, and changing options while something is under way.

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

test("it waits while out of sight, and ready does not", async ({ page, host }) => {
  const player = await host(
    '<div style="height:3000px"></div><unchoose-player autoplay speed="60"></unchoose-player>',
  );
  const standsStill = async () => {
    await frames(page, 5);
    const index = await read(player, "index");
    await frames(page, 20);
    expect(await read(player, "index")).toBe(index);
    return index;
  };
  const index = await standsStill();
  await player.scrollIntoViewIfNeeded();
  await expect.poll(() => read(player, "index")).toBeGreaterThan(index + 5);
  await page.evaluate(() => scrollTo(0, 0));
  await standsStill();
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

test("a hard Sudoku from a link keeps running with Stop at hand", async ({ page, site }) => {
  // The 9s leave the last box no place for one, which the search learns only at the very end.
  const puzzle = `${".".repeat(54)}9.........../9...........123`.replace("/", "");
  await page.goto(`${site.url}/site/index.html?problem=sudoku&step=9000000000000&puzzle=${puzzle}`);
  const player = page.locator("unchoose-player");
  await button(player, "Stop").click();
  await expect(player.getByRole("status")).toContainText("stopped");
  await expect(player.getByRole("status")).not.toContainText("No solution");
});

test("12 queens to the end and back keeps memory flat", async ({ visit }) => {
  const player = await visit("index.html?n=12");
  await jump(player, "To the end");
  await expect(player.getByRole("status")).toContainText("14,200 solutions");
  await button(player, "Back").click();
  expect(await read(player, "index")).toBe(12_672_432);
  expect(await player.evaluate(() => unchoose.memoryUsed())).toBeLessThan(16e6);
});
