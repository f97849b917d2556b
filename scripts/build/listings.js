import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { parser as rust } from "@lezer/rust";
import { root } from "../tools.js";
import { generated } from "./wasm.js";

/** @type {Record<string, import("@lezer/common").Parser | undefined>} */
const PARSERS = { ".js": javascript, ".py": python, ".java": java, ".rs": rust };

/** Only the playground uses these, and its editor does its own highlighting. */
const NOT_IN_THE_PANEL = ["rules/queens", "rules/map-colouring"];

// A class is a control character, as www/panels/listing.ts describes.
const PLAIN = "\x01";
const highlighter = tagHighlighter([
  { tag: tags.keyword, class: "\x02" },
  { tag: tags.literal, class: "\x03" },
  { tag: tags.comment, class: "\x04" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "\x05" },
]);

/** Writes every listing, highlighted, to www/generated. */
export async function highlightListings() {
  const folder = join(root, "www/listings");
  /** @type {Record<string, string>} */
  const files = {};
  for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    const parser = PARSERS[extname(path)];
    const name = path.replace(/\.\w+$/, "").replaceAll("\\", "/");
    if (!parser || NOT_IN_THE_PANEL.includes(name)) continue;
    // A constant that the formatter has wrapped goes back on one line, where the panel can set it.
    const code = readFileSync(join(folder, path), "utf8")
      .replaceAll("\r", "")
      .replace(/=\n +"/, '= "');
    files[name] = highlighted(code.trimEnd(), parser);
  }
  writeFileSync(
    join(generated, "listings.ts"),
    `export default ${JSON.stringify(files)} as Record<string, string>;\n`,
  );
}

/**
 * @param {string} code
 * @param {import("@lezer/common").Parser} parser
 */
function highlighted(code, parser) {
  let [result, current] = ["", PLAIN];
  /** @type {(text: string, classes: string) => void} */
  const putText = (text, classes) => {
    const mark = classes.at(-1) ?? PLAIN;
    result += mark === current ? text : mark + text;
    current = mark;
  };
  const putBreak = () => {
    result += "\n";
    current = PLAIN;
  };
  highlightCode(code, parser.parse(code), highlighter, putText, putBreak);
  return result;
}
