// An option of many lines, which is pasted or opened from a file.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { say } from "../language.js";
import { type Field, faultOf, labelOf } from "./fields.js";

/** The limit of the readers in Rust, checked here before a huge file is loaded at all. */
const MAX_BYTES = 1_000_000;

/** What the reader has entered for each option, and the Sudoku grids in it. */
const entered = new Map<string, { text: string; grids: string[]; isTooLarge?: boolean }>();

export function documentField(field: Field, redraw: () => void): TemplateResult {
  const { spec, value, set } = field;
  const asLines = value.replace(/^[.\d]{81}$/, (line) => line.replace(/.{9}(?!$)/g, "$&\n"));
  const { text = asLines, grids = [], isTooLarge = false } = entered.get(spec.name) ?? {};

  const enter = (text: string): void => {
    const grids = spec.name === "puzzle" ? gridsIn(text) : [];
    entered.set(spec.name, { text, grids });
    set(grids[0] ?? text);
  };
  // A whole grid, or anything pasted into a box that is still ours, takes the place of what is there.
  const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
    const [box, pasted] = [target as HTMLTextAreaElement, clipboardData?.getData("text") ?? ""];
    const isWhole = !entered.has(spec.name) || gridsIn(pasted).length > 0;
    if (isWhole && box.selectionStart === box.selectionEnd) box.select();
  };
  const onFile = async ({ target }: Event): Promise<void> => {
    const [file] = (target as HTMLInputElement).files ?? [];
    if (file && file.size <= MAX_BYTES) return enter(await file.text());
    entered.set(spec.name, { text, grids, isTooLarge: file !== undefined });
    redraw();
  };
  const picker = html`<label>${say("page.document.pick", { grids: grids.length })}
    <select @change=${({ target }: Event) => set((target as HTMLSelectElement).value)}>
      ${grids.map((grid, place) => html`<option value=${grid} .selected=${live(grid === value)}>${say("page.document.grid", { number: place + 1 })}</option>`)}
    </select>
  </label>`;
  return html`<details class="menu">
    <summary>${labelOf(spec.name)}</summary>
    <div class="popup">
      <label class="stacked">${say({ id: `page.document.${spec.name}` })}
        <textarea rows="9" spellcheck="false" .value=${text} @paste=${onPaste} @input=${({ target }: Event) => enter((target as HTMLTextAreaElement).value)}></textarea>
      </label>
      <label class="stacked">${say("page.document.file")} <input type="file" @change=${onFile} /></label>
      ${grids.length > 1 ? picker : nothing}
      ${faultOf(isTooLarge ? { ...field, fault: say("page.document.too-large") } : field)}
    </div>
  </details>`;
}

/** None, if the text is refused. The player then says why. */
function gridsIn(text: string): string[] {
  try {
    return unchoose.readPuzzles(text);
  } catch {
    return [];
  }
}
