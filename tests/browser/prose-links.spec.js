// Links in an author's text that send a player to a step.

import { button, expect, read, seek, stepAndOptions, test } from "../support/fixtures.js";

const PAGE = `<a href="#q:11">plain</a> <a href="#q:4" data-order="place-first">data</a>
  <a href="#q:1,000?n=8&order=place-first">fragment</a>
  <details><summary>Figure</summary><unchoose-player id="q" n="4" tools="find"></unchoose-player></details>`;

test("plain links and buttons send a player to a step", async ({ page, site, host }) => {
  const player = await host(`<a href="#q:11">one</a> <a href="#q" data-step="6"><b>two</b></a>
    <button data-player="q" data-step="4" data-order="place-first">three</button> <a href="#end">elsewhere</a>
    <unchoose-player id="q" n="4"></unchoose-player><p id="end">`);
  for (const [name, index] of [
    ["one", 11],
    ["two", 6],
    ["two", 6],
    ["three", 4],
  ]) {
    await seek(player, 30);
    await page.getByText(name, { exact: true }).click();
    await expect.poll(() => read(player, "index")).toBe(index);
  }
  expect([await read(player, "path"), page.url()]).toEqual([[0, 0], `${site.url}/host.html`]);
  await page.getByText("elsewhere").click();
  await expect(page).toHaveURL(/#end$/);
  await page.goto(`${site.url}/host.html?again#q:43`);
  await expect.poll(() => read(player, "index")).toBe(43);
});

test("a link that names no option means the author's, whatever a reader or another link has left", async ({
  page,
  host,
}) => {
  const player = await host(PAGE);
  const follow = (name) => page.getByText(name, { exact: true }).click();
  await follow("fragment");
  await expect(player).toBeVisible();
  await expect
    .poll(() => stepAndOptions(player))
    .toEqual({ index: 1000, n: "8", order: "place-first" });
  await follow("data");
  await expect
    .poll(() => stepAndOptions(player))
    .toEqual({ index: 4, n: "4", order: "place-first" });
  await player.getByLabel("Find").selectOption("first");
  await follow("plain");
  await expect.poll(() => stepAndOptions(player)).toEqual({ index: 11, n: "4" });
  await player.evaluate((element) => element.setAttribute("n", "5"));
  await follow("plain");
  await expect.poll(() => stepAndOptions(player)).toEqual({ index: 11, n: "5" });
  await page.evaluate(() => location.assign("#q:7?find=first"));
  await expect.poll(() => stepAndOptions(player)).toEqual({ index: 7, n: "5", find: "first" });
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
  await expect.poll(() => stepAndOptions(player)).toEqual({ index: 4, n: "4" });
});
