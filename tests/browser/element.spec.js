// The element's contract.

import {
  ALL_PANELS,
  button,
  expect,
  frames,
  MODULE,
  pixels,
  read,
  STANDALONE,
  seek,
  test,
} from "../support/fixtures.js";

const PAPER = { light: [0xff, 0xfd, 0xf9], dark: [0x19, 0x1b, 0x21] };
const paper = (player) =>
  player.evaluate(({ shadowRoot }) => [
    ...shadowRoot
      .querySelector("canvas")
      .getContext("2d")
      .getImageData(0, 0, 1, 1)
      .data.slice(0, 3),
  ]);

test("attributes and properties mirror each other", async ({ host }) => {
  const player = await host("<unchoose-player></unchoose-player>");
  const seen = await player.evaluate(async (element) => {
    const log = [[element.n, element.order, element.speed, element.panels, element.autoplay]];
    element.setAttribute("n", "6");
    Object.assign(element, { find: "first", given: [[1, 3]], speed: 0.5, step: 9 });
    log.push([
      element.n,
      element.getAttribute("find"),
      element.getAttribute("given"),
      element.given,
    ]);
    await element.ready;
    await element.next();
    log.push([element.step, element.index, element.searchOptions]);
    element.n = 6;
    element.theme = "dark";
    await element.ready;
    log.push(element.index);
    element.step = 9;
    await element.ready;
    log.push(element.index);
    element.given = null;
    await element.ready;
    return [...log, element.index, element.hasAttribute("given")];
  });
  expect(seen).toEqual([
    [8, "check-first", 2, "board", false],
    [6, "first", "[[1,3]]", [[1, 3]]],
    [9, 10, { n: "6", given: "1,3", find: "first" }],
    10,
    9,
    0,
    false,
  ]);
});

test("step events bubble out of a shadow root, with the step or null", async ({ page, host }) => {
  await host("<div></div>");
  const details = await page.evaluate(async () => {
    const seen = [];
    document.addEventListener("step", ({ detail }) => seen.push(detail));
    const shadow = document.querySelector("div").attachShadow({ mode: "open" });
    const element = shadow.appendChild(document.createElement("unchoose-player"));
    await element.next();
    await element.back();
    return seen;
  });
  expect(details).toEqual([{ index: 1, kind: "choose", depth: 0, choice: 0, path: [0] }, null]);
});

test("a bad attribute shows its message in that player alone", async ({ page, host }) => {
  await host(`<unchoose-player speed="<b>fast"></unchoose-player><unchoose-player undo="off" mode="practice"></unchoose-player>
    <unchoose-player panels="board bored"></unchoose-player><unchoose-player n="4" target="x" step="2"></unchoose-player>`);
  await expect(page.getByRole("alert")).toHaveText([
    /speed must be .* "<b>fast"/,
    /built-in problem, with no change to undo or versus/,
    /panels must be .* "bored"/,
  ]);
  expect(await read(page.locator("unchoose-player").last(), "path")).toEqual([0]);
  const first = page.locator("unchoose-player").first();
  await first.evaluate((element) => Object.assign(element, { speed: 3 }).next());
  await expect(first.getByRole("status")).toContainText("Put a queen");
});

test("the page does not shift while the wasm loads", async ({ page, site }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  site.pages.set("/unchoose.wasm", () => held);
  const players = [
    "",
    `panels="${ALL_PANELS}" tools="undo squares"`,
    'mode="practice"',
    'problem="sudoku" panels="board tree code"',
  ];
  site.pages.set("/host.html", {
    body: `<!doctype html>${MODULE}${players.map((it) => `<unchoose-player ${it}></unchoose-player>`).join("")}`,
  });
  await page.goto(`${site.url}/host.html`);
  const heights = () =>
    page.locator("unchoose-player").evaluateAll((all) => all.map((it) => it.offsetHeight));
  const before = await heights();
  release();
  await expect(page.getByRole("grid")).toHaveCount(4);
  await expect(page.getByRole("tree")).toHaveCount(2);
  expect(await heights()).toEqual(before);
});

test("it waits while out of sight, and ready does not", async ({ page, host }) => {
  const player = await host(
    '<div style="height:3000px"></div><unchoose-player autoplay speed="60"></unchoose-player>',
  );
  const standsStill = async () => {
    await frames(page, 5);
    const index = await read(player, "index");
    await frames(page, 20);
    expect(await read(player, "index")).toBe(index);
    return index;
  };
  const index = await standsStill();
  await player.scrollIntoViewIfNeeded();
  await expect.poll(() => read(player, "index")).toBeGreaterThan(index + 5);
  await page.evaluate(() => scrollTo(0, 0));
  await standsStill();
});

test("auto follows the page's scheme and its text colour, as they change", async ({
  page,
  host,
}) => {
  const player = await host('<div><unchoose-player n="4"></unchoose-player></div>');
  const style = (selector, css) =>
    page
      .locator(selector)
      .first()
      .evaluate((it, text) => it.setAttribute("style", text), css);
  const changes = [
    [() => page.emulateMedia({ colorScheme: "dark" }), "light"],
    [() => style("html", "color-scheme: light dark"), "dark"],
    [() => page.emulateMedia({ colorScheme: "light" }), "light"],
    [() => style("body > div", "color-scheme: dark"), "dark"],
    [() => style("body > div", ""), "light"],
    [() => style("body", "background: #222; color: oklch(0.9 0 0)"), "dark"],
    [() => player.evaluate((element) => element.setAttribute("theme", "light")), "light"],
  ];
  for (const [change, theme] of changes) {
    await change();
    await frames(page, 3);
    await expect.poll(() => paper(player), String(change)).toEqual(PAPER[theme]);
  }
});

test("custom properties and parts theme it", async ({ page, host }) => {
  const player = await host('<unchoose-player n="4"></unchoose-player>');
  await page.addStyleTag({
    content: "body { --unchoose-dark-square: rgb(1 2 3) } ::part(narration) { font-style: italic }",
  });
  await expect.poll(async () => (await pixels(player))[0][1]).toEqual([1, 2, 3]);
  await expect(player.getByRole("status")).toHaveCSS("font-style", "italic");
});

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

test("the module build fetches one wasm, and a panel only when a player needs it", async ({
  site,
  host,
}) => {
  const fetched = (pattern) => site.requests.filter((path) => pattern.test(path));
  const player = await host("<unchoose-player></unchoose-player>");
  await button(player, "Next").click();
  expect(fetched(/\/(tree|code|es|zh)-/)).toEqual([]);
  await player.evaluate(
    (element) => Object.assign(element, { problem: "Knight's Tour", panels: "code" }).ready,
  );
  await expect(player.getByLabel("Rules")).toContainText("function jumps");
  expect([fetched(/\.wasm$/), fetched(/\/(tree|code)-/).length]).toEqual([["/unchoose.wasm"], 1]);
});

test("changes and calls in one tick take effect in their order, and each new position is told", async ({
  host,
}) => {
  const player = await host('<unchoose-player n="4" step="11"></unchoose-player>');
  const seen = await player.evaluate(async (element) => {
    const told = [];
    element.addEventListener("step", ({ detail }) => told.push(detail?.path));
    await Object.assign(element, { n: 8, step: 11 }).ready;
    const afterSameStep = told.splice(0);
    element.n = 6;
    element.seek(30);
    element.n = 5;
    await element.ready;
    const afterNewSearch = element.index;
    await Object.assign(element, { problem: "knights-tour", n: null }).ready;
    element.order = "place-first";
    const sizes = [element.n];
    for (let i = 0; i < 20; i++) sizes.push(await Promise.resolve().then(() => element.n));
    return [afterSameStep, afterNewSearch, [...new Set(sizes)]];
  });
  expect(seen).toEqual([[[0, 2, 4]], 0, [5]]);
});

test("ready resolves after a change of theme during a long jump", async ({ host }) => {
  const player = await host('<unchoose-player n="20"></unchoose-player>');
  await player.evaluate((element) => void element.seek(Infinity));
  await expect(button(player, "Stop")).toBeVisible();
  await player.evaluate((element) => Object.assign(element, { theme: "dark" }).ready);
  await expect.poll(() => paper(player)).toEqual(PAPER.dark);
  await expect(button(player, "Stop")).toBeVisible();
});

test("one parser decides what a word means", async ({ host }) => {
  const player = await host(
    '<unchoose-player n="4" mode="prac-tice" panels="Board + S-tack"></unchoose-player>',
  );
  await expect(player.getByRole("status")).toContainText("Pick the square");
  await expect(button(player, "Backtrack")).toBeVisible();
  await expect(player.getByRole("group", { name: "Call stack" })).toBeVisible();
});

test("a removed player still gives its picture, and one in another document keeps its styles", async ({
  page,
  host,
}) => {
  const player = await host(
    '<unchoose-player n="4" step="43"></unchoose-player><iframe width="700" height="700"></iframe>',
  );
  const svg = await player.evaluate(async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    const text = await (await element.picture()).text();
    frames[0].document.body.append(element);
    return text;
  });
  expect(svg).toContain("columns 1, 3, 0, 2");
  const moved = page.frameLocator("iframe").locator("unchoose-player");
  await expect(button(moved, "Next")).toHaveCSS("background-color", "rgb(26, 95, 196)");
  await button(moved, "Next").click();
  await expect.poll(() => read(moved, "index")).toBe(44);
});

test("an option past its limit is refused briefly, and takes little memory", async ({
  page,
  host,
}) => {
  const player = await host(
    `<unchoose-player n="4" tools="${"order ".repeat(5000)}"></unchoose-player>`,
    { head: STANDALONE },
  );
  await expect(player.getByLabel("Order")).toHaveCount(1);
  await player.evaluate(
    (element) => Object.assign(element, { given: "1,1 ".repeat(2_500_000) }).ready,
  );
  await expect(player.getByRole("alert")).toHaveText(
    "given must be at most 100,000 bytes of text.",
  );
  expect(await page.evaluate(() => unchoose.memoryUsed())).toBeLessThan(12e6);
  const thrown = await player.evaluate((element) =>
    element.seek("x".repeat(1e6)).catch(({ message }) => message),
  );
  expect(thrown.length).toBeLessThan(120);
});
