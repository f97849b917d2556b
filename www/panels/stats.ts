import { html, type TemplateResult } from "lit-html";
import { grouped } from "../core/text.js";
import type { Kind, Stats } from "../core/types.js";
import { signOf } from "../player/narration.js";
import type { Shown } from "../player/state.js";

type Counter = [key: keyof Stats, name: string, meaning: string, kind?: Kind];

const SKIPPED: Counter = ["unchosen", "No undo", "Times the struck line was passed.", "unchoose"];

const COUNTERS: Counter[] = [
  ["tried", "Tried", "Candidates looked at, good or bad."],
  ["chosen", "Chosen", "Choices added to the path.", "choose"],
  ["pruned", "Pruned", "Choices that failed, so nothing below them was searched.", "prune"],
  ["unchosen", "Un-chosen", "Choices taken back off the path.", "unchoose"],
  ["deadEnds", "Dead ends", "Calls in which every choice failed.", "dead-end"],
  ["solutions", "Solutions", "Complete answers found.", "solution"],
];

function counters({ settings }: Shown): Counter[] {
  return COUNTERS.map((counter) =>
    counter[0] === "unchosen" && settings.undo === "off" ? SKIPPED : counter,
  );
}

export function extras(context: Shown): TemplateResult {
  return html`<details class="menu">
    <summary>Explain</summary>
    <dl class="popup">${counters(context).map(([, name, meaning]) => html`<dt>${name}</dt><dd>${meaning}</dd>`)}</dl>
  </details>`;
}

export function body(context: Shown): TemplateResult {
  const { stats } = context.frame;
  const counter = ([key, name, meaning, kind]: Counter): TemplateResult =>
    html`<div title=${meaning}>
      <dt>${kind && signOf(kind)}${name}</dt>
      <dd>${grouped(stats[key])}</dd>
    </div>`;
  return html`<dl class=${stats.tried >= 1e8 ? "long" : ""}>${counters(context).map(counter)}</dl>`;
}
