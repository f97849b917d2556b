import AxeBuilder from "@axe-core/playwright";
import { trace } from "../../dist/trace.js";
import { ALL_PANELS, button, expect, jump, read, seek, test } from "../support/fixtures.js";

const STRICT = {
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};
const PLAYER = `<unchoose-player src="run.json" panels="${ALL_PANELS}"></unchoose-player>`;

const SUBSETS = `function subsets(nums, start = 0, path = [], all = []) {
  all.push([...path]);
  for (let i = start; i < nums.length; i++) {
    if (!isWanted(nums[i])) continue;
    path.push(nums[i]);
    subsets(nums, i + 1, path, all);
    path.pop();
  }
  return all;
}
const isWanted = (x) => x !== "<b>";`;

async function record(site, source, call) {
  const run = await trace(source, { language: "javascript", call });
  site.pages.set("/run.json", { body: JSON.stringify(run) });
  return run;
}

test("a recording plays under the strict policy, with no recorder", async ({
  site,
  host,
  page,
}) => {
  const run = await record(site, SUBSETS, 'subsets([1, "<b>", 2])');
  const player = await host(PLAYER, { headers: STRICT });
  expect(await read(player, "total")).toBe(run.total);
  await expect(player.locator(".written .role")).toHaveText([
    "Answer",
    "Prune",
    "Choose",
    "Explore",
    "Un-choose",
  ]);

  const chosen = [...run].filter(({ role }) => role === "choose")[1];
  await seek(player, chosen.index);
  await expect(player.getByRole("status")).toContainText("Line 5 chooses: path is now [1, 2].");
  await expect(player.locator(".written[aria-current]")).toContainText("path.push(nums[i]);");
  const tiles = (name) => player.getByRole("group", { name, exact: true }).locator(".tile");
  await expect(tiles("path")).toHaveText(["1", "2"]);
  await expect(tiles("nums")).toHaveText(["1", "<b>", "2"]);
  await expect(player.locator(".call")).toHaveText([/start 1\s*i 2/, /start 0\s*i 0/]);
  await expect(player.locator(".printed")).toContainText("[[], [1], [1, 2], [2]]");
  expect(site.requests.filter((path) => /trace\.js|python/.test(path))).toEqual([]);
  const { violations } = await new AxeBuilder({ page }).include("unchoose-player").analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});

test("the keys step over a helper and out of a call", async ({ site, host }) => {
  const steps = [...(await record(site, SUBSETS, "subsets([1, 2])"))];
  const player = await host(PLAYER);
  const [, helper, deeper] = steps.filter(({ kind }) => kind === "call");
  const press = async (key, expected) => {
    await player.locator(".player").press(key);
    await expect(player.getByRole("status")).toContainText(expected);
  };
  await seek(player, helper.index - 1);
  await press("ArrowDown", "Line 4: the condition is false, because isWanted(nums[i]) is true.");
  await seek(player, deeper.index + 1);
  await press("ArrowUp", "subsets([1, 2], 1, [1], [[]]) returns");
  await jump(player, "Next solution");
  await expect(player.getByRole("status")).toContainText("records an answer: all gains [2].");
});

test("a finding marks its line, and its button goes to its step", async ({ site, host }) => {
  const { findings } = await record(site, SUBSETS.replace("[...path]", "path"), "subsets([1])");
  const player = await host(PLAYER);
  await expect(player.locator(".faulty")).toContainText("all.push(path);");
  await button(player, `Show step ${findings[0].index}`).click();
  await expect(player.locator(".nested .tiles")).toHaveText(/1\s*same object as path/);
  expect(await read(player, "index")).toBe(findings[0].index);
});

test("a list of equal strings is a grid", async ({ site, host }) => {
  await record(site, 'const maze = ["S.#", "..E"];\nconsole.log(maze.length)');
  const player = await host(PLAYER);
  await seek(player, 1);
  await expect(player.locator(".grid .tiles")).toHaveText([/S\s*\.\s*#/, /\.\s*\.\s*E/]);
  await expect(player.locator(".printed pre")).toHaveCount(0);
  await seek(player, 2);
  await expect(player.locator(".printed pre")).toHaveText("2");
});

test("a missing, damaged or newer recording gets a message", async ({ site, host }) => {
  await expect((await host(PLAYER)).getByRole("alert")).toContainText("404");
  const file = (await record(site, "let x = 1")).toJSON();
  for (const [changes, message] of [
    [{ events: [99] }, "damaged"],
    [{ version: 9 }, "format 9"],
  ]) {
    site.pages.set("/run.json", { body: JSON.stringify({ ...file, ...changes }) });
    await expect((await host(PLAYER)).getByRole("alert")).toContainText(message);
  }
});

test("a trace made in the page plays, in both languages", async ({ host }) => {
  test.slow();
  const player = await host(`<unchoose-player panels="${ALL_PANELS}"></unchoose-player>`);
  for (const source of [
    "const f = (n) => n && f(n - 1) + 2",
    "def f(n): return n and f(n - 1) + 2",
  ]) {
    await player.evaluate(async (element, source) => {
      element.trace = await (await import("./trace.js")).trace(source, { call: "f(3)" });
      await element.seek(Infinity);
    }, source);
    await expect(player.locator(".written")).toContainText(source);
    await expect(player.getByRole("status")).toContainText("f(3) returns 6.");
  }
});
