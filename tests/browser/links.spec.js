// A link, a reload or Back brings the reader to the same place.

import { button, cell, downloaded, expect, jump, read, share, test } from "../support/fixtures.js";

const PAGE = `<a href="#q:11">plain</a> <a href="#q:4" data-order="place-first">data</a>
  <a href="#q:1,000?n=8&order=place-first">fragment</a>
  <details><summary>Figure</summary><unchoose-player id="q" n="4" tools="find"></unchoose-player></details>`;

const place = (player) =>
  player.evaluate(({ index, searchOptions }) => ({ index, ...searchOptions }));

test("a link that names no option means the author's, whatever a reader or another link has left", async ({
  page,
  host,
}) => {
  const player = await host(PAGE);
  const follow = (name) => page.getByText(name, { exact: true }).click();
  await follow("fragment");
  await expect(player).toBeVisible();
  await expect.poll(() => place(player)).toEqual({ index: 1000, n: "8", order: "place-first" });
  await follow("data");
  await expect.poll(() => place(player)).toEqual({ index: 4, n: "4", order: "place-first" });
  await player.getByLabel("Find").selectOption("first");
  await follow("plain");
  await expect.poll(() => place(player)).toEqual({ index: 11, n: "4" });
  await player.evaluate((element) => element.setAttribute("n", "5"));
  await follow("plain");
  await expect.poll(() => place(player)).toEqual({ index: 11, n: "5" });
  await page.evaluate(() => location.assign("#q:7?find=first"));
  await expect.poll(() => place(player)).toEqual({ index: 7, n: "5", find: "first" });
});

test("opened in a new tab, a link keeps its data- options, and the figure shows what the prose promises", async ({
  page,
  visit,
}) => {
  await visit("learn.html#undo:109");
  await expect(page.locator("#undo").getByRole("status")).toContainText("2 solutions found");
  await expect(page.locator("#undo").getByRole("button", { name: /^Solution \d/ })).toHaveCount(2);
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

test("Embed during a long jump writes the step that is shown, and follows its preview", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html?n=12&pruning=none");
  await jump(player, "To the end");
  await expect(button(player, "Stop")).toBeVisible();
  await share(page, "Embed");
  await expect(page.getByLabel("Snippet")).toBeVisible();
  const index = await read(player, "index");
  await expect(page.getByLabel("Snippet")).toHaveValue(new RegExp(`step="${index}"`));
  await button(page.locator("#embed-preview"), "Next").click();
  await expect(page.getByLabel("Snippet")).toHaveValue(new RegExp(`step="${index + 1}"`));
});

test("the iframe snippet is as high as its content in a column of 760 pixels", async ({
  page,
  visit,
  host,
}) => {
  await visit("index.html?n=8&step=40");
  await share(page, "Embed");
  await page.getByLabel("Iframe").check();
  await host(`<div style="width:760px">${await page.getByLabel("Snippet").inputValue()}</div>`, {
    head: "",
  });
  const framed = page.frameLocator("iframe").locator("unchoose-player");
  await read(framed, "ready");
  const spare = await framed.evaluate((element) => innerHeight - element.offsetHeight);
  expect(spare).toBeGreaterThanOrEqual(0);
  expect(spare).toBeLessThan(30);
});

test("saved sentences count by the numbering, and the data columns from 0", async ({
  page,
  visit,
}) => {
  await visit("index.html?numbering=1");
  const [first] = JSON.parse(await downloaded(page, () => share(page, "Steps as JSON")));
  expect(first).toMatchObject({ path: [0], narration: "Put a queen on row 1, column 1." });
});

test("links that e5676da wrote open as they did", async ({ visit }) => {
  const player = await visit(
    "index.html?n=8&order=place-first&given=4,1+3,3&step=120&panels=board+code&language=rust&numbering=1",
  );
  expect(await place(player)).toEqual({
    index: 120,
    n: "8",
    order: "place-first",
    given: "4,1 3,3",
  });
  await expect(player.locator(".code")).toContainText("fn solve");
  expect(await place(await visit("index.html?problem=queens&step=11"))).toEqual({
    index: 11,
    n: "4",
  });
});

test("a link undoes another's mode and numbering, and leaves the reader's speed", async ({
  page,
  host,
}) => {
  const player = await host(`<a href="#q:2?mode=practice&numbering=1&speed=8">practise</a>
    <a href="#q:11">plain</a> <unchoose-player id="q" n="4"></unchoose-player>`);
  await page.getByText("practise", { exact: true }).click();
  await expect(button(player, "Backtrack")).toBeVisible();
  await page.getByText("plain").click();
  await expect(player.getByRole("status")).toContainText("Row 2 has no safe square");
  expect(await read(player, "speed")).toBe(8);
});

test("of two links with one fragment, the address means the one with no data- options", async ({
  page,
  host,
}) => {
  const player = await host(`${PAGE} <a href="#q:4">twin</a>`);
  await page.evaluate(() => location.assign("#q:4"));
  await expect.poll(() => place(player)).toEqual({ index: 4, n: "4" });
});

test("no link ends in punctuation, whatever the last label is", async ({ page, visit }) => {
  for (const mark of "!?)~'*_-.:") {
    await visit(`index.html?problem=permutations&items=a,b${encodeURIComponent(mark)}&seen`);
    await expect(page).toHaveURL(/items=a,\+.*b.*%[\dA-F]{2}$/);
  }
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es" });
  test("a link that asks for English is still English after a reload", async ({ page, visit }) => {
    const player = await visit("index.html?lang=en");
    await button(player, "Next").click();
    await expect(page).toHaveURL(/step=1/);
    await page.reload();
    await expect(button(player, "Next")).toBeVisible();
    expect(await page.locator("html").getAttribute("lang")).toBe("en");
  });
});

test("an exercise starts at the step on screen only if the learner's search has that step", async ({
  page,
  visit,
}) => {
  for (const [query, step] of [
    ["step=6", "6"],
    ["step=109", null],
    ["step=6&undo=off", null],
    ["step=400&versus=pruning%3Dnone", null],
  ]) {
    await visit(`index.html?${query}`);
    await expect(page.locator(".position")).not.toContainText("?");
    await share(page, "Set an exercise");
    const link = new URL(await page.getByLabel("Link", { exact: true }).inputValue());
    expect(link.searchParams.get("step"), query).toBe(step);
    await expect(page.locator("dialog")).toContainText(`at step ${step ?? 0},`);
  }
});

test("a reload in the middle of a replay shows the board that goes with the result", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html?mode=practice&decisions=2&moves=j0s0x0s1x1s1x2");
  const end = await read(player, "index");
  await button(player, "Replay from the start").click();
  await button(player, "Next move").click();
  await expect(player.locator(".results")).toContainText("move 1 of 3");
  await page.reload();
  await expect(player.locator(".results")).toContainText("move 3 of 3");
  expect(await read(player, "index")).toBe(end);
});

test("an exercise's iframe has room for its result", async ({ page, visit, host }) => {
  await visit("index.html?mode=practice&decisions=1");
  await share(page, "Embed");
  await page.getByLabel("Iframe").check();
  await host(`<div style="width:760px">${await page.getByLabel("Snippet").inputValue()}</div>`, {
    head: "",
  });
  const framed = page.frameLocator("iframe").locator("unchoose-player");
  await cell(framed, 0, 1).click();
  await cell(framed, 0, 0).click();
  await expect(framed.locator(".results li")).toHaveCount(1);
  expect(await framed.evaluate((it) => innerHeight - it.offsetHeight)).toBeGreaterThanOrEqual(0);
});

test("the result of an exercise with a long link keeps its view", async ({
  page,
  context,
  visit,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const graph = Array.from({ length: 60 }, (_, i) => `${"a".repeat(20)}${i}-hub`).join(",");
  const player = await visit(
    `index.html#?problem=colouring&mode=practice&decisions=1&numbering=1&graph=${graph}`,
  );
  await player.locator(".choices button").first().click();
  await player.getByRole("button", { name: /^Copy.*result/ }).click();
  const teacher = await context.newPage();
  await teacher.goto(await page.evaluate(() => navigator.clipboard.readText()));
  const copy = teacher.locator("unchoose-player");
  await expect(copy.locator(".results")).toContainText("move 1 of 1");
  expect(await read(copy, "shownOptions")).toMatchObject({ numbering: "1", problem: "colouring" });
});
