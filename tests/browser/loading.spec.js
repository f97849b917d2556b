// What is fetched, what shows meanwhile, and what happens when it does not come.

import {
  ALL_PANELS,
  BOARD_AT_SIX,
  button,
  expect,
  FOUR_AT_SIX,
  MODULE,
  painted,
  STANDALONE,
  test,
} from "../support/fixtures.js";

test("the page does not shift while the wasm loads", async ({ page, site }) => {
  const wasm = site.hold("/unchoose.wasm");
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
  wasm.release();
  await expect(page.getByRole("grid")).toHaveCount(4);
  await expect(page.getByRole("tree")).toHaveCount(2);
  expect(await heights()).toEqual(before);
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

test("the wasm may be served as any type, and a 404 is a visible message", async ({
  page,
  site,
  host,
}) => {
  site.pages.set("/unchoose.wasm", { headers: { "content-type": "application/octet-stream" } });
  expect(await painted(await host(FOUR_AT_SIX))).toEqual(BOARD_AT_SIX);
  site.pages.set("/unchoose.wasm", { status: 404 });
  await expect((await host(FOUR_AT_SIX)).getByRole("alert")).toContainText(
    "unchoose.wasm answered 404",
  );
  expect(await page.locator("slot").evaluate((slot) => slot.assignedNodes()[0].textContent)).toBe(
    "Four queens, in words.",
  );
});

test("where wasm is forbidden or scripts are off, the fallback shows", async ({
  browser,
  site,
  host,
}) => {
  const player = await host(FOUR_AT_SIX, {
    head: STANDALONE,
    headers: { "content-security-policy": "script-src 'self'" },
  });
  await expect(player.getByRole("alert")).toContainText(/WebAssembly.*Content Security/i);
  expect(await player.innerText()).toContain("Four queens, in words.");
  const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await page.goto(`${site.url}/host.html`);
  await expect(page.getByText("Four queens, in words.")).toBeVisible();
});

test("the script may be loaded twice", async ({ host }) => {
  expect(
    await painted(await host(FOUR_AT_SIX, { head: STANDALONE + STANDALONE + MODULE })),
  ).toEqual(BOARD_AT_SIX);
});

test("200 players that are added together start over many tasks", async ({ page, host }) => {
  await host("");
  const mostInOneTask = await page.evaluate(async () => {
    document.body.innerHTML = '<unchoose-player n="6" step="3"></unchoose-player>'.repeat(200);
    const players = [...document.body.children];
    let [started, most] = [0, 0];
    while (started < 200) {
      const { port1, port2 } = new MessageChannel();
      await new Promise(
        (resolve) => Object.assign(port1, { onmessage: resolve }) && port2.postMessage(0),
      );
      const now = players.filter(({ index }) => index === 3).length;
      [most, started] = [Math.max(most, now - started), now];
    }
    return most;
  });
  expect(mostInOneTask).toBeLessThan(10);
});

test("200 players share one slow download and one instance, and step on their own", async ({
  page,
  site,
  host,
}) => {
  site.pages.set("/unchoose.wasm", () => new Promise((resolve) => setTimeout(resolve, 700)));
  const spy =
    "<script>instances = 0; { const { instantiate } = WebAssembly; WebAssembly.instantiate = (...args) => (instances++, instantiate(...args)) }</script>";
  await host('<unchoose-player n="6" style="width:200px"></unchoose-player>'.repeat(200), {
    head: spy + MODULE,
  });
  const indexes = await page.locator("unchoose-player").evaluateAll((all) =>
    Promise.all(
      all.map((it, i) =>
        it
          .seek(i)
          .then(() => it.next())
          .then(() => it.index),
      ),
    ),
  );
  expect(indexes).toEqual(Array.from({ length: 200 }, (_, i) => i + 1));
  expect([
    site.requests.filter((path) => path.endsWith(".wasm")),
    await page.evaluate(() => instances),
  ]).toEqual([["/unchoose.wasm"], 1]);
});
