import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { root } from "../../scripts/tools.js";

/** The recorders need the build's plugins, so a module that uses them gets the built ones. */
const builtTrace = {
  name: "built-trace",
  setup: (builder) =>
    builder.onResolve({ filter: /^\.\.\/trace\.js$/ }, () => ({
      path: pathToFileURL(join(root, "dist/trace.js")).href,
      external: true,
    })),
};

/** Imports a TypeScript module that the package does not export, by its path from the root. */
export async function importSource(path) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [path],
    bundle: true,
    format: "esm",
    write: false,
    plugins: [builtTrace],
  });
  const script = Buffer.from(outputFiles[0].contents).toString("base64");
  return import(`data:text/javascript;base64,${script}`);
}
