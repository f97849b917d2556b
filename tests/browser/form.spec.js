// The main page's form never says one thing while the player shows another.

import { cell, expect, menu, read, test } from "../support/fixtures.js";

const field = (page, name) => page.getByLabel(name, { exact: true });
const option = async (player, name) => (await read(player, "searchOptions"))[name];

test("a message stays with the value that is refused, and goes when that does", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html?tools=squares");
  await menu(page, "What if…");
  await field(page, "Given").pressSequentially("9,9");
  await field(page, "Blocked").pressSequentially("1,1");
  await expect(field(page, "Given")).toHaveAccessibleDescription(/9,9, which is off the board/);
  await expect(page.getByRole("alert")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await cell(player, 0, 1).click();
  await menu(page, "What if…");
  await expect(field(page, "Given")).toHaveValue("0,1");
  await expect(field(page, "Blocked")).toHaveValue("1,1");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a refused value is judged again when the numbering or the language changes", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html?n=6");
  await menu(page, "What if…");
  await field(page, "Given").fill("6,6");
  await field(page, "Blocked").fill("7,7");
  await menu(page, "View");
  await page.locator("[name=numbering]").selectOption("1");
  await expect.poll(() => option(player, "given")).toBe("5,5");
  await expect(page.locator(".fault")).toHaveText([/7,7.*from 1 to 6/]);
  await page.locator("#language").selectOption("es");
  await expect(page.locator(".fault")).toHaveText([/7,7.*de 1 a 6/]);
});

test("a refused link is told in the form's words, and in the reader's numbering", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html?numbering=1&given=0,1+1,1&blocked=3,3");
  await expect(player.getByRole("alert")).toContainText(/^Given .*1,2 and 2,2/);
  await menu(page, "What if…");
  await expect(field(page, "Given")).toHaveValue("1,2 2,2");
  await expect(field(page, "Blocked")).toHaveValue("4,4");
  await field(page, "Given").fill("1,2");
  await expect.poll(() => option(player, "given")).toBe("0,1");
  await visit("index.html?n=9&undo=off");
  await expect(player.getByRole("alert")).toContainText("Forget to un-choose can be changed only");
});

test("the knight's start counts by the numbering", async ({ page, visit }) => {
  const player = await visit("index.html?problem=knights-tour&numbering=1");
  await menu(page, "What if…");
  await field(page, "Start").fill("1,3");
  await expect.poll(() => option(player, "start")).toBe("0,2");
  await field(page, "Start").fill("0,3");
  await expect(page.getByRole("alert")).toContainText(/0,3.*from 1 to 5/);
});

test.describe("the box for a document", () => {
  const [ONE, TWO] = ["1", "2"].map((digit) => digit.padEnd(81, "."));
  const box = (page) => page.locator("#options textarea");
  async function paste(page, text) {
    await page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await box(page).press("ControlOrMeta+End");
    await box(page).press("ControlOrMeta+v");
  }
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("adds a paste to the reader's graph, and puts one in place of ours", async ({
    page,
    visit,
  }) => {
    for (const [query, pasted, graph] of [
      ["&graph=a-b", ", b-c", "a-b, b-c"],
      ["&graph=a-b", "\nb-c", "a-b, b-c"],
      ["&graph=a-b", "b-c", "a-b, b-c"],
      ["", "b-c", "b-c"],
    ]) {
      const player = await visit(`index.html?problem=colouring${query}`);
      await menu(page, "Graph");
      await paste(page, pasted);
      await expect.poll(() => option(player, "graph")).toBe(graph);
    }
  });

  test("takes a pasted grid whole, keeps the pick, and keeps a refusal", async ({
    page,
    visit,
  }) => {
    const player = await visit("index.html?problem=sudoku");
    await menu(page, "Puzzle");
    await paste(page, `${ONE}\n${TWO}`);
    await page.getByLabel("Pick one of 2").selectOption(TWO);
    await box(page).press("Enter");
    await expect(page.getByLabel("Pick one of 2")).toHaveValue(TWO);
    expect(await option(player, "puzzle")).toBe(TWO);

    const rows = ONE.match(/.{9}/g).map((row) => `${[...row].join(" ")}\n`);
    await box(page).fill(rows.slice(0, 5).join(""));
    await paste(page, rows.slice(5).join(""));
    await expect.poll(() => option(player, "puzzle")).toBe(ONE);

    const slip = ONE.replace(".", "o");
    await paste(page, slip);
    for (const problem of ["queens", "sudoku"])
      await page.locator("[name=problem]").selectOption(problem);
    await menu(page, "Puzzle");
    await expect(box(page)).toHaveValue(slip);
    await expect(page.getByRole("alert")).toContainText('"o" among the cells of line 1');
  });

  test("a graph too long for a server is still there after a reload", async ({ page, visit }) => {
    const names = Array.from({ length: 60 }, (_, place) => `town${place}`);
    const edges = names.flatMap((b, place) => names.slice(0, place).map((a) => `${a}-${b}`));
    const player = await visit("index.html?problem=colouring");
    await menu(page, "Graph");
    await box(page).fill(edges.join(", "));
    await expect(page).toHaveURL(/index\.html#\?problem=colouring/);
    await page.reload();
    await expect.poll(() => option(player, "graph")).toBe(edges.join(", "));
    await page.evaluate(() => location.assign("#?n=7&step=3"));
    await expect(page).toHaveURL(/index\.html\?n=7&step=3$/);
    await page.goBack();
    await expect(page.locator("[name=problem]")).toHaveValue("colouring");
  });
});
