import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };
export const ALL_PANELS = "board tree code stack stats solutions";
export const STANDALONE = '<script src="standalone.js"></script>';
export const MODULE = '<script type="module" src="player.js"></script>';
export const STRICT_POLICY = {
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};
export const FOUR_AT_SIX =
  '<unchoose-player n="4" step="6">Four queens, in words.</unchoose-player>';
export const BOARD_AT_SIX = ["Qxxx", "xxQx", "xxxx", "x.xx"];
/** Labels that would run or change if they were taken for markup or a formula. */
export const HOSTILE_LABELS = ['"><img src=x onerror=alert(1)>', "=1+1", "a&amp;b"];
export const HOSTILE_QUERY = `problem=permutations&step=5&items=${encodeURIComponent(HOSTILE_LABELS.map((it) => `"${it.replaceAll('"', '""')}"`).join())}`;

const allReady = () =>
  Promise.all(
    [...document.querySelectorAll("unchoose-player, unchoose-queens")].map((it) => it.ready),
  );

/** Every test is served under a sub-path, and fails on an uncaught error or a request to another site. */
export const test = base.extend({
  site: async ({ page }, use) => {
    const site = await serve(undefined, "/some/course");
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "request",
      (request) =>
        /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()),
    );
    await use(site);
    site.close();
    expect(faults).toEqual([]);
  },

  /** Opens a page of the site, and returns its first player. */
  visit: ({ page, site }, use) =>
    use(async (path) => {
      await page.goto(`${site.url}/site/${path}`);
      await page.evaluate(allReady);
      return page.locator("unchoose-player").first();
    }),

  /** Opens an author's page, and returns its first player or small figure. */
  host: ({ page, site }, use) =>
    use(async (markup, { head = MODULE, headers } = {}) => {
      const body = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>${head}<body>${markup}`;
      site.pages.set("/host.html", { body, headers });
      await page.goto(`${site.url}/host.html`);
      await page.evaluate(allReady);
      return page.locator("unchoose-player, unchoose-queens").first();
    }),
});

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const read = (player, name) => player.evaluate((element, key) => element[key], name);
export const seek = (player, index) => player.evaluate((element, to) => element.seek(to), index);
export const stepAndOptions = (player) =>
  player.evaluate(({ index, searchOptions }) => ({ index, ...searchOptions }));
export const cell = (player, row, col) =>
  player.getByRole("gridcell", { name: `Row ${row}, column ${col}:` });

export async function jump(player, name) {
  await player.getByText("Jump", { exact: true }).click();
  await button(player, name).click();
}

/** Opens one of the main page's menus, unless it is open. */
export async function menu(page, name) {
  const summary = page.locator("summary", { hasText: name }).first();
  if (!(await summary.evaluate((it) => it.parentElement.open))) await summary.click();
}

export async function share(page, name) {
  await menu(page, "Share");
  await button(page.locator("#share"), name).click();
}

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFileSync(await download.path());
}

/** The WCAG ratio of two colours, each as `[red, green, blue]`. */
export function contrast(...colours) {
  const luminance = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, i) => sum + weight * ((colour[i] / 255 + 0.055) / 1.055) ** 2.4,
      0.05,
    );
  const [a, b] = colours.map(luminance);
  return Math.max(a, b) / Math.min(a, b);
}

export function frames(page, count) {
  return page.evaluate(async (left) => {
    for (let i = 0; i < left; i++) await new Promise(requestAnimationFrame);
  }, count);
}

/** The colour on the canvas at a point of each square, given as fractions of the square. */
export function pixels(player, across = 0.5, down = 0.5) {
  return player.evaluate(
    ({ shadowRoot }, [dx, dy]) => {
      const canvas = shadowRoot.querySelector(".board canvas");
      const box = canvas.getBoundingClientRect();
      const ratio = canvas.width / box.width;
      return [...shadowRoot.querySelectorAll("[role=grid] > [role=row]")].map((row) =>
        [...row.children].map((square) => {
          const { x, y, width, height } = square.getBoundingClientRect();
          const [left, top] = [(x - box.x + width * dx) * ratio, (y - box.y + height * dy) * ratio];
          return [...canvas.getContext("2d").getImageData(left, top, 1, 1).data.slice(0, 3)];
        }),
      );
    },
    [across, down],
  );
}

/** The light board as its pixels show it: `Q` a queen, `x` an attacked square, `.` a free one. */
export async function painted(player) {
  const [middles, bases] = [await pixels(player), await pixels(player, 0.35, 0.7)];
  const mark = ([red, green], base) =>
    base[0] + base[1] + base[2] < 400 ? "Q" : red - green > 20 ? "x" : ".";
  return middles.map((row, r) => row.map((middle, c) => mark(middle, bases[r][c])).join(""));
}

/** Everything that a reader can see of a position. */
export function onScreen(player) {
  return player.evaluate(({ shadowRoot, index, path, stats }) => ({
    index,
    path,
    stats,
    text: [...shadowRoot.querySelectorAll(".panel, [role=status]")].map((it) => it.textContent),
    lit: [...shadowRoot.querySelectorAll("[aria-current]")].map((it) => it.textContent),
    labels: [...shadowRoot.querySelectorAll("[role=gridcell]")].map((it) => it.ariaLabel),
    pictures: [...shadowRoot.querySelectorAll("canvas")].map((it) => it.toDataURL()),
  }));
}
