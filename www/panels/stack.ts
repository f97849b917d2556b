import { html, nothing, type TemplateResult } from "lit-html";
import { signOf } from "../player/narration.js";
import type { Shown } from "../player/state.js";

export function body({ frame, settings }: Shown): TemplateResult {
  const { stack, kind } = frame;
  const isQueens = settings.problem === "queens";
  const rows = stack.map(({ level, current, left }, place) => {
    const isInnermost = place === stack.length - 1;
    return html`<tr aria-current=${isInnermost ? "step" : nothing} data-ink=${isInnermost ? (kind ?? "muted") : "text"}>
      <th scope="row">${isInnermost && kind ? signOf(kind) : html`<span class="sign"></span>`}${level}</th>
      <td><b>${current}</b></td>
      <td>${left || "–"}</td>
    </tr>`;
  });
  return html`<div class="scrolls" tabindex="0" role="group" aria-label="Calls, outermost first">
    <table>
      <thead>
        <tr>
          <th scope="col">call</th>
          <th scope="col">${isQueens ? "column" : "choice"}</th>
          <th scope="col">still to try</th>
        </tr>
      </thead>
      <tbody>${rows}</tbody>
    </table>
  </div>`;
}
