import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { TARGET } from "../browsers.js";
import { root } from "../tools.js";
import { readCatalogue } from "./catalogues.js";
import { notePackages } from "./licences.js";
import { pythonFrom } from "./python.js";
import { generated, isQuick } from "./wasm.js";

export const dist = join(root, "dist");
const site = join(dist, "site");
const PAGES = ["index", "learn", "embed", "playground"];

/** @type {import("esbuild").BuildOptions} */
const COMMON = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: TARGET,
  charset: "utf8",
  legalComments: "eof",
};

/**
 * With the `node` condition Lit can also be imported where there is no DOM.
 * @type {import("esbuild").BuildOptions}
 */
const LIBRARY = {
  ...COMMON,
  platform: "neutral",
  conditions: ["node"],
  alias: { "@lit-labs/ssr-dom-shim": "./www/player/no-dom.ts" },
  charset: "ascii",
};

/**
 * Turns the imports declared in www/imports.d.ts into strings.
 * @type {import("esbuild").Plugin}
 */
const strings = {
  name: "strings",
  setup(builder) {
    builder.onLoad({ filter: /./ }, async ({ path, suffix }) => {
      if (suffix === "?text") return { contents: readFileSync(path), loader: "text" };
      if (suffix === "?bundled") {
        const { outputFiles } = await build({
          ...COMMON,
          entryPoints: [path],
          write: false,
          plugins: [wasmFrom("nowhere"), strings, notePackages],
        });
        return { contents: outputFiles?.[0]?.text, loader: "text" };
      }
      if (!path.endsWith(".css")) return undefined;
      const { outputFiles } = await build({ ...COMMON, entryPoints: [path], write: false });
      return { contents: outputFiles?.[0]?.text, loader: "text" };
    });
  },
};

/**
 * Replaces the loader that fetches the wasm. A worker needs none, as it is sent the module.
 * @param {"inside" | "nowhere"} place
 * @returns {import("esbuild").Plugin}
 */
function wasmFrom(place) {
  const contents =
    place === "inside" ? 'export * from "./inlined.js";' : "export function loadWasm() {}";
  return {
    name: "wasm",
    setup: (builder) => builder.onLoad({ filter: /fetched\.ts$/ }, () => ({ contents })),
  };
}

/** The ids of the sentences that the small figure can say. */
const FIGURE_IDS =
  /^(?!queens\.practice)(allowed|best\.no-objective|board|cell\.(attacked|empty|queen|tried)|ending|guide|jump|kind|move|option\.panels|options|pause|play|queens|range|square|stop|value|wasm)/;

/**
 * Gives the small figure its own wasm and bindings, and only the English that it may say.
 * @type {import("esbuild").Plugin}
 */
const queensOnly = {
  name: "queens-only",
  setup(builder) {
    const lines = Object.entries(readCatalogue("src/text/en"));
    const contents = JSON.stringify(
      Object.fromEntries(lines.filter(([id]) => FIGURE_IDS.test(id))),
    );
    builder.onLoad({ filter: /generated.english\.ts$/ }, () => ({ contents, loader: "json" }));
    if (isQuick) return;
    builder.onResolve({ filter: /generated\/unchoose\.js$/ }, () => ({
      path: join(generated, "queens.js"),
    }));
    builder.onResolve({ filter: /packed-wasm\.js$/ }, () => ({
      path: join(generated, "packed-queens.ts"),
    }));
  },
};

/** Writes the modules, the standalone script and the site. */
export async function bundle() {
  rmSync(dist, { recursive: true, force: true });
  /** @type {import("esbuild").BuildOptions} */
  const modules = {
    ...LIBRARY,
    entryPoints: ["www/index.ts", "www/player.ts", "www/trace.ts"],
    format: "esm",
    splitting: true,
  };
  // Chunks lie beside the entries, so the wasm has one address wherever its loader lands.
  const { metafile } = await build({
    ...modules,
    outdir: dist,
    metafile: true,
    plugins: [strings, notePackages],
  });
  // esbuild, and the development server of Vite 7, move a package's scripts but not the files
  // beside them. The conditions in package.json give them this copy, which needs no other file.
  await build({
    ...modules,
    outdir: join(dist, "development"),
    plugins: [wasmFrom("inside"), pythonFrom("inlined"), strings, notePackages],
  });
  writeFileSync(join(generated, "modules.json"), JSON.stringify(metafile));
  copyFileSync(join(generated, "unchoose.wasm"), join(dist, "unchoose.wasm"));
  await build({
    ...LIBRARY,
    entryPoints: ["www/standalone.ts"],
    outdir: dist,
    format: "iife",
    plugins: [wasmFrom("inside"), strings, notePackages],
  });

  await build({
    ...LIBRARY,
    entryPoints: ["www/queens.ts"],
    outdir: dist,
    format: "iife",
    plugins: [queensOnly, wasmFrom("inside"), strings, notePackages],
  });

  // Classic scripts, because a browser loads no module from disk.
  for (const page of PAGES) {
    // The playground holds its own player. The other pages load standalone.js.
    const wasm = wasmFrom(page === "playground" ? "inside" : "nowhere");
    await build({
      ...COMMON,
      entryPoints: [`www/pages/${page}.ts`],
      outdir: site,
      format: "iife",
      plugins: [wasm, pythonFrom("site"), strings, notePackages],
    });
  }
  await build({
    ...COMMON,
    entryPoints: PAGES.map((page) => `www/pages/${page}.css`),
    outdir: site,
  });
  for (const script of ["standalone.js", "queens.js"])
    copyFileSync(join(dist, script), join(site, script));
  copyFileSync(join(root, "www/pages/icon.svg"), join(site, "icon.svg"));
  for (const page of PAGES) {
    const html = readFileSync(
      join(root, page === "index" ? "" : "www/pages", `${page}.html`),
      "utf8",
    );
    // The root page reaches into dist/site, and says so while there is none.
    const built = html
      .replace(/ *<!-- unbuilt -->.*?<!-- \/unbuilt -->\n/gs, "")
      .replaceAll('="dist/site/', '="');
    writeFileSync(join(site, `${page}.html`), built);
  }
}
