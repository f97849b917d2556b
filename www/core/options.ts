// Options cross into Rust as text, and are validated there.

import type { Kind, Rules } from "./types.js";

export const SEARCH_OPTIONS = [
  "problem",
  "n",
  "order",
  "find",
  "pruning",
  "given",
  "blocked",
  "undo",
  "items",
  "target",
  "puzzle",
  "pick",
  "start",
] as const;

export const DISPLAY_OPTIONS = [
  "step",
  "panels",
  "tools",
  "stride",
  "language",
  "numbering",
  "mode",
  "speed",
  "theme",
] as const;

/** In the order of `Kind::ALL` in Rust. */
export const KINDS: readonly Kind[] = [
  "choose",
  "explore",
  "prune",
  "unchoose",
  "dead-end",
  "exhausted",
  "solution",
];

/** An option's value, as an attribute would spell it. */
export function optionText(name: string, value: unknown): string {
  if (name === "items" && Array.isArray(value)) return value.map(itemText).join(", ");
  if (name === "panels" || name === "tools") return [value].flat().join(" ");
  if (typeof value !== "object" || value === null) return String(value);
  return JSON.stringify(value, (_, part) =>
    part?.row === undefined ? part : [part.row, part.col],
  );
}

function itemText(item: unknown): string {
  return typeof item === "number" ? String(item) : `"${String(item).replaceAll('"', '""')}"`;
}

export function isRules(problem: unknown): problem is Rules {
  return typeof problem === "object" && problem !== null;
}

export function checkIndex(index: number): void {
  if (typeof index !== "number" || !(index >= 0) || Math.floor(index) !== index) {
    throw new RangeError(
      `index must be a whole number from 0, but it is ${typeof index === "string" ? `the text "${index}"` : index}.`,
    );
  }
}
