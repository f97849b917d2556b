// Puts a listing together from the files in ../listings, to match a search's options.
//
// The build highlights those files. In a line, each control character starts a token and names
// its class, so lines can still be cut and joined as strings.

import type { Kind } from "../core/types.js";
import files from "../generated/listings.js";

export const MARK = /(\p{Cc})/u;
const [PLAIN, LITERAL, COMMENT] = ["\x01", "\x03", "\x04"];

/** The comment that labels the line for each kind of step. */
const LABELS: Record<Kind, RegExp> = {
  choose: / choose$/,
  explore: / explore$/,
  prune: / prune( if not)?$/,
  unchoose: / un-choose$/,
  "dead-end": / backtrack$/,
  exhausted: / backtrack$/,
  solution: / solution$/,
};

type Settings = Record<string, string | undefined>;

/** How each language writes a list of squares. */
const SQUARES: Record<string, [open: string, square: (pair: string) => string, close: string]> = {
  javascript: ["[", (pair) => `[${pair}]`, "]"],
  python: ["[", (pair) => `(${pair})`, "]"],
  java: ["List.of(", (pair) => `new Square(${pair})`, ")"],
  rust: ["&[", (pair) => `(${pair})`, "]"],
};

export function plain(line: string): string {
  return line.replace(/\p{Cc}/gu, "");
}

export function isLineOf(kind: string | undefined, line: string): boolean {
  return LABELS[kind as Kind]?.test(plain(line)) ?? false;
}

/** The N-Queens solver in a language. With `undo` off, its un-choose line is commented out. */
export function queensListing(language: string, settings: Settings): string[] {
  const { order, find, pruning, given = "", blocked = "", undo, n } = settings;
  const lines = file(`${language}/${order}-${find}`);
  const gap = language === "python" ? ["", ""] : [""];
  const safeRule = lines.findIndex((line) => line.includes(" Safe:"));
  if (given || blocked)
    lines.splice(safeRule, lines.indexOf("", safeRule) - safeRule, ...file(`${language}/pinned`));
  if (pruning !== "early") {
    const call = lines.findIndex((line) => /is_?safe/i.test(line));
    lines[call] =
      lines[call]?.replace("isSafe", "isPromising").replace("is_safe", "is_promising") ?? "";
    lines.splice(safeRule, 0, ...file(`${language}/${pruning}`), ...gap);
  }
  const [open, square, close] = SQUARES[language] ?? ["", String, ""];
  const list = (squares: string): string =>
    open +
    (squares.match(/\S+/g) ?? []).map((pair) => square(pair.replace(",", ", "))).join(", ") +
    close;
  const strike = (line: string): string =>
    plain(line).replace(/^ */, `$&${COMMENT}${language === "python" ? "#" : "//"} `);
  return withConstants(lines, { N: n, GIVEN: list(given), BLOCKED: list(blocked) }).map((line) =>
    undo === "off" && isLineOf("unchoose", line) ? strike(line) : line,
  );
}

/** The routine that runs any three rules. */
export function generalListing({ order, find }: Settings): string[] {
  return file(`general/${order}-${find}`);
}

/** A built-in problem's three rules, in JavaScript. */
export function rulesListing({
  problem,
  n,
  items = "",
  target,
  puzzle,
  pick,
  start,
}: Settings): string[] {
  const labels = (items.match(/"(?:[^"]|"")*"|[^, ]+/g) ?? []).map((item) =>
    JSON.stringify(item.startsWith('"') ? item.slice(1, -1).replaceAll('""', '"') : item),
  );
  const [row, col] = start?.match(/\d+/g) ?? [0, 0];
  return withConstants(file(`rules/${problem}`), {
    N: n,
    ITEMS: `[${problem === "subset-sum" ? items : labels.join(", ")}]`,
    TARGET: target,
    PUZZLE: `"${puzzle}"`,
    START: `{ row: ${row}, col: ${col} }`,
    FEWEST_FIRST: String(pick === "fewest-first"),
  });
}

function file(name: string): string[] {
  return files[name]?.split("\n") ?? [];
}

function withConstants(lines: string[], values: Settings): string[] {
  return lines.map((line) => {
    const [, name = "", end] = /^[^(=]*?\b([A-Z_]+)\b[^(=]* = .*?(;?)$/.exec(plain(line)) ?? [];
    const value = values[name];
    return value === undefined
      ? line
      : `${line.slice(0, line.indexOf("=") + 1)} ${LITERAL}${value}${PLAIN}${end}`;
  });
}
