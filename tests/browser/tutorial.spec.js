// A teacher's own course. The tutorial is the html of the manual's teaching page, and nothing else.

import { snippets } from "../support/docs.js";
import { button, cell, downloaded, expect, read, seek, test } from "../support/fixtures.js";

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
