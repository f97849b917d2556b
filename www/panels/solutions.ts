import { html, nothing, type TemplateResult } from "lit-html";
import type { View } from "../core/engine.js";
import { grouped } from "../core/text.js";
import type { Shown } from "./context.js";

export function request(): View {
  return { solutions: { first: 0 } };
}

export function extras({ frame: { solutions = [], stats } }: Shown): unknown {
  return stats.solutions > solutions.length
    ? html`<small>first ${solutions.length} of ${grouped(stats.solutions)}</small>`
    : nothing;
}

export function body({ frame, actions, settings, isPractice }: Shown): TemplateResult {
  if (!frame.solutions?.length)
    return html`<small>${frame.ending ? "There are none." : "None yet."}</small>`;
  const search = Object.values(settings).join();
  return html`<div class="scrolls">
    ${frame.solutions.map(
      ({ index, scene, text }, place) => html`<button
        aria-label="Solution ${place + 1}, at step ${grouped(index)}${text && `: ${text}`}"
        title="Step ${grouped(index)}"
        aria-current=${index === frame.index ? "step" : nothing}
        aria-disabled=${isPractice}
        @click=${() => isPractice || actions.move({ index })}
      >${scene ? html`<canvas class="picture" .isBoard=${true} .scene=${scene} .sceneKey=${search + index}></canvas>` : text || "nothing"}</button>`,
    )}
  </div>`;
}
