// A teacher's own course. The tutorial is the html of docs/teaching.md, and nothing else.

import { snippets } from "../support/docs.js";
import {
  button,
  cell,
  downloaded,
  expect,
  menu,
  read,
  seek,
  share,
  test,
} from "../support/fixtures.js";

const TUTORIAL = snippets("html")
  .filter(([name]) => name.startsWith("docs/teaching.md"))
  .map(([, markup]) => markup)
  .join("\n");

/** Each frame of a GIF as the browser composes it, and whether it loops. */
function decoded(page, url) {
  return page.evaluate(async (address) => {
    const data = await (await fetch(address)).arrayBuffer();
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    const pictures = [];
    for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const canvas = Object.assign(document.createElement("canvas"), { width: 240, height: 304 });
      canvas.getContext("2d").drawImage(image, 0, 0, 240, 304);
      pictures.push(canvas.toDataURL());
      image.close();
    }
    return {
      bytes: data.byteLength,
      loops: repetitionCount === Infinity,
      frames: frameCount,
      different: new Set(pictures).size,
    };
  }, url);
}

test("the manual's tutorial has its own listing, conventions, language, slides and exercise", async ({
  page,
  context,
  host,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const textbook = await host(TUTORIAL, { head: "" });
  for (const [index, line, sentence] of [
    [5, "put a queen", "Put a queen on row 3, column 2."],
    [3, "is attacked", "Row 1, column 2 shares a row with the queen in column 1."],
    [28, "return", "Every row of column 2 has been tried, so back to column 1."],
    [43, "report the board", "Every column has a safe queen: rows 2, 4, 1, 3."],
  ]) {
    await seek(textbook, index);
    await expect(textbook.locator(".code [aria-current]")).toContainText(line);
    await expect(textbook.getByRole("status")).toContainText(sentence);
  }
  await expect(cell(textbook, 2, 1)).toHaveAccessibleName(/queen/);

  await expect(page.locator("#spanish").getByRole("status")).toContainText(
    "Prueba la casilla (0, 0).",
  );
  await expect(button(page.locator("#spanish"), "Siguiente")).toBeVisible();

  await page.getByText("Make a GIF").click();
  await expect(page.locator("#gif")).toHaveAttribute("src", /^blob:/);
  const gif = await decoded(page, await page.locator("#gif").getAttribute("src"));
  expect(gif).toMatchObject({ loops: true, frames: 44, different: 44 });
  expect(gif.bytes).toBeLessThan(500_000);

  const exercise = page.locator("#exercise");
  for (const name of ["leave", "take", "take", "leave"]) await button(exercise, name).click();
  await expect(exercise.getByRole("status")).toContainText("You got 0 of 2 decisions right");
  await expect(exercise.getByRole("listitem")).toHaveText([
    /Step 2.*an earlier choice comes first/,
    /Step 4.*Taking the 6/,
  ]);
  await expect(exercise).toContainText("proves nothing about who made them");
  const saved = String(await downloaded(page, () => button(exercise, "Save result").click()));
  await button(exercise, "Copy result").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(saved).toContain(link.replaceAll("&", "&amp;"));

  const teacher = await context.newPage();
  await teacher.goto(link);
  const copy = teacher.locator("#exercise");
  await expect.poll(() => read(copy, "score")).toEqual(await read(exercise, "score"));
  await button(copy, "Replay from the start").click();
  await button(copy, "Next move").click();
  await expect(copy.getByRole("status")).toContainText("an earlier choice comes first");
  expect(await read(copy, "index")).toBe(2);
});

test("an exercise's link sets it, and a reload keeps the board and the score together", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html?step=6&by=column&numbering=1");
  await share(page, "Set an exercise");
  await page.getByLabel("Decisions").fill("2");
  await visit((await page.getByLabel("Link", { exact: true }).inputValue()).split("/site/")[1]);
  await cell(player, 1, 3).click();
  await button(player, "Backtrack").click();
  await cell(player, 4, 2).dblclick();
  const before = [await read(player, "index"), await read(player, "score")];
  expect(before).toEqual([14, { decisions: 2, right: 1, mistakes: 1, hints: 0 }]);
  await page.reload();
  await expect(player.locator(".results li")).toContainText("Row 1, column 3 shares a row");
  expect([await read(player, "index"), await read(player, "score")]).toEqual(before);
  await button(player, "Reset").click();
  await expect
    .poll(async () => [await read(player, "index"), (await read(player, "score")).decisions])
    .toEqual([6, 0]);
});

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

test("Share saves a GIF, which can be stopped and has a limit", async ({ page, visit }) => {
  await visit("index.html?n=8&step=3");
  await share(page, "Animation as GIF");
  expect(
    String((await downloaded(page, () => button(page, "Save GIF").click())).subarray(0, 6)),
  ).toBe("GIF89a");
  await page.getByLabel("To step").fill("500");
  await button(page, "Save GIF").click();
  await expect(page.getByRole("alert")).toHaveText("An animation can have at most 500 steps.");
  await page.getByLabel("To step").fill("499");
  await button(page, "Save GIF").click();
  await expect
    .poll(() => page.locator("dialog progress").evaluate(({ value }) => value))
    .toBeGreaterThan(0);
  await button(page.locator("dialog"), "Stop").click();
  await expect(button(page, "Save GIF")).toBeVisible();
});

test("in full screen the text grows, and a presenter's remote steps", async ({ page, host }) => {
  const player = await host('<unchoose-player n="4" panels="board code"></unchoose-player>');
  const size = () =>
    player.getByRole("status").evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  const before = await size();
  await button(player, "Full screen").click();
  await expect.poll(size).toBeGreaterThan(1.6 * before);
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect.poll(() => read(player, "index")).toBe(1);
});

test("embed.html tells its host of steps, practice and its height, and takes a seek", async ({
  page,
  host,
}) => {
  await host(
    '<script>heard = []; onmessage = ({ data }) => heard.push(data)</script><iframe width="700" height="900" src="site/embed.html?n=4&mode=practice"></iframe>',
    { head: "" },
  );
  const player = page.frameLocator("iframe").locator("unchoose-player");
  const latest = (type) =>
    page.evaluate((wanted) => heard.findLast((it) => it.type === wanted), type);
  await cell(player, 0, 0).click();
  await expect
    .poll(() => latest("practice"))
    .toMatchObject({ source: "unchoose", moves: "j0s0x0", detail: { verdict: "right" } });
  await page.evaluate(() =>
    [-1, "x", 11].map((index) => frames[0].postMessage({ type: "seek", index }, "*")),
  );
  await expect
    .poll(() => latest("step"))
    .toMatchObject({ detail: { index: 11, kind: "dead-end" } });
  expect((await latest("height")).height).toBe(await read(player, "offsetHeight"));
});

test("Compare shows two searches with their counters and trees, on one clock, as a link", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html?n=8");
  await menu(page, "What if…");
  await page.getByLabel("Compare with").selectOption("Pruning: lookahead");
  await expect(page).toHaveURL(/versus=pruning%3Dlookahead/);
  await page.reload();
  await seek(player, Infinity);
  for (const [name, tried] of [
    ["Pruning: early", "15,720"],
    ["Pruning: lookahead", "8,584"],
  ]) {
    const side = player.getByRole("group", { name });
    await expect(side.locator(".stats .body dd").first()).toHaveText(tried);
    await expect(side.getByRole("tree")).toHaveCount(1);
  }
  await expect(player.getByRole("status")).toContainText("15,720 against 8,584");
});

test("a double click is one move, on a square, on Hint and on Backtrack", async ({ visit }) => {
  const player = await visit("index.html?mode=practice&step=6");
  await cell(player, 2, 0).dblclick();
  await button(player, "Hint").dblclick();
  await button(player, "Backtrack").dblclick();
  await expect.poll(() => read(player, "index")).toBe(12);
  expect(await read(player, "score")).toEqual({ decisions: 1, right: 0, mistakes: 1, hints: 1 });
});

test("the list of keys in practice is for what there is to pick", async ({ page, visit }) => {
  for (const [problem, words] of [
    ["queens", "Pick the square"],
    ["knapsack", "Pick the choice"],
  ]) {
    const player = await visit(`index.html?mode=practice&problem=${problem}`);
    await page.keyboard.press("?");
    await expect(player.getByRole("note")).toContainText(words);
  }
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });
  test("a phone's reader steps, jumps, scrubs, pins and practises", async ({ page, visit }) => {
    const player = await visit("index.html?tools=squares");
    const index = () => read(player, "index");
    for (const name of ["Next", "Next", "Next", "Back"]) await button(player, name).tap();
    await expect.poll(index).toBe(2);
    await player.getByText("Jump", { exact: true }).tap();
    await button(player, "Next solution").tap();
    await expect.poll(index).toBe(43);
    await player.getByLabel("Timeline").tap();
    await expect.poll(async () => Math.abs((await index()) - 109 / 2)).toBeLessThan(2);
    await cell(player, 0, 2).tap();
    await expect(page).toHaveURL(/given=0,2/);
    await button(page, "Practise").tap();
    await cell(player, 0, 2).tap();
    await expect.poll(async () => (await read(player, "score")).right).toBe(1);
  });
});
