// Opening a site in Chromium, and what a reader does with a player there.

import assert from "node:assert/strict";
import { join } from "node:path";
import { chromium, expect as hastyExpect } from "@playwright/test";
import { findChromium, QUIET } from "../../../scripts/chromium.js";
import { root } from "../../../scripts/tools.js";
import { paintedQueens, readCanvas } from "./in-page.js";

export const expect = hastyExpect.configure({ timeout: 30_000 });

/**
 * Runs `visit` on a page. It fails on an exception, a missing file or a request to another site,
 * and leaves a screenshot in test-results/slow either way.
 */
export async function browse(name, url, visit, { alsoFrom = url } = {}) {
  const browser = await chromium.launch({ executablePath: await findChromium(), args: QUIET });
  try {
    // An emulated colour scheme would override the one that a page gives its frames.
    const page = await browser.newPage({
      viewport: { width: 1400, height: 900 },
      colorScheme: null,
    });
    const origins = [url, alsoFrom].map((address) => new URL(address).origin);
    const faults = [];
    await page.route(
      ({ origin, protocol }) => protocol.startsWith("http") && !origins.includes(origin),
      (route) => {
        faults.push(`Another site: ${route.request().url()}`);
        return route.abort();
      },
    );
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("response", (response) => {
      if (response.status() >= 400 && !response.url().endsWith("/favicon.ico"))
        faults.push(`${response.status()}: ${response.url()}`);
    });
    await page.goto(url);
    try {
      await visit(page);
    } finally {
      await page.screenshot({ path: join(root, "test-results/slow", `${name}.png`) });
    }
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}

export function button(player, name) {
  return player.getByRole("button", { name, exact: true });
}

export async function expectStep(player, index) {
  await expect(player.locator(".position")).toHaveText(new RegExp(`^step ${index} of`));
}

export async function expectTheme(player, theme) {
  const painted = async () => {
    const { covered, brightness } = await player.evaluate(readCanvas);
    return covered < 0.2 ? "blank" : brightness > 0.5 ? "light" : "dark";
  };
  await expect.poll(painted).toBe(theme);
}

export async function expectStarted(player) {
  await player.evaluate(async (element) => {
    await customElements.whenDefined("unchoose-player");
    await element.ready;
  });
  assert.deepEqual(await player.getByRole("alert").allTextContents(), []);
}

/** Clicks from the start of 4 queens to its first solution, and one step back. */
export async function clickThrough(player, theme = "light") {
  await expectStarted(player);
  await expectStep(player, 0);
  for (let click = 0; click < 43; click++) await button(player, "Next").click();
  await expectStep(player, 43);
  assert.deepEqual(await player.evaluate(({ path }) => path), [1, 3, 0, 2]);
  await expect(player.getByRole("status")).toContainText("solution");
  await expectTheme(player, theme);
  if (theme === "light")
    await expect.poll(() => player.evaluate(paintedQueens)).toEqual([1, 3, 0, 2]);
  await expect
    .poll(async () => (await player.evaluate(readCanvas, "tree")).colours)
    .toBeGreaterThan(2);
  await button(player, "Back").click();
  await expectStep(player, 42);
}
