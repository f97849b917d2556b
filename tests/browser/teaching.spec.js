// Practice, the experiments and the lesson.

import { button, cell, expect, jump, pixels, read, seek, test } from "../support/fixtures.js";

test("practice on 4 queens meets every kind of wrong move", async ({ page, host }) => {
  const listen =
    '<script>results = []; addEventListener("practice", ({ detail }) => results.push(detail))</script>';
  const player = await host(
    `<unchoose-player n="4" find="first" mode="practice"></unchoose-player>${listen}`,
  );
  const moves = [
    [[0, 1], "Column 1 is safe, but an earlier column comes first"],
    [[0, 0], "right"],
    [[1, 1], "Row 1, column 1 is on a diagonal with the queen in row 0."],
    [[3, 1], "it is in row 1"],
    ["Backtrack", "row 1 still has an untried square that is safe"],
    [[1, 2], "right"],
    ["Backtrack", "queen in row 1"],
    [[1, 2], "Column 2 was already tried"],
    ["Hint", "Dots mark attacked squares"],
    ["Hint", "row 1, column 3"],
    ...[[1, 3], [2, 1], "Backtrack", "Backtrack", "Backtrack", [0, 1], [1, 3], [2, 0]].map(
      (move) => [move, "right"],
    ),
    [[3, 2], "Solved: columns 1, 3, 0, 2. You got 9 of 12 decisions"],
  ];
  for (const [move, words] of moves) {
    await (typeof move === "string" ? button(player, move) : cell(player, ...move)).click();
    await expect(player.getByRole("status")).toContainText(words);
    if (words.includes("diagonal"))
      expect((await pixels(player))[1][1]).toEqual([0xbf, 0x2b, 0x29]);
  }
  const results = await page.evaluate(() => window.results);
  expect(new Set(results.map(({ verdict }) => verdict))).toEqual(
    new Set([
      "right",
      "out-of-order",
      "attacked",
      "wrong-row",
      "square-left",
      "already-tried",
      "hint",
    ]),
  );
  expect(results.filter(({ done }) => done)).toEqual([
    { decisions: 12, right: 9, mistakes: 5, hints: 2, verdict: "right", done: true },
  ]);
  await button(player, "Reset").click();
  expect(await read(player, "score")).toEqual({ decisions: 0, right: 0, mistakes: 0, hints: 0 });
});

test("practice on 5 queens works by keyboard, and gives nothing away", async ({ page, host }) => {
  const player = await host(
    '<unchoose-player n="5" find="first" mode="practice" panels="board tree"></unchoose-player>',
  );
  for (const key of ["Tab", "End", "ArrowRight", "Tab", "Enter"]) await page.keyboard.press(key);
  expect(await read(player, "path")).toEqual([0]);
  await expect(
    button(player, "Next")
      .or(player.getByLabel("Timeline"))
      .or(player.getByRole("gridcell", { name: "attacked" })),
  ).toHaveCount(0);
  const [row] = (await pixels(player)).slice(1);
  expect([row[0], row[1]]).toEqual([row[2], row[3]]);
  const [right, left] = [
    ["ArrowDown", "ArrowRight", "ArrowRight", "Enter"],
    ["ArrowDown", "Home", "ArrowRight", "Space"],
  ];
  for (const key of [...right, ...right, ...left, ...right]) await page.keyboard.press(key);
  await expect(player.getByRole("status")).toContainText(
    "Solved: columns 0, 2, 4, 1, 3. You got 5 of 5",
  );
});

test("clicks pin and forbid squares, and a clash is refused by name", async ({ host }) => {
  const player = await host('<unchoose-player tools="squares"></unchoose-player>');
  await cell(player, 4, 1).click();
  await cell(player, 3, 2).click();
  await expect(player.getByRole("alert")).toHaveText(
    "Given has queens on 4,1 and 3,2, which attack each other.",
  );
  await cell(player, 3, 3).click();
  await jump(player, "To the end");
  await expect(player.getByRole("status")).toContainText("Done: 2 solutions found.");
  await button(player, "Forbid a square").click();
  for (let col = 0; col < 8; col++) await cell(player, 0, col).click();
  await jump(player, "To the end");
  await expect(player.getByRole("status")).toContainText("No solution.");
  await button(player, "Clear").click();
  await expect.poll(() => read(player, "searchOptions")).toEqual({ n: "8" });
});

test("the switch strikes the un-choose line, and the run goes wrong", async ({ host }) => {
  const player = await host(
    '<unchoose-player n="4" panels="board code" tools="undo"></unchoose-player>',
  );
  await player.getByRole("switch").click();
  await expect(player.locator(".struck")).toHaveText(/^\s*\/\/ queens\.pop\(\)/);
  await jump(player, "First wrong step");
  await expect(player.getByRole("status")).toContainText("parts from the right one");
  await expect(cell(player, 1, 2)).toHaveAccessibleName(/stale queen/);
  await seek(player, 999);
  await expect(player.getByRole("status")).toContainText(
    "With un-choose, the search finds 2 solutions. Without it, the search finds 0. No solution.",
  );
});

test("the chart's figures are those of the searches, and the code follows the level", async ({
  host,
}) => {
  const player = await host(
    '<unchoose-player panels="code chart" tools="pruning"></unchoose-player>',
  );
  await expect(player.locator(".chart dd")).toHaveText([
    "19,173,960",
    "16,777,216",
    "40,320",
    "15,720",
    "8,584",
  ]);
  await player.getByLabel("Measure of work").selectOption("tree nodes");
  await expect(player.locator(".chart dd")).toHaveText([
    "2,396,837",
    "16,777,216",
    "40,320",
    "2,057",
    "1,165",
  ]);
  await player.evaluate((element) => Object.assign(element, { pruning: "none", step: 1e9 }).ready);
  expect(await read(player, "stats")).toMatchObject({ tried: 19_173_960, chosen: 2_396_836 });
  await player.getByLabel("Pruning").selectOption("lookahead");
  await expect(player.getByLabel("Solver")).toContainText("// Lookahead:");
});

/** Each link of the lesson, with the path that it should land on and words of the narration there. */
const LINKS = {
  "pick a first letter": ["0", "Choose A"],
  "then a second": ["0,1", "Choose B"],
  "end with A, B, C": ["0,1,2", "filled: A, B, C"],
  "take back the last two letters": ["0", "Take B back"],
  "reach A, C, B": ["0,2,1", "filled: A, C, B"],
  "The whole tree": ["", "6 solutions"],
  Choose: ["0", "Put a queen"],
  Explore: ["0", "go on to row 1"],
  Prune: ["0", "shares a column"],
  "Un-choose": ["0", "take the queen off"],
  "a call runs out of columns": ["0,2", "no safe square"],
  "The first queen goes in column 0.": ["0", "goes in column 0"],
  "In row 1, the first safe square is column 2.": ["0,2", "goes in column 2"],
  "Now all of row 2 is attacked: a dead end.": ["0,2", "Row 2 has no safe square"],
  "So the queen in row 1 moves on to column 3.": ["0,3", "goes in column 3"],
  "That frees column 1 in row 2.": ["0,3,1", "goes in column 1"],
  "But row 3 is a second dead end.": ["0,3,1", "Row 3 has no safe square"],
  "Rows 2 and 1 have nothing left, so every queen comes off.": ["", "Back in row 0"],
  "The first queen moves to column 1.": ["1", "goes in column 1"],
  "Row 1 has only column 3.": ["1,3", "Columns 0, 1 and 2 are attacked"],
  "Row 2 takes column 0.": ["1,3,0", "goes in column 0"],
  "Row 3 takes column 2, and 1, 3, 0, 2 is a solution.": ["1,3,0,2", "first solution"],
  "a stale queen stays behind": ["0", "a stale queen stays"],
  "row 1 has two queens": ["0,3", "Put a queen on row 1, column 3"],
  "attacks a square that should be safe": ["0,3", "parts from the right one"],
  "It ends with no solution": ["", "No solution"],
  "With the line back, it finds two": ["", "2 solutions found"],
  "fills the board before it checks anything": ["0,0,0,0,0,0,0", "The full board fails"],
  "Pruning at the first attack": ["0", "Row 1, column 0 shares a column"],
  "15,720 squares tried": ["", "92 solutions found"],
  "a safe square that leaves a later row with none": ["0,2,4", "leaves row 5 with no safe square"],
  "taking the 6 fails": ["true,true", "Taking the 6 makes the sum at least 14"],
  "place it first, and then find that it fails": ["true,true,true", "Taking the 6"],
  "halt at its first solution": ["true,false,false,true", "That is the first solution"],
  "go on and find them all": ["", "2 solutions found"],
  "beats the best so far": ["true,true,false,false,true", "A new best: the bag is worth 44"],
  "If even that guess is no better": ["true", "at most 41, and the best so far is 44"],
  "with a good bound": ["", "best of all"],
  "with none": ["", "best of all"],
};

test("each link of the lesson lands on what its sentence describes", async ({ page, visit }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit("learn.html");
  const links = page.locator('main a[href^="#"]');
  await expect(links).toHaveText(Object.keys(LINKS));
  for (const [place, [name, [path, words]]] of Object.entries(LINKS).entries()) {
    const player = page.locator((await links.nth(place).getAttribute("href")).split(":")[0]);
    await links.nth(place).click();
    await expect(player.getByRole("status"), name).toContainText(words);
    expect((await read(player, "path")).join(), name).toBe(path);
    await expect(player).toBeInViewport({ ratio: 0.9 });
  }
});

test("the quiz is judged by what the live search does next", async ({ page, visit }) => {
  await visit("learn.html");
  for (const isRight of [true, false, true]) {
    await expect(page.locator("#quiz-question")).toContainText("Where will its queen go?");
    const path = await read(page.locator("#check"), "path");
    const isSafe = (col) =>
      path.every((other, row) => other !== col && Math.abs(other - col) !== path.length - row);
    const answer = [0, 1, 2, 3, 4, 5, 6].find((col) => col === 6 || isSafe(col));
    await page
      .locator("#quiz-answers button")
      .nth((answer + Number(!isRight)) % 7)
      .click();
    await expect(page.locator("#quiz-result")).toHaveText(
      isRight ? /^Right\. Row/ : /^Not quite\. Row/,
    );
    await button(page, "Another position").click();
    await expect(page.locator("#quiz-result")).toBeEmpty();
  }
});

test("on the main page, practice ends a long jump and unticks the forgotten undo", async ({
  page,
  visit,
}) => {
  const player = await visit("index.html?n=28");
  await jump(player, "To the end");
  await expect(button(player, "Stop")).toBeVisible();
  await button(page, "Practise").click();
  await expect(player.getByRole("status")).toContainText("Pick the square");

  await visit("index.html?undo=off");
  await button(page, "Practise").click();
  await expect(page.getByLabel("Forget to un-choose")).not.toBeChecked();
  await expect(player.getByRole("status")).toContainText("Pick the square");
});
