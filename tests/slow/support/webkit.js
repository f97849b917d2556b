import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "./chromium.js";

/** Starts WebKitGTK on a virtual display, and speaks plain WebDriver to it. */
export async function startWebKit(width, height) {
  const port = await freePort();
  const display = ["--auto-servernum", `--server-args=-screen 0 ${width + 200}x${height + 200}x24`];
  // In a process group of its own, so that the display and the browser can be ended with it.
  const driver = spawn("xvfb-run", [...display, "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  await once(driver, "spawn");
  const exited = once(driver, "exit");
  const stop = () => driver.exitCode === null && process.kill(-driver.pid) && exited;

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 60_000 });
    const { sessionId, capabilities } = await send("POST", "/session", {
      capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
    });
    const session = `/session/${sessionId}`;
    const evaluate = (expression) =>
      send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] });
    const toolbar = await evaluate("outerHeight - innerHeight");
    await send("POST", `${session}/window/rect`, { width, height: height + toolbar });
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      open: (url) => send("POST", `${session}/url`, { url }),
      evaluate,
      click(x, y) {
        const actions = [
          { type: "pointerMove", x, y, duration: 0 },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ];
        return send("POST", `${session}/actions`, {
          actions: [{ type: "pointer", id: "mouse", actions }],
        });
      },
      screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
      close: () => send("DELETE", session).finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
