// Suggests a call from a function's signature.

import { checkText } from "../core/arguments.js";
import type { Language } from "./events.js";
import { tidied } from "./pasted.js";

interface Signature {
  /** What goes before the brackets. */
  callee: string;
  name: string;
  parameters: string;
  at: number;
}

const GRID = "[[0, 0, 0], [1, 0, 1], [0, 0, 0]]";
const LETTERS = '[["A", "B", "C"], ["D", "E", "F"]]';

/** The first pattern that fits `name: type` gives the argument. */
const EXAMPLES: [RegExp, string][] = [
  [
    /^(path|cur\w*|res\w*|ans\w*|out\w*|acc|chosen|partial|combo|subset|queens):(?!.*(str|int)\w*$)/,
    "[]",
  ],
  [/^(prefix|path|cur\w*):\s*str/, '""'],
  [/^(i|j|r|c|x|y|idx|index|start|pos|row|col|depth|level|open|close|total|sum):/, "0"],
  [/^(graph|adj\w*):/, "[[1, 2], [3], [3], []]"],
  [/:.*(list\[list\[str|(character|string)\[\]\[\])|^board:$/, LETTERS],
  [/:.*(list\[list|\[\]\[\])|^(grid|maze|matrix):/, GRID],
  [/:.*(list\[str|string\[\])|^(words|word_?dict|dictionary):/, '["a", "ab", "b"]'],
  [/^(candidates|coins):/, "[2, 3, 5]"],
  [/^digits:(?!.*list)/, '"23"'],
  [/^word:/, '"ABE"'],
  [/:.*(list|\[\])/, "[1, 2, 3]"],
  [/:\s*str|^(s|str|string|text|letters|chars):$/, '"aab"'],
  [/^(target|amount|goal|capacity|remain\w*):/, "5"],
  [/^k:/, "2"],
  [/^(nums|arr\w*|a|xs|list|lst|seq\w*|\w+s):$/, "[1, 2, 3]"],
];

const PYTHON = /^([ \t]*)(?:class (\w+)|def (\w+)\s*\(([^)]*)\))/gm;
const JAVASCRIPT =
  /^([ \t]*)(?:export (?:default )?)?(?:class (\w+)|(?:async )?function[\s*]+(\w+)\s*\(([^)]*)\)|(?:(?:const|let|var) )?([\w.]+)\s*=\s*(?:async )?(?:function[\s*]*\w*\s*\(([^)]*)\)|\(([^)]*)\)\s*=>|(\w+)\s*=>)|((?:static )?\*?\w+)\s*\(([^)]*)\)\s*\{)/gm;

/** The functions and methods that a call from outside can reach. */
function signatures(source: string, language: Language): Signature[] {
  const found: Signature[] = [];
  const margin = /^([ \t]*)[^\s#/*]/m.exec(source)?.[1];
  let owner: { name: string; indent?: string } | undefined;
  for (const match of source.matchAll(language === "python" ? PYTHON : JAVASCRIPT)) {
    const [, indent, className, ...rest] = match;
    const [written = "", parameters = ""] = rest.filter((part) => part !== undefined);
    const name = written.replace(/^static |\*/g, "");
    if (indent === margin) owner = className ? { name: className } : undefined;
    else if (owner) owner.indent ??= indent;
    if (className || /^(_|constructor$|(if|for|while|switch)$)/.test(name)) continue;
    const made = language === "python" ? `${owner?.name}()` : `new ${owner?.name}()`;
    const receiver = written.startsWith("static ") ? owner?.name : made;
    if (indent === margin) found.push({ callee: name, name, parameters, at: match.index });
    else if (owner && owner.indent === indent)
      found.push({ callee: `${receiver}.${name}`, name, parameters, at: match.index });
  }
  return found;
}

function argumentsFor({ name, parameters, at }: Signature, source: string): string[] {
  const comment = source.slice(Math.max(0, at - 400), at);
  // Commas inside brackets belong to a type or a default.
  const written = parameters.replace(/\[[^\]]*\]|\{[^}]*\}/g, (it) => it.replaceAll(",", " "));
  const needed = written
    .split(",")
    .map((it) => it.trim())
    .filter((it) => /^\w/.test(it) && !it.includes("=") && it !== "self" && it !== "cls");
  return needed.map((parameter) => {
    const [given = "", annotation] = parameter.split(":");
    const tags = [...comment.matchAll(/@param \{(.*)\} (\w+)/g)];
    const type = annotation ?? tags.findLast((tag) => tag[2] === given)?.[1] ?? "";
    const described = `${given.trim()}:${type}`.toLowerCase();
    const size = /queen/i.test(name + source) || /\bk\b/.test(parameters) ? "4" : "3";
    return EXAMPLES.find(([pattern]) => pattern.test(described))?.[1] ?? size;
  });
}

/** A call to try, or "" if the program makes its own calls or has no function. */
export function suggestCall(text: string, language: Language): string {
  checkText("source", text);
  const source = tidied(text, language).replace(/^\s*(#|\/\/).*$/gm, "");
  const all = signatures(source, language);
  const calls = ({ name }: Signature): RegExpExecArray[] => [
    ...source.matchAll(new RegExp(`(?<![\\w$]|def |function\\*? )${name}\\s*\\(`, "g")),
  ];
  const ownerOf = (at: number): Signature | undefined => all.findLast((it) => it.at <= at);
  const isAtTop = (at: number): boolean => {
    const start =
      source
        .slice(0, at + 1)
        .match(/^\S.*/gm)
        ?.at(-1) ?? "";
    const isDefinition = /^(def|class|export|async|function|@)|=>|\bfunction\b/.test(start);
    return !isDefinition || /\.(forEach|map)\(/.test(start);
  };
  if (all.some((it) => calls(it).some(({ index }) => isAtTop(index)))) return "";
  const isEntry = (it: Signature): boolean => calls(it).every(({ index }) => ownerOf(index) === it);
  const entries = all.filter(isEntry);
  const chosen = entries.find((it) => it.callee.includes("Solution")) ?? entries.at(-1) ?? all[0];
  return chosen ? `${chosen.callee}(${argumentsFor(chosen, source).join(", ")})` : "";
}
