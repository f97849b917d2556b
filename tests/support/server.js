import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { root } from "../../scripts/tools.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".json": "application/json",
  ".wasm": "application/wasm",
};

/**
 * Serves a folder on a free local port. `pages` maps a path to `{ body, headers, status }` or to a
 * function that returns one, or nothing to leave it to the folder. `requests` lists what was asked for.
 */
export async function serve(folder = join(root, "dist"), prefix = "") {
  const [pages, requests] = [new Map(), []];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname
      .slice(prefix.length)
      .replace(/\/$/, "/index.html");
    requests.push(path);
    const entry = pages.get(path);
    const page = (typeof entry === "function" ? await entry() : entry) ?? {};
    const body =
      page.body ?? (await readFile(join(folder, normalize(path))).catch(() => undefined));
    const status =
      page.status ?? (body === undefined || !request.url.startsWith(prefix) ? 404 : 200);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(status, {
      "content-type": type,
      "access-control-allow-origin": "*",
      ...page.headers,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  /** Keeps a file from being served until `release` is called. */
  const hold = (path) => {
    let release;
    const released = new Promise((resolve) => {
      release = () => resolve();
    });
    pages.set(path, () => released);
    return { release };
  };
  return {
    hold,
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    pages,
    requests,
    close,
  };
}
