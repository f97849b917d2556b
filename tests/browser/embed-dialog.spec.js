// The snippets that Embed writes.

import {
  button,
  cell,
  expect,
  HOSTILE_LABELS,
  HOSTILE_QUERY,
  jump,
  read,
  share,
  test,
} from "../support/fixtures.js";

test("both snippets bring back what is on screen, and text stays text", async ({
  page,
  visit,
  host,
}) => {
  const narration = await read(await visit(`index.html?${HOSTILE_QUERY}`), "narration");
  expect(narration).toContain("=1+1");
  await share(page, "Embed");
  await expect(page.locator("#embed-preview unchoose-player").getByRole("status")).toContainText(
    narration,
  );
  const script = await page.getByLabel("Snippet").inputValue();
  await page.getByLabel("Iframe").check();
  const iframe = await page.getByLabel("Snippet").inputValue();
  await host(script + iframe, { head: "" });
  for (const player of [
    page.locator("unchoose-player"),
    page.frameLocator("iframe").locator("unchoose-player"),
  ]) {
    await expect(player.getByRole("status")).toContainText(narration);
    await expect(player.getByRole("gridcell").first()).toHaveAccessibleName(HOSTILE_LABELS[0]);
    await expect(player.locator("img")).toHaveCount(0);
  }
});

test("the small figure is offered first where it can show the search, and the snippet follows it", async ({
  page,
  visit,
}) => {
  for (const query of ["pruning=none", "given=0,1", "mode=practice", "problem=sudoku"]) {
    await visit(`index.html?${query}`);
    await share(page, "Embed");
    await expect(page.getByRole("radio").first(), query).toHaveAccessibleName("Full player");
  }
  await visit("index.html?n=5&order=place-first&step=3&by=column&language=rust");
  await share(page, "Embed");
  await expect(page.getByRole("radio").first()).toHaveAccessibleName(/^Small figure/);
  await button(page.locator("#embed-preview unchoose-queens"), "Next").click();
  await expect(page.getByLabel("Snippet")).toHaveValue(
    /<unchoose-queens n="5" order="place-first" step="4" by="column">\n.*<svg .*shares a row/,
  );
  await page.getByLabel("Full player").check();
  await expect(page.getByLabel("Snippet")).toHaveValue(/<unchoose-player .*step="4".*rust/);
});

test("a snippet shows its poster until its script comes, and the text below never moves", async ({
  page,
  site,
  visit,
}) => {
  const narration = await read(await visit("index.html?step=6"), "narration");
  await share(page, "Embed");
  const snippets = [await page.getByLabel("Snippet").inputValue()];
  await page.getByLabel("Full player").check();
  snippets.push(await page.getByLabel("Snippet").inputValue());
  const columns = [344, 560, 680, 760, 1000].flatMap((width) =>
    snippets.map((snippet) => `<section style="width:${width}px">${snippet}</section>`),
  );
  site.pages.set("/post.html", {
    body: `<!doctype html><meta charset="utf-8">${columns.join("")}`,
  });
  const scripts = ["/site/queens.js", "/site/standalone.js"].map(site.hold);
  // The browser's cache would not wait.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto(`${site.url}/post.html`, { waitUntil: "domcontentloaded" });
  const heights = () =>
    page.locator("section").evaluateAll((all) => all.map((it) => it.offsetHeight));
  await expect(page.locator("section svg:visible")).toHaveCount(10);
  await expect(page.locator("section")).toHaveText(Array(10).fill(new RegExp(narration)));
  const before = await heights();
  for (const script of scripts) script.release();
  await expect(page.getByRole("grid")).toHaveCount(10);
  await expect(page.getByRole("tree")).toHaveCount(5);
  expect(await heights()).toEqual(before);
});

test("the address is read as typed, with a warning where readers cannot reach it", async ({
  page,
  visit,
}) => {
  await visit("index.html?n=8");
  await share(page, "Embed");
  await expect(page.locator("#embed-warning")).toContainText("localhost");
  await page.getByLabel("Address").fill(" me.example/queens ");
  expect(await page.getByLabel("Snippet").inputValue()).toContain(
    '<script async src="https://me.example/queens/queens.js"></script>\n<unchoose-queens n="8">',
  );
  await expect(page.locator("#embed-warning")).toBeEmpty();
  await page.getByLabel("Address").fill("javascript:alert(1)");
  await expect(page.getByLabel("Snippet")).toHaveValue("");
  await expect(button(page, "Copy snippet")).toBeDisabled();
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
