// Where things go. It depends on attributes alone, so nothing shifts when the first frame comes.

import { html, nothing, type TemplateResult } from "lit-html";
import { board } from "../panels/board.js";
import { panel } from "../panels/registry.js";
import { controls } from "./controls.js";
import { keyList, onKey } from "./keys.js";
import { closeMenusOutside } from "./menu.js";
import { narration } from "./narration.js";
import type { Context } from "./state.js";
import { swatches } from "./theme.js";
import { tools } from "./tools.js";

export function layout(context: Context, isDark: boolean): TemplateResult {
  const { panels, settings, frame, error, isUnavailable } = context;
  const shown = (...names: string[]): TemplateResult[] =>
    names.filter((name) => panels.includes(name)).map((name) => panel(name, context));
  const group = (name: string, parts: unknown[]): unknown =>
    parts.some((part) => part !== nothing) ? html`<div class=${name}>${parts}</div>` : nothing;

  const isOtherProblem = frame && settings.problem !== "queens";
  // The general routine and its rules stand side by side, so they need the whole row.
  const hasWideCode = panels.includes("code") && panels.includes("tree") && isOtherProblem;
  const facts = group("facts", shown("stack", "stats", "solutions"));
  const side = group("side", [
    group("row", [...shown("tree", isOtherProblem ? "" : "chart"), hasWideCode ? facts : nothing]),
    group("row", [...shown("code"), hasWideCode ? nothing : facts]),
  ]);

  const isFull =
    ["board", "tree", "code"].every((name) => panels.includes(name)) && !panels.includes("chart");

  const player = html`
    ${tools(context)}
    ${panels.includes("board") ? board(context) : nothing}
    <div class="console">${narration(context)}${controls(context)}</div>
    ${side}
    ${keyList(context)}`;
  const fallback = html`<div class="fallback"><p role="alert" part="error">${error}</p><slot></slot></div>`;

  return html`<i class="page-colours"></i>
    <div
      class="player ${isDark ? "dark" : ""} ${isFull ? "full" : ""}"
      part="player"
      role="group"
      aria-label="Backtracking player"
      tabindex="0"
      @keydown=${(event: KeyboardEvent) => onKey(event, context)}
      @focusin=${closeMenusOutside}
      @pointerdown=${closeMenusOutside}
      @focusout=${closeMenusOutside}
    >${swatches}${isUnavailable ? fallback : player}</div>`;
}
