import { createRequire } from "node:module";
import { join } from "node:path";
import { findFirefox, PUPPETEER_HOME } from "../../../scripts/slow-tools.js";

/** Starts Firefox. The result has the same methods as that of `startWebKit`. */
export async function startFirefox(width, height) {
  const puppeteer = createRequire(join(PUPPETEER_HOME, "package.json"))("puppeteer-core");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: { width, height },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
