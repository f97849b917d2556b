// Overlap, clipping and contrast, measured over sizes, panels and themes.

import { ALL_PANELS, button, contrast, expect, frames, pixels, test } from "../support/fixtures.js";

/** Text that lies over other text, breaks in the middle of a number, or is cut off by its panel. */
function faultsInText({ shadowRoot }) {
  const [pieces, faults] = [[], []];
  const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [parent, text] = [node.parentElement, node.data.trim()];
    if (!text || !parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest(".scrolls, select, [role=tree], .tree .body, .solutions .body")) continue;
    const range = document.createRange();
    range.selectNode(node);
    const boxes = [...range.getClientRects()];
    const frame = parent.closest(".chart .body, .narration, .panel, .console, .tools, .half");
    const panel = frame?.getBoundingClientRect();
    const isCut = ({ left, top, right, bottom }) =>
      Math.max(panel.left - left, panel.top - top, right - panel.right, bottom - panel.bottom) > 1;
    if (/^[\d,]+$/.test(text) && boxes.length > 1) faults.push(`broken: ${text}`);
    if (panel && boxes.some(isCut)) faults.push(`cut: ${text}`);
    pieces.push(...boxes.map((box) => ({ text, box, node })));
  }
  // The icon has no text, and must not be written over either.
  const icon = shadowRoot.querySelector(".full-screen svg");
  pieces.push({ text: "the icon", box: icon.getBoundingClientRect(), node: icon });
  const shared = (a, b, start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]);
  for (const [place, a] of pieces.entries())
    for (const b of pieces.slice(place + 1))
      if (
        a.node !== b.node &&
        shared(a.box, b.box, "left", "right") > 1 &&
        shared(a.box, b.box, "top", "bottom") > 5
      )
        faults.push(`"${a.text}" over "${b.text}"`);
  return faults;
}

const SEARCHES = [
  `problem="knights-tour" n="6" step="30000000" panels="${ALL_PANELS}"`,
  `n="16" step="21446255563" panels="${ALL_PANELS}"`,
  'n="8" step="9" panels="board tree chart stats"',
  'n="8" step="9" lang="es" panels="board chart"',
  'n="8" step="9" lang="zh" panels="board chart"',
  'n="16" step="21446255563" lang="es"',
  'problem="knapsack" weights="12 7 11 8 9 6 5 14" values="240 130 230 150 160 110 90 280" capacity="60" step="40" lang="es"',
  'n="8" step="900" versus="pruning=lookahead"',
  'n="5" step="9" lang="es" panels="board code stats" tools="undo squares order"',
  'problem="knapsack" mode="practice" decisions="3" panels="board stats"',
];

test("no text overlaps, breaks or is cut, at any width", async ({ page, host }) => {
  for (const options of SEARCHES) {
    const player = await host(`<unchoose-player ${options}></unchoose-player>`);
    for (const width of [340, 560, 760, 1000, 1280]) {
      await page.setViewportSize({ width, height: 2600 });
      await frames(page, 3);
      expect.soft(await player.evaluate(faultsInText), `${options} at ${width}`).toEqual([]);
    }
  }
});

test("a low stage leaves every panel some height, and a host's text styles stay out", async ({
  page,
  host,
}) => {
  const markup = `<unchoose-player n="5" step="9" panels="${ALL_PANELS}" style="--unchoose-stage-height:320px"></unchoose-player>`;
  const boxes = async (style) => {
    const player = await host(`<div style="${style}">${markup}</div>`);
    await frames(page, 3);
    return player.locator(".body, .title span, [role=status] p, dd, .position").evaluateAll((all) =>
      all.map((it) => {
        const range = document.createRange();
        range.selectNodeContents(it);
        const { x, width } = range.getBoundingClientRect();
        return [it.className, it.clientHeight, x, width];
      }),
    );
  };
  const plain = await boxes("");
  expect(
    Math.min(...plain.filter(([name]) => name === "body").map(([, height]) => height)),
  ).toBeGreaterThan(50);
  expect(await page.locator(".tree .body").evaluate((it) => it.clientHeight)).toBeGreaterThan(100);
  expect(
    await boxes(
      "text-indent:3em;word-spacing:1em;white-space:pre;line-height:4;font-variant:small-caps;letter-spacing:4px",
    ),
  ).toEqual(plain);
});

const THEMES = [
  "--unchoose-paper:transparent",
  "--unchoose-paper:#102030",
  "--unchoose-paper:ivory",
  "--unchoose-paper:#888",
  "--unchoose-paper:transparent;--unchoose-light-square:#fff8e7;--unchoose-dark-square:#f0dcb0",
  "--unchoose-light-square:#eeeed2;--unchoose-dark-square:#769656",
  "--unchoose-light-square:#fff8e7;--unchoose-dark-square:#f0dcb0",
  "--unchoose-light-square:oklch(0.3 0.05 250);--unchoose-dark-square:#101820",
  "--unchoose-light-square:light-dark(#fff8e7,#333);--unchoose-dark-square:light-dark(#f0dcb0,#222)",
  "--unchoose-choose:gold",
  "--unchoose-choose:navy",
];

test("whatever colours an author sets, queens, the sentence and Next stand out from what they lie on", async ({
  page,
  host,
}) => {
  const colour = (locator, name) =>
    locator.evaluate(
      (it, key) =>
        getComputedStyle(it)
          [key].match(/[\d.]+/g)
          .map(Number),
      name,
    );
  for (const scheme of ["light", "dark"]) {
    const player = await host(
      `<style>:root{color-scheme:${scheme}}</style><unchoose-player n="4" step="8"></unchoose-player>`,
    );
    for (const style of THEMES) {
      await player.evaluate((element, text) => element.setAttribute("style", text), style);
      await page.waitForTimeout(150);
      await frames(page, 3);
      const [middles, corners] = [await pixels(player), await pixels(player, 0.1, 0.85)];
      const [next, paper] = [
        button(player, "Next"),
        await colour(player.locator(".console"), "backgroundColor"),
      ];
      const ratios = [
        contrast(middles[0][0], corners[0][0]),
        contrast(middles[1][2], corners[1][2]),
        contrast(await colour(next, "color"), await colour(next, "backgroundColor")),
        contrast(await colour(player.getByRole("status"), "color"), paper),
        contrast(await colour(player.locator(".position"), "color"), paper),
      ];
      expect.soft(paper, "the sentence may lie over the board").toHaveLength(3);
      expect.soft(Math.min(...ratios), `${scheme} ${style}`).toBeGreaterThan(4.5);
      const svg = await player.evaluate(async (element) => (await element.picture()).text());
      expect.soft(svg.match(/(?:fill|stroke)="(?!none|#[\da-f]{6}")[^"]*"/g), style).toBeNull();
    }
  }
});

test("on black and white squares, a queen stands out from both", async ({ page, host }) => {
  const player = await host(
    '<unchoose-player n="4" step="8" style="--unchoose-light-square:#fff;--unchoose-dark-square:#222"></unchoose-player>',
  );
  await frames(page, 3);
  const [middles, corners] = [await pixels(player), await pixels(player, 0.1, 0.85)];
  expect(contrast(middles[0][0], corners[0][0])).toBeGreaterThan(3);
  expect(contrast(middles[1][2], corners[1][2])).toBeGreaterThan(3);
});

test("long labels that start alike differ on the board, in the tree and on the stack", async ({
  host,
}) => {
  const player = await host(
    '<unchoose-player problem="permutations" items="Introduction to Algorithms I, Introduction to Algorithms II" step="4" panels="board tree stack"></unchoose-player>',
  );
  await expect(player.locator(".stack td b")).toHaveText([/ I$/, / II$/]);
  for (const subject of ["board", "tree"]) {
    const svg = await player.evaluate(async (it, name) => (await it.picture(name)).text(), subject);
    expect(svg).toMatch(/[ >]I<\/text>/);
    expect(svg).toMatch(/[ >]II<\/text>/);
  }
});

test("the chart says so when its figures are not the counters'", async ({ host }) => {
  const player = await host(
    '<unchoose-player n="6" find="first" panels="chart stats"></unchoose-player>',
  );
  await expect(player.locator(".chart small")).toContainText("not the search shown here");
});

test("the chart's figures are those of a pinned board's own counters", async ({ host }) => {
  const player = await host(
    '<unchoose-player n="6" given="0,1" blocked="5,5" step="99999" panels="chart stats"></unchoose-player>',
  );
  await expect(player.locator(".stats .body dd").first()).toHaveText("174");
  await expect(player.locator(".chart dd").nth(3)).toHaveText("174");
});
