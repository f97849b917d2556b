// Builds the site and serves it to this machine.

import { join } from "node:path";
import { root } from "./tools.js";

await import("./build.js");
const { context } = await import("esbuild");
const server = await context({});
// With no port given, esbuild takes the first free one from 8000.
const port = process.env.PORT ? Number(process.env.PORT) : undefined;
const served = await server.serve({ servedir: join(root, "dist/site"), host: "127.0.0.1", port });
console.log(`\nunchoose is at http://127.0.0.1:${served.port}/  (Ctrl+C stops it)`);
