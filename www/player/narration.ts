import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { sign } from "../core/engine.js";
import { grouped } from "../core/text.js";
import type { Context, Shown } from "./state.js";

const KIND_NAMES: Record<string, string> = { unchoose: "un-choose", "dead-end": "dead end" };

/** A practice verdict's badge: its name and the kind that lends it a colour. */
const VERDICTS: Record<string, [string, string]> = {
  ask: ["your turn", "explore"],
  right: ["right", "solution"],
  hint: ["hint", "choose"],
};

/** The sign of a kind of step, as the board and the tree draw it. */
export function signOf(kind: string): TemplateResult {
  return html`<svg class="sign" data-ink=${kind} viewBox="-12 -12 24 24" aria-hidden="true"><path d=${sign(kind)}></path></svg>`;
}

export function narration(context: Context): TemplateResult {
  const { frame, error, isPlaying, jump } = context;
  // Steps are not announced during play. The key makes a new node on pause, so that step is.
  const isQuiet = isPlaying || jump !== undefined;
  return html`<div class="narration" part="narration">
    ${error ? html`<p role="alert" part="error">${error}</p>` : nothing}
    <div role="status" aria-live=${isQuiet ? "off" : "polite"}>
      ${frame ? keyed(isQuiet, status({ ...context, frame })) : nothing}
    </div>
  </div>`;
}

function status({ frame, jump, wasStopped, settings }: Shown): TemplateResult {
  if (jump) {
    const bar = html`<progress aria-label="Progress" value=${jump.fraction ?? nothing}></progress>`;
    return html`${badge("searching", "muted")}<p>${grouped(frame.index)} steps so far. ${bar}</p>`;
  }
  const { kind, verdict, sentence, ending, index } = frame;
  const outcome = ending ?? (wasStopped ? `The run was stopped at step ${grouped(index)}.` : "");
  const name =
    kind === "unchoose" && settings.undo === "off" ? "no undo" : (KIND_NAMES[kind ?? ""] ?? kind);
  const label = verdict
    ? badge(...(VERDICTS[verdict] ?? ["not quite", "prune"]))
    : badge(name ?? "start", kind ?? "muted", kind && signOf(kind));
  return html`${label} <p>${sentence} <b>${outcome}</b></p>`;
}

function badge(name: string, ink: string, icon?: unknown): TemplateResult {
  return html`<span class="badge" data-ink=${ink}>${icon}${name}</span>`;
}
