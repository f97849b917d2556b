import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../tools.js";
import { dist } from "./bundles.js";

/** The declarations that the entry points refer to. The rest are internal. */
const PUBLIC = [
  "index",
  "player",
  "standalone",
  "trace",
  "core/types",
  "core/search",
  "core/count",
  "player/element",
  "player/attributes",
];

/** Type-checks the source, and writes the package's types and its custom-elements manifest. */
export async function describePackage() {
  const declarations = join(root, "build/types");
  rmSync(declarations, { recursive: true, force: true });
  run("npx", "tsc", "--noEmit", "false", "--emitDeclarationOnly", "--outDir", declarations);
  for (const name of PUBLIC) cpSync(join(declarations, `${name}.d.ts`), join(dist, `${name}.d.ts`));

  const sources = ["www/player/attributes.ts", "www/player/element.ts"];
  run("npx", "cem", "analyze", "--quiet", "--globs", ...sources, "--outdir", "dist");
  const file = join(dist, "custom-elements.json");
  writeFileSync(
    file,
    `${JSON.stringify(forThePackage(JSON.parse(readFileSync(file, "utf8"))), null, 2)}\n`,
  );
}

/**
 * The analyser describes source files. Users get one module, and only the public members.
 * @param {{ schemaVersion: string, modules: { declarations: { tagName?: string, events: { name: string }[], members: { privacy?: string, name: string }[] }[] }[] }} manifest
 */
function forThePackage({ schemaVersion, modules }) {
  const [module, name] = ["dist/player.js", "UnchoosePlayer"];
  const element = modules
    .flatMap(({ declarations }) => declarations)
    .find(({ tagName }) => tagName);
  const members = element?.members.filter(({ privacy, name }) => !privacy && !name.startsWith("#"));
  // It takes the parameter of the method that fires events for an event's name.
  const events = element?.events.filter(({ name }) => name !== "type");
  const declaration = { ...element, members, events, superclass: { name: "HTMLElement" } };
  const exports = [
    { kind: "js", name, declaration: { name, module } },
    { kind: "custom-element-definition", name: element?.tagName, declaration: { name, module } },
  ];
  const text = JSON.stringify(declaration, (key, value) =>
    key === "inheritedFrom" ? undefined : value,
  );
  return {
    schemaVersion,
    modules: [
      { kind: "javascript-module", path: module, declarations: [JSON.parse(text)], exports },
    ],
  };
}
