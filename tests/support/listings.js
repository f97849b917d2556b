// Runs the listings that the code panel shows. A print is added beside each labelled line, and
// nothing else is changed, so the trace is what the listing really does.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { init, Search } from "../../dist/index.js";
import { root } from "../../scripts/tools.js";

await init();
const { outputFiles } = await build({
  entryPoints: [join(root, "www/panels/listing.ts")],
  bundle: true,
  format: "esm",
  write: false,
});
export const listing = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
);

export const VARIANTS = ["check-first", "place-first"].flatMap((order) =>
  ["all", "first"].map((find) => ({ order, find })),
);

const BOARDS = [
  { n: "6" },
  { n: "3" },
  { n: "4", pruning: "none" },
  { n: "7", pruning: "lookahead", given: "4,1", blocked: "0,0 2,5" },
  { n: "4", pruning: "none", given: "3,2", blocked: "1,1" },
  { n: "4", undo: "off" },
  { n: "5", undo: "off", blocked: "1,3" },
  { n: "8", undo: "off", pruning: "lookahead" },
];

function inFolder(name, source, task) {
  const folder = mkdtempSync(join(tmpdir(), "unchoose-"));
  try {
    writeFileSync(join(folder, name), source);
    return task(
      (program, ...args) =>
        execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe" }),
      folder,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function runJavaScript(source) {
  const lines = [];
  runInNewContext(source, { console: { log: (...parts) => lines.push(parts.join(" ")) } });
  return lines.join("\n");
}

const LANGUAGES = {
  javascript: {
    print: (kind, col) => `console.log("@${kind}", row, ${col}, queens);`,
    unlessSafe: (print) => `if (!safe) ${print}`,
    run: runJavaScript,
  },
  python: {
    print: (kind, col) => `print("@${kind}", row, ${col}, queens)`,
    unlessSafe: (print) => `if not safe: ${print}`,
    run: (source) => inFolder("queens.py", source, (run) => run("python3", "queens.py")),
  },
  java: {
    print: (kind, col) => `System.out.println("@${kind} " + row + " " + ${col} + " " + queens);`,
    unlessSafe: (print) => `if (!safe) ${print}`,
    run: (source) =>
      inFolder("Queens.java", source, (run) =>
        run("java", "-XX:TieredStopAtLevel=1", "Queens.java"),
      ),
  },
  rust: {
    print: (kind, col) => `println!("@${kind} {} {} {:?}", row, ${col}, queens);`,
    unlessSafe: (print) => `if !safe { ${print} }`,
    run: (source) =>
      inFolder("queens.rs", source, (run, folder) => {
        run("rustc", "--edition", "2024", "--deny", "warnings", "queens.rs");
        return run(join(folder, "queens"));
      }),
  },
};

/** The source with a print at the line that the panel lights for each kind of step. */
export function instrumented(lines, print, unless) {
  return lines
    .flatMap((line) => {
      const text = listing.plain(line);
      const kind = ["choose", "explore", "prune", "unchoose", "exhausted", "solution"].find((it) =>
        listing.isLineOf(it, line),
      );
      if (!kind) return [text];
      const indent = text.match(/^ */)[0];
      if (text.endsWith("if not")) return [text, indent + unless(print(kind))];
      return kind.endsWith("choose") ? [text, indent + print(kind)] : [indent + print(kind), text];
    })
    .join("\n");
}

/** The printed steps as `[kind, rest]`. A call that ends without having explored is a dead end. */
export function traced(output) {
  const explored = [false];
  return [...output.matchAll(/^@(\S+) (.*)$/gm)].map(([, kind, rest]) => {
    if (kind === "explore") explored.splice(-1, 1, true, false);
    const isDeadEnd =
      (kind === "exhausted" || kind === "solution") && !explored.pop() && kind === "exhausted";
    return [isDeadEnd ? "dead-end" : kind, rest];
  });
}

function listingSteps(language, settings) {
  const { print, unlessSafe, run } = LANGUAGES[language];
  const printFor = (kind) =>
    print(kind, kind === "exhausted" || kind === "solution" ? "99" : "col");
  const output = run(instrumented(listing.queensListing(language, settings), printFor, unlessSafe));
  return traced(output).map(([kind, rest]) => {
    const [row, col, ...queens] = rest.match(/\d+/g).map(Number);
    const board = Array.from({ length: Number(settings.n) }, () =>
      Array(Number(settings.n)).fill("."),
    );
    for (let i = 0; i < queens.length; i += 2) board[queens[i]][queens[i + 1]] = "Q";
    return [kind, row, col === 99 ? null : col, board.map((line) => line.join("")).join("\n")];
  });
}

export function testQueensListings(language) {
  for (const variant of VARIANTS) {
    test(`the ${language} listing takes the engine's steps: ${variant.order}, find ${variant.find}`, () => {
      for (const board of BOARDS) {
        const search = new Search({ ...board, ...variant });
        const expected = Array.from(search, ({ kind, depth, choice }) => [
          kind,
          depth,
          choice,
          search.text,
        ]);
        assert.deepEqual(
          listingSteps(language, { pruning: "early", ...board, ...variant }),
          expected,
          JSON.stringify(board),
        );
      }
    });
  }
}
