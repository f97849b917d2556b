// The Share menu.

import { button, downloaded, expect, read, share, test } from "../support/fixtures.js";

const LABELS = ['"><img src=x onerror=alert(1)>', "=1+1", "a&amp;b"];
const HOSTILE = `problem=permutations&step=5&items=${encodeURIComponent(LABELS.map((it) => `"${it.replaceAll('"', '""')}"`).join())}`;

const save = (page, name) => downloaded(page, () => share(page, name));

test("both snippets bring back what is on screen, and text stays text", async ({
  page,
  visit,
  host,
}) => {
  const narration = await read(await visit(`index.html?${HOSTILE}`), "narration");
  expect(narration).toContain("=1+1");
  await share(page, "Embed");
  await expect(page.locator("#embed-preview unchoose-player").getByRole("status")).toContainText(
    narration,
  );
  const script = await page.getByLabel("Snippet").inputValue();
  await page.getByLabel("Iframe").check();
  const iframe = await page.getByLabel("Snippet").inputValue();
  await host(script + iframe, { head: "" });
  for (const player of [
    page.locator("unchoose-player"),
    page.frameLocator("iframe").locator("unchoose-player"),
  ]) {
    await expect(player.getByRole("status")).toContainText(narration);
    await expect(player.getByRole("gridcell").first()).toHaveAccessibleName(LABELS[0]);
    await expect(player.locator("img")).toHaveCount(0);
  }
});

test("the address is read as typed, with a warning where readers cannot reach it", async ({
  page,
  visit,
}) => {
  await visit("index.html?n=8");
  await share(page, "Embed");
  const cases = [
    ["http://localhost:8000", "http://localhost:8000/", /localhost/],
    ["file:///book/", "file:///book/", /a file on this computer/],
    [" me.example/queens ", "https://me.example/queens/", /^$/],
    ["https://me.example/q/index.html?n=4", "https://me.example/q/", /^$/],
    ["/assets/standalone.js", "/assets/", /^$/],
    ["assets.v2/unchoose", "assets.v2/unchoose/", /^$/],
    ["course/my-page.html", "course/", /^$/],
    ["course/page.md", "course/", /^$/],
    ["my-page.html", "", /beside your page/],
  ];
  await expect(page.locator("#embed-warning")).toContainText("localhost");
  for (const [typed, folder, warning] of cases) {
    await page.getByLabel("Address").fill(typed);
    expect(await page.getByLabel("Snippet").inputValue()).toContain(
      `<script src="${folder}standalone.js"></script>\n<unchoose-player n="8"`,
    );
    await expect(page.locator("#embed-warning")).toHaveText(warning);
  }
  await page.getByLabel("Address").fill("javascript:alert(1)");
  await expect(page.getByLabel("Snippet")).toHaveValue("");
  await expect(button(page, "Copy snippet")).toBeDisabled();
});

test("the SVG of the board and of the tree draws what the PNG does", async ({ page, visit }) => {
  await visit("index.html?step=40");
  for (const subject of ["Board", "Tree"]) {
    const files = [await save(page, `${subject} as SVG`), await save(page, `${subject} as PNG`)];
    const sources = ["svg+xml", "png"].map(
      (type, i) => `data:image/${type};base64,${files[i].toString("base64")}`,
    );
    const { inked, different } = await page.evaluate(async (urls) => {
      const [svg, png] = await Promise.all(
        urls.map(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          const context = new OffscreenCanvas(720, 720).getContext("2d");
          context.drawImage(image, 0, 0, 720, 720);
          return context.getImageData(0, 0, 720, 720).data.filter((_, i) => i % 4 === 1);
        }),
      );
      return {
        inked: png.filter((it) => it < 128).length,
        different: png.filter((it, i) => Math.abs(it - svg[i]) > 110).length,
      };
    }, sources);
    expect(inked).toBeGreaterThan(3000);
    expect(different).toBeLessThan(inked / 6);
  }
});

test("steps are saved as JSON and CSV, up to a limit", async ({ page, visit }) => {
  await visit("index.html?n=4&step=7");
  const steps = JSON.parse(await save(page, "Steps as JSON"));
  expect([steps.length, steps[42]]).toMatchObject([
    109,
    { index: 43, kind: "solution", choice: null, path: [1, 3, 0, 2] },
  ]);
  const rows = String(await save(page, "Steps as CSV"))
    .trim()
    .split("\r\n");
  expect([rows.length, rows[0], rows[11]]).toEqual([
    110,
    "index,kind,depth,choice,path,narration",
    '11,dead-end,2,,"[0,2]","Row 2 has no safe square, so back to row 1."',
  ]);

  await visit(`index.html?${HOSTILE}`);
  const csv = String(await save(page, "Steps as CSV"));
  expect(csv).toContain("'=1+1 fits");
  expect(csv).not.toMatch(/,"?=/);
  const svg = String(await save(page, "Board as SVG"));
  expect(
    await page.evaluate(
      (text) =>
        new DOMParser().parseFromString(text, "image/svg+xml").querySelector("parsererror, img"),
      svg,
    ),
  ).toBeNull();

  await visit("index.html?n=9");
  await share(page, "Steps as CSV");
  await expect(page.locator("#toast")).toContainText("more than 50,000 steps");
});
