import { snippets } from "../support/docs.js";
import { button, expect, read, test } from "../support/fixtures.js";

for (const [name, markup] of snippets("html")) {
  test(`${name} starts, and its links work`, async ({ page, host }) => {
    const player = await host(markup, { head: "" });
    const isExercise = (await player.getAttribute("mode")) === "practice";
    expect(await read(player, "index")).toBe(Number(await player.getAttribute("step")));
    for (const link of await page.locator("body > a, body > button").all()) {
      const step = (await link.getAttribute("data-step")) ?? (await link.getAttribute("href"));
      await link.click();
      await expect
        .poll(() => read(player, "index"))
        .toBe(Number.parseInt(step.split(":").at(-1), 10));
    }
    const [before, total] = [await read(player, "index"), await read(player, "total")];
    const onward = player.locator(isExercise ? ".choices button" : ".buttons .main").first();
    await (before === total ? button(player, "Back") : onward).click();
    await expect.poll(() => read(player, "index")).not.toBe(before);
    await expect(player.getByRole("alert")).toHaveCount(0);
  });
}
