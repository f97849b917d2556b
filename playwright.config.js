import { defineConfig } from "@playwright/test";
import { findChromium, QUIET } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: await findChromium(), args: QUIET },
  },
});
