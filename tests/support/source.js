import { build } from "esbuild";
import { root } from "../../scripts/tools.js";

/** Imports a TypeScript module that the package does not export, by its path from the root. */
export async function importSource(path) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [path],
    bundle: true,
    format: "esm",
    write: false,
  });
  const script = Buffer.from(outputFiles[0].contents).toString("base64");
  return import(`data:text/javascript;base64,${script}`);
}
