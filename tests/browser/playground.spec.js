import { button, expect, jump, read, test } from "../support/fixtures.js";

const BITS =
  "const choices = () => [0, 1];\nconst fail = (path) => path.at(-1) === 1 && path.at(-2) === 1;\nconst success = (path) => path.length === 3;";

const editor = (page) => page.getByRole("textbox", { name: "Your three rules" });

async function run(page, code) {
  await editor(page).fill(code);
  await button(page, "Run").click();
}

test("every example runs to a solution", async ({ page, visit }) => {
  const player = await visit("playground.html");
  const answers = {
    Queens: "[1, 3, 0, 2]",
    "Subset sum": "[true, false, false, true]",
    Permutations: "[0, 1, 2]",
    Sudoku: "digit:1",
    "Knight’s tour": "row:0,col:0",
    "Map colouring": "[red, red, green, blue, green]",
  };
  for (const [name, answer] of Object.entries(answers)) {
    await page.getByLabel("Load an example").selectOption(name);
    await read(player, "ready");
    await jump(player, "Next solution");
    await expect(player.getByRole("status")).toContainText("The path is an answer", {
      timeout: 60_000,
    });
    await expect(player.getByRole("status")).toContainText(answer);
  }
});

test("bad code gets a message that names the cause, and good code then runs", async ({
  page,
  visit,
}) => {
  const player = await visit("playground.html");
  const cases = [
    [`${BITS}\nlet x = ;`, "Syntax error on line 4"],
    [BITS.replace("const fail", "const failure"), "The rule fail is missing"],
    [`${BITS}\nnothing();`, 'threw "ReferenceError: nothing is not defined"'],
    [`${BITS}\nwhile (true) {}`, "endless loop"],
    [BITS.replace("() => [0, 1]", "() => { for (;;); }"), "endless loop"],
  ];
  for (const [code, message] of cases) {
    await run(page, BITS);
    await expect(player.getByRole("alert")).toHaveCount(0);
    await run(page, code);
    await expect(player.getByRole("alert")).toContainText(message);
  }
  await run(page, BITS);
  await jump(player, "To the end");
  await expect(player.getByRole("status")).toContainText("5 solutions");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a draft survives a reload without running, and no example replaces it unasked", async ({
  page,
  visit,
}) => {
  const player = await visit("playground.html");
  await run(page, BITS);
  await visit(`playground.html?code=${encodeURIComponent("while(1);")}&problem=sudoku`);
  await expect(editor(page)).toContainText("path.at(-2)");
  await expect(player).toContainText("Press Run");
  expect(page.workers()).toEqual([]);
  await page.getByLabel("Load an example").selectOption("Queens");
  await button(page, "Keep my draft").click();
  await expect(editor(page)).toContainText("path.at(-2)");
  await page.getByLabel("Load an example").selectOption("Queens");
  await button(page, "Replace it").click();
  await expect(editor(page)).toContainText("const N = 4");
  await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).toContainText("path.at(-2)");
});

test("it works under the content security policy that the manual gives", async ({
  page,
  site,
  visit,
}) => {
  const policy = [
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval' 'unsafe-eval'",
    "worker-src blob:",
    "style-src 'self' 'unsafe-inline'",
  ].join("; ");
  site.pages.set("/site/playground.html", { headers: { "content-security-policy": policy } });
  const refusals = [];
  page.on("console", (message) => message.type() === "error" && refusals.push(message.text()));
  const player = await visit("playground.html");
  await run(page, BITS);
  await jump(player, "To the end");
  await expect(player.getByRole("status")).toContainText("5 solutions");
  expect(refusals).toEqual([]);
});
