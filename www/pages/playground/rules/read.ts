// Turns the editor's text into a function that gives its rules. Every line keeps its number.

import { type AnyNode, type Options, parse, type Program as Tree } from "acorn";
import { full, simple } from "acorn-walk";
import { messageOf } from "../../../core/text.js";
import { OPTIONAL_RULES, REQUIRED_RULES, RULES } from "./names.js";
import { startsWithBrace } from "./recognise.js";

const SYNTAX: Options = {
  ecmaVersion: "latest",
  locations: true,
  allowImportExportEverywhere: true,
  allowAwaitOutsideFunction: true,
};

/** A fault in the reader's code, and the line to mark. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

export interface Reading {
  /** Sets `self.defineRules`, which define.ts calls. */
  script: string;
  /** The line on which each rule is defined. */
  lines: Record<string, number>;
  lastLine: number;
  /** A rule that does something, but can never say yes. */
  mute?: Fault;
}

/** The rules may be top-level functions or one object, with or without the manual's lines around it. */
export function readRules(written: string): Reading {
  const code = startsWithBrace(written) ? `(${written.replace(/;\s*$/, "")}\n)` : written;
  const tree = parsed(code);
  const edits: [from: number, to: number, text: string][] = [];
  const blank = (from: number, to: number, text = ""): void =>
    void edits.push([from, to, text + code.slice(from, to).replace(/[^\n]/g, "")]);
  const lines = topLevelRules(tree);
  const names = Object.keys(lines);
  let mute: Fault | undefined;

  full(tree, (node) => {
    const id = "id" in node ? nameOf(node.id) : "";
    if (lines[id] === lineOf(node))
      mute ??= muteRule(id, node.type === "VariableDeclarator" ? node.init : node);
    if (node.type === "ImportDeclaration") blank(node.start, node.end, ";");
    else if (node.type === "ExportDefaultDeclaration")
      blank(
        node.start,
        node.declaration.start,
        "id" in node.declaration && node.declaration.id ? ";" : ";0,",
      );
    else if (node.type === "ExportNamedDeclaration")
      blank(node.start, node.declaration?.start ?? node.end, ";");
    else if (node.type === "ObjectExpression") {
      const members = node.properties.flatMap((it) =>
        it.type === "Property" ? [[nameOf(it.key), it] as const] : [],
      );
      if (members.filter(([name]) => REQUIRED_RULES.includes(name)).length < 2) return;
      edits.push([node.start, node.start, " $offer("], [node.end, node.end, ")"]);
      for (const [name, member] of members) {
        if (!member.shorthand) lines[name] = lineOf(member);
        mute ??= muteRule(name, member.value);
      }
    }
  });

  let body = code;
  for (const [from, to, text] of edits.sort((one, other) => other[0] - one[0]))
    body = body.slice(0, from) + text + body.slice(to);
  return {
    script: `self.defineRules = ({ $offer, console, init, Search, unchoose, document, player, module }) => async () => {${body}\n;return { ${names} }; };\n`,
    lines,
    lastLine: written.split("\n").length,
    mute,
  };
}

/** `(path) => { path.length === 3 }`, where the answer is worked out and not returned. */
function muteRule(name: string, rule: AnyNode | null | undefined): Fault | undefined {
  if (!["fail", "success"].includes(name) || !rule || !("params" in rule)) return;
  const { body } = rule;
  if (body.type !== "BlockStatement") return;
  let returns = body.body.length === 0;
  simple(body, { ReturnStatement: () => (returns = true) });
  const message = `The rule ${name} has no return, so it never says yes.`;
  return returns ? undefined : new Fault(message, lineOf(rule));
}

const nameOf = (node: AnyNode | null | undefined): string =>
  node?.type === "Identifier" ? node.name : node?.type === "Literal" ? String(node.value) : "";
const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 1;

function topLevelRules(tree: Tree): Record<string, number> {
  const parts = tree.body
    .map((it) => ("declaration" in it && it.declaration ? it.declaration : it) as AnyNode)
    .flatMap((it): AnyNode[] => (it.type === "VariableDeclaration" ? it.declarations : [it]))
    .map((node) => ({ node, name: "id" in node ? nameOf(node.id) : "" }));
  // A `bound` or `label` that the code itself uses is its own helper, and no rule.
  const helpers = new Set<string>();
  for (const { node, name } of parts) {
    if (OPTIONAL_RULES.includes(name)) continue;
    const [used, local] = [new Set<string>(), new Set<string>()];
    full(node, (inner, _, role) => {
      if (inner.type === "Identifier") (role === "VariablePattern" ? local : used).add(inner.name);
    });
    for (const word of used)
      if (!local.has(word) && OPTIONAL_RULES.includes(word)) helpers.add(word);
  }
  const rules = parts.filter(({ name }) => RULES.includes(name) && !helpers.has(name));
  return Object.fromEntries(rules.map(({ name, node }) => [name, lineOf(node)]));
}

/** Browsers do not say on which line a script has a syntax error. */
function parsed(code: string): Tree {
  let tree: Tree;
  try {
    tree = parse(code, SYNTAX);
  } catch (fault) {
    const { pos, loc } = fault as { pos: number; loc: { line: number } };
    refuseStray(String.fromCodePoint(code.codePointAt(pos) ?? 32), loc.line);
    const cause = messageOf(fault).replace(/ \(\d+:\d+\)$/, "");
    throw new Fault(`Syntax error: ${cause}.`, loc.line);
  }
  // Two invisible characters are legal in a name, and make it another name.
  full(tree, (node) => {
    const name =
      node.type === "Property" && !node.computed
        ? nameOf(node.key)
        : node.type === "Identifier"
          ? node.name
          : "";
    refuseStray(/\p{Cf}/u.exec(name)?.[0] ?? "", lineOf(node));
  });
  return tree;
}

function refuseStray(character: string, line: number): void {
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  if (/(?!\s)[\p{Cf}\p{Cc}]/u.test(character))
    throw new Fault(
      `An invisible character, U+${code}, has probably come with a paste. Delete it.`,
      line,
    );
  if (/[‘’“”]/.test(character))
    throw new Fault(
      `The quote ${character} is a curly one. Type a straight one in its place.`,
      line,
    );
}
