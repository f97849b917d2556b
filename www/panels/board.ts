// The picture, and over it an invisible grid for screen readers, the keyboard and the pointer.

import { html, noChange, nothing, type TemplateResult } from "lit-html";
import type { Context, Shown } from "../player/state.js";
import { markSquare } from "../player/tools.js";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export function board(context: Context): TemplateResult {
  const { frame } = context;
  return html`<div class="board" part="board">
    ${frame ? html`<canvas aria-hidden="true" .scene=${frame.scene}></canvas>${frame.isGlimpse ? noChange : grid({ ...context, frame })}` : nothing}
  </div>`;
}

function grid(context: Shown): TemplateResult {
  const { frame, hands, actions, isPractice, tools, settings, display } = context;
  const [rows, numbering] = [frame.grid, display?.numbering ?? 0];
  const isPickable = isPractice || (tools.includes("squares") && settings.problem === "queens");
  const clamp = (place: number): number => Math.max(0, Math.min(place, rows.length - 1));
  const [focusRow, focusCol] = hands.square.map(clamp);

  const pick = (row: number, col: number): void => {
    hands.square = [row, col];
    if (isPractice) actions.move(["place", row, col]);
    else markSquare(context, `${row},${col}`);
  };
  const onKey = (event: KeyboardEvent, row: number, col: number): void => {
    const arrow = ARROWS[event.key];
    if (arrow) {
      hands.square = [clamp(row + arrow[0]), clamp(col + arrow[1])];
      const table = (event.target as Element).closest("[role=grid]");
      actions.redraw();
      table?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    } else if (event.key === "Enter" || event.key === " ") pick(row, col);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const cell = (content: string, row: number, col: number): TemplateResult => {
    const place = rows.length > 1 ? `Row ${row + numbering}, column ${col + numbering}: ` : "";
    if (!isPickable) return html`<div role="gridcell" aria-label=${place + content}></div>`;
    return html`<div
      role="gridcell"
      aria-label=${place + content}
      tabindex=${row === focusRow && col === focusCol ? 0 : -1}
      @click=${() => pick(row, col)}
      @keydown=${(event: KeyboardEvent) => onKey(event, row, col)}
    ></div>`;
  };
  const side = frame.scene.left < 0 ? rows.length * 100 : frame.scene.width;
  return html`<div role="grid" aria-label="Board" aria-readonly=${!isPickable} .style=${`--side:${side}`}>
    ${rows.map((cells, row) => html`<div role="row">${cells.map((content, col) => cell(content, row, col))}</div>`)}
  </div>`;
}
