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

test("the address is read as typed, with a warning where readers cannot reach it", async ({
  page,
  visit,
}) => {
  await visit("index.html?n=8");
  await share(page, "Embed");
  await expect(page.locator("#embed-warning")).toContainText("localhost");
  await page.getByLabel("Address").fill(" me.example/queens ");
  expect(await page.getByLabel("Snippet").inputValue()).toContain(
    '<script src="https://me.example/queens/standalone.js"></script>\n<unchoose-player n="8"',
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
