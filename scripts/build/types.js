import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root, run } from "../tools.js";
import { dist } from "./bundles.js";
import { attributesOf, readSchema } from "./schema.js";

const ENTRIES = ["index", "player", "standalone", "trace"];

/** Type-checks the source, and writes the package's types and its custom-elements manifest. */
export async function describePackage() {
  const declarations = join(root, "build/types");
  rmSync(declarations, { recursive: true, force: true });
  run("npx", "tsc", "--noEmit", "false", "--emitDeclarationOnly", "--outDir", declarations);
  const needed = new Set(ENTRIES);
  for (const name of needed) {
    // Users get no Lit, and to them the element is a plain one.
    const text = readFileSync(join(declarations, `${name}.d.ts`), "utf8")
      .replace(/^import .* from "@lit\/reactive-element";\n/m, "")
      .replace("extends ReactiveElement", "extends HTMLElement");
    mkdirSync(dirname(join(dist, name)), { recursive: true });
    writeFileSync(join(dist, `${name}.d.ts`), text);
    for (const [, path = ""] of text.matchAll(/"(\.[^"]*)\.js"/g))
      if (!path.includes("generated/unchoose")) needed.add(join(dirname(name), path));
  }

  const sources = ["option-element", "attributes", "element"].map((it) => `www/player/${it}.ts`);
  run("npx", "cem", "analyze", "--quiet", "--globs", ...sources, "--outdir", "dist");
  const file = join(dist, "custom-elements.json");
  const manifest = forThePackage(
    JSON.parse(readFileSync(file, "utf8")),
    attributesOf(await readSchema()),
  );
  writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
}

/**
 * The analyser describes source files. Users get one module, and only the public members.
 * @param {{ schemaVersion: string, modules: { declarations: { tagName?: string, attributes: object[], events: { name: string }[], members: { privacy?: string, name: string }[] }[] }[] }} manifest
 * @param {ReturnType<typeof attributesOf>} options
 */
function forThePackage({ schemaVersion, modules }, options) {
  const [module, name] = ["dist/player.js", "UnchoosePlayer"];
  const element = modules
    .flatMap(({ declarations }) => declarations)
    .find(({ tagName }) => tagName);
  const fields = options.map(({ name, type, about }) => ({
    name,
    type: { text: type },
    description: about,
  }));
  const members = [
    ...fields.map((field) => ({ kind: "field", ...field, attribute: field.name })),
    ...(element?.members ?? []).filter(({ privacy, name }) => !privacy && !name.startsWith("#")),
  ];
  const attributes = [
    ...fields.map((it) => ({ ...it, fieldName: it.name })),
    ...(element?.attributes ?? []),
  ];
  // It takes the parameter of the method that fires events for an event's name.
  const events = element?.events.filter(({ name }) => name !== "type");
  const declaration = {
    ...element,
    attributes,
    members,
    events,
    superclass: { name: "HTMLElement" },
  };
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
