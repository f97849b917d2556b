import { html, nothing, type TemplateResult } from "lit-html";
import type { Program, Row, Tile, Variable } from "../../core/engine.js";
import type { PanelContext } from "../context.js";

/** What people put in a cell that is empty. It is drawn faintly, so that the others stand out. */
const BLANK = /^(\.|0|-|_| |-1|''|""|[Ff]alse|None|null|undefined)$/;

export const title = ({ say }: PanelContext): string => say("program.variables");

export function body(context: PanelContext): TemplateResult {
  const { frame, say } = context;
  const { variables } = frame.program as Program;
  return html`<div class="scrolls variables" tabindex="0" role="group" aria-label=${title(context)} data-ink=${frame.kind ?? "text"}>
    ${variables.length === 0 ? html`<small>${say("program.no-variables")}</small>` : variables.map((it) => variable(it, context))}
  </div>`;
}

function variable(shown: Variable, { say }: PanelContext): TemplateResult {
  const { names, isChanged, text, rows, isGrid, isNested, more } = shown;
  const [name = "", ...others] = names;
  const also = (names: string[]): unknown =>
    names[0]
      ? html` <i class="also">${say("program.also-called", { names: { and: names } })}</i>`
      : nothing;
  const none = (words: string): TemplateResult => html`<span class="none">${words}</span>`;
  const row = ({ tiles, also: other }: Row): TemplateResult =>
    html`<div class="tiles">${tiles.length > 0 ? tiles.map(tile) : none([...text].join(" "))}${also([other])}</div>`;
  const kind = rows.length === 0 ? "single" : isGrid ? "grid" : isNested ? "nested" : "flat";
  const widest = Math.max(1, ...rows.flatMap(({ tiles }) => tiles.map((it) => it.text.length)));
  const sizes = `--columns:${rows[0]?.tiles.length};--rows:${rows.length};--letters:${widest}`;
  const rest = more > 0 ? none(say("program.more", { count: more })) : nothing;
  return html`<div class="variable ${kind} ${isChanged ? "changed" : ""}" role="group" aria-label=${name}>
    <span class="names"><code>${name}</code>${also(others)}</span>
    ${
      kind === "single"
        ? html`<span class="tile ${isChanged ? "changed" : ""}">${text}</span>`
        : html`<div class="rows" .style=${sizes}>${rows.map(row)}${rest}</div>`
    }
  </div>`;
}

function tile({ key, text, isChanged, isChosen, isGone }: Tile): TemplateResult {
  const state = isGone ? "gone" : isChanged ? "changed" : isChosen ? "chosen" : "";
  const look = BLANK.test(text) ? "blank" : text === "#" ? "wall" : "";
  return html`<span class="tile ${state} ${look}" aria-hidden=${isGone || nothing}>${
    key ? html`<span class="key">${key}</span>` : nothing
  }${text}</span> `;
}

/** Brings what has just changed into view, without moving the page. */
export function drawn(_: PanelContext, body: HTMLElement): void {
  const box = body.firstElementChild;
  const changed = box?.querySelector(
    ".tile.changed, .tile.gone, .changed > .rows > :last-of-type > .none",
  );
  if (!box || !changed) return;
  const [outer, inner] = [box.getBoundingClientRect(), changed.getBoundingClientRect()];
  box.scrollTop +=
    Math.max(0, inner.bottom + 8 - outer.bottom) + Math.min(0, inner.top - 24 - outer.top);
}
