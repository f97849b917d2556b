import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { serve } from "../../support/server.js";

const VITE = "node_modules/vite/bin/vite.js";

/** The two ways to see a Vite app. Each resolves to its address, and stops with the test. */
export const VITE_MODES = {
  async dev(t, app) {
    const vite = spawn(process.execPath, [VITE, "dev", "--host", "127.0.0.1"], {
      cwd: app.path,
      env: app.env,
    });
    const closed = once(vite, "close");
    t.after(() => vite.kill() && closed);
    let output = "";
    return new Promise((resolve, reject) => {
      const read = (chunk) => {
        output += chunk;
        const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(stripVTControlCharacters(output)) ?? [];
        if (url) resolve(url);
      };
      vite.stdout.on("data", read);
      vite.stderr.on("data", read);
      closed.then(() => reject(new Error(`vite dev ended:\n${output}`)), reject);
    });
  },

  async build(t, app) {
    await app.run(process.execPath, VITE, "build");
    const server = await serve(join(app.path, "dist"));
    t.after(server.close);
    return `${server.url}/`;
  },
};
