import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Program } from "../../core/engine.js";
import type { MessageId } from "../../core/text.js";
import type { Kind } from "../../core/types.js";
import type { PanelContext } from "../context.js";
import { signOf } from "../sign.js";
import { highlighted, type Token } from "./highlight.js";

const ROLES: Partial<Record<Kind, MessageId>> = {
  choose: "program.choose",
  explore: "program.explore",
  unchoose: "program.unchoose",
  solution: "program.answer",
};

const memory = (): { source?: string; lines?: Token[][] } => ({});

export function body({ frame, local, say }: PanelContext): TemplateResult {
  const { source, isPython, line: current, roles, notes } = frame.program as Program;
  const kept = local(memory);
  if (kept.source !== source) Object.assign(kept, { source, lines: highlighted(source, isPython) });

  const draw = (tokens: Token[], place: number): unknown => {
    const number = place + 1;
    const kinds = roles.find(({ line }) => line === number)?.kinds ?? [];
    const fault = notes.find(({ line, isFault }) => isFault && line === number)?.title;
    const names = kinds.map((kind) => say(ROLES[kind] ?? "program.line"));
    const ink = number === current ? (frame.kind ?? "muted") : undefined;
    const tag = fault ?? names.join(", ");
    return guard([tokens, ink, tag], () => {
      const indent = tokens[0]?.text.replaceAll("\t", "    ").search(/\S|$/);
      return html`<div class="written ${fault ? "faulty" : ""}" aria-current=${ink ? "step" : nothing} data-ink=${ink ?? nothing}>
        <span class="number">${number}</span>
        <span class="roles">${kinds.slice(0, 2).map(signOf)}</span>
        <div class="line" .style=${`--indent:${indent}`}>${tokens.map((it) => html`<span class=${it.className}>${it.text}</span>`)}</div>
        ${tag ? html`<span class="role" data-ink=${fault ? "prune" : (kinds[0] ?? "")}>${tag}</span>` : nothing}
      </div>`;
    });
  };
  return html`<div class="scrolls" tabindex="0" role="group" aria-label=${say("program.code")}>${kept.lines?.map(draw)}</div>`;
}

/** Before the first step no line is lit, so the one to see is the first with a fault. */
export function drawn({ frame, local, run }: PanelContext, body: HTMLElement): void {
  const seen = local(shownRun);
  const box = body.firstElementChild;
  if (seen.run === run || !box?.clientHeight) return;
  seen.run = run;
  const line = box.querySelector<HTMLElement>(".faulty");
  if (frame.index === 0) box.scrollTop = line ? line.offsetTop - box.clientHeight / 2 : 0;
}

const shownRun = (): { run?: object } => ({});
