import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../tools.js";
import { generated } from "./wasm.js";

/**
 * The lines of `id = sentence` in a file, or in each file of a folder.
 * @param {string} path From the project's root.
 * @returns {Record<string, string>}
 */
export function readCatalogue(path) {
  const files = path.endsWith(".txt") ? [""] : readdirSync(join(root, path)).sort();
  const text = files.map((file) => readFileSync(join(root, path, file), "utf8")).join("\n");
  return Object.fromEntries([...text.matchAll(/^([^#\s]+) = (.*)$/gm)].map((it) => it.slice(1)));
}

/** Writes the English catalogue, and the type of its ids, to www/generated. */
export function writeCatalogues() {
  const english = readCatalogue("src/text/en");
  const ids = new Set(Object.keys(english).map((id) => `"${id.replace(/\.(one|other)$/, "")}"`));
  writeFileSync(
    join(generated, "english.ts"),
    `export type MessageId = ${[...ids].join(" | ")};\n` +
      `export default ${JSON.stringify(english)} as Record<string, string>;\n`,
  );
}
