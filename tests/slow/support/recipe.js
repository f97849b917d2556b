import assert from "node:assert/strict";
import { delimiter, dirname } from "node:path";
import { MDBOOK, MKDOCS, NPM } from "../../../scripts/slow-tools.js";
import { root } from "../../../scripts/tools.js";
import { PAGES } from "../../support/docs.js";

const guide = PAGES.get("docs/recipes.md");

/**
 * Does what a section of the guide says, in order: runs each shell block, and saves any other block
 * under the file name just before it. `address` is where the site will be served.
 */
export async function follow(heading, folder, address) {
  const section = guide.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  assert.ok(section, `The guide has no section "${heading}".`);
  folder.env.PATH = [dirname(MDBOOK), dirname(MKDOCS), folder.env.PATH].join(delimiter);
  folder.env.UNCHOOSE = root;
  // `npm pack` would build again, and replace the dist/ that is under test.
  folder.env.npm_config_ignore_scripts = "true";

  const blocks = section.matchAll(/(?:`([^`\n]+)`:\n\n)?^```(\w+)\n(.*?)^```$/gms);
  for (const [, name, language, code] of blocks) {
    if (language === "sh") {
      const script = code
        .replaceAll("path/to/unchoose", '"$UNCHOOSE"')
        .replace("install reveal.js", `install ${NPM.reveal}`);
      await folder.run("sh", "-ec", script);
    } else {
      assert.ok(name, `A block under "${heading}" has no file name.`);
      folder.write({ [name]: code.replaceAll("https://example.org", address) });
    }
  }
}
