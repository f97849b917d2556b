// What fits on each kind of screen, with nothing overlapping or cut off.

import { ALL_PANELS, button, expect, frames, read, seek, test } from "../support/fixtures.js";

test("everything fits one screen, and the controls stay put", async ({ page, visit }) => {
  for (const [width, height] of [
    [1280, 800],
    [360, 740],
  ]) {
    await page.setViewportSize({ width, height });
    for (const n of [4, 8, 20]) {
      const player = await visit(`index.html?n=${n}`);
      const place = await button(player, "Next").boundingBox();
      await seek(player, 40);
      expect(await button(player, "Next").boundingBox()).toEqual(place);
      await expect(player.getByLabel("Speed")).toBeInViewport({ ratio: 1 });
      if (width === 1280)
        expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);
    }
  }
});

test("the current call stays in view when the window gets low", async ({ page, visit }) => {
  const player = await visit("index.html?n=8&step=5000");
  await page.setViewportSize({ width: 1366, height: 650 });
  await expect(player.locator(".stack [aria-current]")).toBeInViewport({ ratio: 0.9 });
  await expect(button(player, "Next")).toBeInViewport({ ratio: 1 });
});

test("the stack shows all nine calls of 8 queens, and the lit line is in sight on a small laptop", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html?n=8&step=1200");
  await expect(player.locator(".stack tbody tr")).toHaveCount(9);
  for (const row of await player.locator(".stack tbody tr").all())
    await expect(row).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const index of [1, 3, 1200, 1201]) {
    await seek(player, index);
    await expect(player.locator(".code [aria-current]")).toBeInViewport({ ratio: 0.95 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
});

test("on a phone the main buttons are 44 pixels or more", async ({ page, visit }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const player = await visit("index.html");
  for (const name of ["Reset", "Back", "Next", "Play"]) {
    const { width, height } = await button(player, name).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
});

for (const [width, height] of [
  [360, 740],
  [740, 360],
  [667, 375],
]) {
  test.describe(`a phone of ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("keeps Next and the sentence in reach beside each panel, and the board fits", async ({
      visit,
    }) => {
      const player = await visit("index.html?n=8&step=20");
      const grid = await player.getByRole("grid").boundingBox();
      const controls = await player.locator(".console").boundingBox();
      expect(grid.height + controls.height).toBeLessThanOrEqual(height);
      for (const [place, panel] of ["tree", "code", "stack"].entries()) {
        await player
          .locator(`[part=${panel}]`)
          .evaluate((it) => it.scrollIntoView({ block: "center" }));
        await expect(player.getByRole("status")).toBeInViewport({ ratio: 0.9 });
        await expect(button(player, "Next")).toBeInViewport({ ratio: 1 });
        await button(player, "Next").tap();
        await expect.poll(() => read(player, "index")).toBe(21 + place);
      }
    });

    test("in the lesson, shows a link's sentence with its panel, and each board with its buttons", async ({
      page,
      visit,
    }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await visit("learn.html");
      await page.getByRole("link", { name: "Un-choose", exact: true }).tap();
      await expect(page.locator("#moves .code [aria-current]")).toBeInViewport();
      await expect(page.locator("#moves").getByRole("status")).toBeInViewport({ ratio: 0.9 });
      for (const player of await page.locator("unchoose-player").all()) {
        await player.getByRole("grid").scrollIntoViewIfNeeded();
        await expect(player.locator(".buttons .main")).toBeInViewport({ ratio: 1 });
      }
    });
  });
}

test("every combination of panels fits, with nothing overlapping or squashed", async ({
  page,
  host,
}) => {
  const player = await host('<unchoose-player n="5" step="60"></unchoose-player>');
  for (const width of [340, 720, 1280]) {
    // So tall that the controls, which stay in reach, lie over nothing.
    await page.setViewportSize({ width, height: 2600 });
    const faults = await player.evaluate(async (element) => {
      const [names, found] = [
        ["board", "tree", "code", "stack", "stats", "solutions", "chart"],
        [],
      ];
      for (let set = 0; set < 128; set++) {
        element.panels = names.filter((_, bit) => (set >> bit) & 1).join(" ");
        await element.ready;
        const outer = element.getBoundingClientRect();
        const boxes = [...element.shadowRoot.querySelectorAll(".panel, .console")].map((it) =>
          it.getBoundingClientRect(),
        );
        const overlap = (a, b) =>
          a !== b &&
          Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
        const isBad = (box) =>
          box.width < 160 ||
          box.height < 80 ||
          box.right > outer.right ||
          box.bottom > outer.bottom ||
          boxes.some((it) => overlap(box, it));
        if (boxes.some(isBad)) found.push(element.panels);
      }
      return found;
    });
    expect(faults, `${width} px`).toEqual([]);
  }
});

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
