// The main page as a newcomer meets it.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/tools.js";
import { button, expect, menu, read, test } from "../support/fixtures.js";

test("it says what this is, shows the three moves, and has at most a dozen controls", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Backtracking");
  await expect(player.locator(".guide dt")).toHaveText(["choose", "explore", "un-choose"]);
  await expect(player.getByRole("status")).toContainText("Press Next");
  expect(
    await page.locator("button, select, input, summary").filter({ visible: true }).count(),
  ).toBeLessThanOrEqual(12);
  await menu(page, "What if…");
  await expect(page.locator("details[open] label").first()).toHaveText("Forget to un-choose");
});

test("the site works from disk, and so does the root page once built", async ({ page }) => {
  for (const file of [
    "index.html",
    "dist/site/index.html",
    "dist/site/embed.html",
    "dist/site/learn.html",
  ]) {
    await page.goto(pathToFileURL(join(root, file)).href);
    const player = page.locator("unchoose-player").first();
    await button(player, "Next").click();
    await expect.poll(() => read(player, "index"), file).toBeGreaterThan(0);
    await expect(page.getByText("not built yet")).toBeHidden();
  }
});

test("before a build, the root page says what to run", async ({ page }, info) => {
  copyFileSync(join(root, "index.html"), info.outputPath("index.html"));
  await page.goto(pathToFileURL(info.outputPath("index.html")).href);
  expect(await page.locator("body").innerText()).toMatch(
    /^unchoose is not built yet\. Run npm start [^\n]*$/,
  );
});
