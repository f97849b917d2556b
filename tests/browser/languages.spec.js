// Translations, in the player and on the main page.

import { button, expect, menu, test } from "../support/fixtures.js";

test("the player follows lang as it changes, and fetches a catalogue only when it needs it", async ({
  page,
  site,
  host,
}) => {
  const player = await host('<div><unchoose-player n="8" step="99999"></unchoose-player></div>');
  const fetched = () => site.requests.filter((path) => /\/(es|zh)-/.test(path)).length;
  expect(fetched()).toBe(0);
  for (const [lang, total, count] of [
    ["es-ES", "21.889", 1],
    ["zh-TW", "step 21,889 of", 1],
    ["zh-CN", "步", 2],
    ["not a tag", "step 21,889 of", 2],
  ]) {
    await page
      .locator("body > div")
      .evaluate((div, value) => div.setAttribute("lang", value), lang);
    await expect(player.locator(".position")).toContainText(total);
    expect(fetched(), lang).toBe(count);
  }
});

test("the main page has a language menu, and keeps the choice in its link", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html");
  await menu(page, "View");
  await page.locator("#language").selectOption("Español");
  await expect(button(player, "Siguiente")).toBeVisible();
  await expect(page.locator("#share summary")).toHaveText("Compartir");
  await expect(page).toHaveURL(/lang=es/);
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

test("a failed download of a language is told, and tried again at the next click", async ({
  page,
  host,
  visit,
}) => {
  for (const open of [
    () => host('<unchoose-player lang="es"></unchoose-player>'),
    () => visit("index.html?lang=es"),
    () => visit("embed.html?lang=es"),
  ]) {
    await page.route(/\/es[-.]/, (route) => route.abort(), { times: 1 });
    const player = await open();
    await expect(player.getByRole("alert")).toContainText("language es could not be downloaded");
    await player.locator(".board").click();
    await expect(button(player, "Siguiente")).toBeVisible();
    await expect(player.getByRole("alert")).toHaveCount(0);
  }
});
