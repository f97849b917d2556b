// Each recipe of docs/recipes.md, built with the real tool and clicked through.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { NPM } from "../../scripts/slow-tools.js";
import { serve } from "../support/server.js";
import {
  browse,
  button,
  clickThrough,
  expect,
  expectStarted,
  expectStep,
  expectTheme,
} from "./support/chromium.js";
import { Folder, TSC } from "./support/folder.js";
import { follow } from "./support/recipe.js";
import { VITE_MODES } from "./support/vite.js";

/** Follows a recipe and serves its `output` folder, under a sub-path as many hosts do. */
async function publish(t, heading, output = ".", folder = new Folder()) {
  const server = await serve(join(folder.path, output), "/course");
  t.after(server.close);
  await follow(heading, folder, server.url);
  return { url: server.url, folder };
}

async function followProseLink(page, player) {
  const address = page.url();
  await page.getByRole("link", { name: "first dead end" }).click();
  await expectStep(player, 11);
  assert.equal(await player.evaluate(({ current }) => current.kind), "dead-end");
  assert.equal(page.url(), address);
}

/** Right Arrow in the player makes one step, and the host's listeners never hear of it. */
async function pressInside(page, player) {
  const [address, index] = [page.url(), await player.evaluate(({ index }) => index)];
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("keydown", ({ key }) => window.heard.push(key));
  });
  await player.locator("[part=board]").click();
  await page.keyboard.press("ArrowRight");
  await expectStep(player, index + 1);
  assert.deepEqual(await page.evaluate(() => window.heard), []);
  assert.equal(page.url(), address);
}

test("plain HTML, opened from disk", async () => {
  const folder = new Folder();
  await follow("Plain HTML", folder);
  await browse("plain", pathToFileURL(join(folder.path, "index.html")).href, async (page) => {
    const player = page.locator("#queens");
    await clickThrough(player);
    await followProseLink(page, player);
    await pressInside(page, player);
  });
});

test("mdBook", async (t) => {
  const { url } = await publish(t, "mdBook", "book");
  await browse("mdbook", `${url}/queens.html`, async (page) => {
    const player = page.locator("#queens");
    await clickThrough(player);
    await followProseLink(page, player);
    await pressInside(page, player);

    await page.getByRole("button", { name: "Change theme" }).click();
    await page.getByRole("menuitem", { name: "Navy" }).click();
    await expectTheme(player, "dark");

    await page.getByText("The search meets its").click({ position: { x: 5, y: 5 } });
    await page.keyboard.press("ArrowRight");
    await expect(page).toHaveURL(`${url}/eight.html`);
    await page.goBack();
    await expectTheme(player, "dark");
  });
});

test("MkDocs Material", async (t) => {
  const { url } = await publish(t, "MkDocs Material", "site");
  // Until it has the sitemap, the theme navigates by ordinary loads.
  const hasSitemap = () =>
    performance.getEntriesByType("resource").some(({ name }) => name.endsWith("/sitemap.xml"));
  await browse("mkdocs", `${url}/`, async (page) => {
    const [four, eight] = [page.locator("#queens"), page.locator("#eight")];
    await page.waitForFunction(hasSitemap);
    await clickThrough(four);
    await followProseLink(page, four);
    await pressInside(page, four);

    await page.getByTitle("Switch to dark mode").click();
    await expectTheme(four, "dark");

    const loadedAt = await page.evaluate(() => performance.timeOrigin);
    // "n" is the theme's key for the next page.
    await page.getByText("The search meets its").click({ position: { x: 5, y: 5 } });
    await page.keyboard.press("n");
    await expectStarted(eight);
    await button(eight, "Next").click();
    await expectStep(eight, 1);
    await expectTheme(eight, "dark");
    await page.getByRole("link", { name: "skip ahead" }).click();
    await expectStep(eight, 500);

    await page.goBack();
    await expectStep(four, 0);
    await followProseLink(page, four);
    assert.equal(await page.evaluate(() => performance.timeOrigin), loadedAt, "It reloaded.");
  });
});

test("reveal.js", async (t) => {
  const { url } = await publish(t, "reveal.js", ".", new Folder({ "package.json": {} }));
  const slide = (page) => page.evaluate(() => Reveal.getIndices().h);

  await t.test("the player and the deck share keys and clicks", () =>
    browse("reveal", `${url}/`, async (page) => {
      const [player, practice] = [page.locator("#queens"), page.locator("#practice")];
      await clickThrough(player, "dark");
      await followProseLink(page, player);
      await pressInside(page, player);
      assert.equal(await slide(page), 0);

      await page.mouse.click(10, 10);
      await page.keyboard.press("ArrowRight");
      await expect.poll(() => slide(page)).toBe(1);
      assert.equal(await player.evaluate(({ index }) => index), 12);
      await expectTheme(practice, "dark");
      await practice.getByRole("gridcell", { name: "Row 0, column 0" }).click();
      await practice.getByRole("gridcell", { name: "Row 1, column 2" }).click();
      await expect.poll(() => practice.evaluate(({ path }) => path)).toEqual([0, 2]);
    }),
  );

  await t.test("the board is sharp on a scaled slide", () =>
    browse("reveal-scaled", `${url}/`, async (page) => {
      const canvas = page.locator("#queens [part=board] canvas");
      const density = (it) => it.width / it.getBoundingClientRect().width / devicePixelRatio;
      await expect.poll(() => canvas.evaluate(density)).toBeGreaterThan(0.99);
      await page.setViewportSize({ width: 1920, height: 1200 });
      await page.waitForFunction(() => Reveal.getScale() > 1.5);
      await expect.poll(() => canvas.evaluate(density)).toBeGreaterThan(0.99);
    }),
  );
});

test("React", async (t) => {
  const app = new Folder({
    "package.json": { type: "module" },
    "index.html": `<!doctype html><div id="app"></div><script type="module" src="src/main.jsx"></script>`,
    "src/main.jsx": `
      import { StrictMode } from "react";
      import { createRoot } from "react-dom/client";
      import { Queens } from "./Queens.tsx";
      createRoot(document.getElementById("app")).render(<StrictMode><Queens /></StrictMode>);`,
  });
  await app.run("npm", "install", NPM.vite, ...NPM.react);
  await follow("React", app);

  await t.test("the component type-checks", async () => {
    await app.run(TSC, "--strict", "--noEmit", "--jsx", "react-jsx", "src/Queens.tsx");
  });
  for (const [mode, start] of Object.entries(VITE_MODES)) {
    await t.test(`vite ${mode}`, async (t) =>
      browse(`react-${mode}`, await start(t, app), async (page) => {
        const player = page.locator("#queens");
        await expectStarted(player);
        assert.equal(await player.evaluate(({ playing }) => playing), false);
        await expect(page.locator("output")).toHaveText("Not started");
        await clickThrough(player);
        await followProseLink(page, player);
        await expect(page.locator("output")).toHaveText("Step 11: dead-end");
      }),
    );
  }
});

test("an iframe on another site", async (t) => {
  const { url, folder } = await publish(t, "iframe");
  const host = await serve(folder.path);
  t.after(host.close);
  const visit = async (page) => {
    const player = page.frameLocator("iframe").locator("unchoose-player");
    await clickThrough(player);
    await followProseLink(page, player);
    await pressInside(page, player);
    await page.addStyleTag({ content: ":root { color-scheme: dark }" });
    await expectTheme(player, "dark");
  };
  await browse("iframe", `${host.url}/lesson.html`, visit, { alsoFrom: url });
});
