// A link, a reload or Back brings the reader to the same place.

import { button, downloaded, expect, jump, read, share, test } from "../support/fixtures.js";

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
