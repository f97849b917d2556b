import { html, nothing, type TemplateResult } from "lit-html";
import { CONNECT } from "../core/source.js";
import { signOf } from "../player/narration.js";
import type { Shown } from "../player/state.js";
import { select } from "../player/tools.js";
import { generalListing, isLineOf, MARK, plain, queensListing, rulesListing } from "./listing.js";

const LANGUAGES: [string, string][] = [
  ["javascript", "JavaScript"],
  ["python", "Python"],
  ["java", "Java"],
  ["rust", "Rust"],
];

/** The solver, and beside it the rules if they are separate. */
function listings({ settings, display, rules }: Shown): [solver: string[], rules: string[]] {
  if (settings.problem === "queens")
    return [queensListing(display?.language ?? "javascript", settings), []];
  if (!rules) return [generalListing(settings), rulesListing(settings)];
  // Rules that run elsewhere, as in the playground, are on show there.
  const names = CONNECT in rules ? [] : (["choices", "fail", "success"] as const);
  const source = (name: "choices" | "fail" | "success"): string => {
    const text = String(rules[name]).replace(/\t/g, "  ").replace(/\r/g, "");
    return text.startsWith(`${name}(`) ? `function ${text}` : `const ${name} = ${text};`;
  };
  return [generalListing(settings), names.flatMap((name) => [...source(name).split("\n"), ""])];
}

export function extras(context: Shown): TemplateResult {
  const { settings, display, hands, actions } = context;
  const [solver, rules] = listings(context);
  const text = `${[...rules, ...(rules.length > 0 ? [""] : []), ...solver].map(plain).join("\n")}\n`;
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const body = (currentTarget as Element).closest(".panel")?.querySelector(".body");
    try {
      await navigator.clipboard.writeText(text);
      hands.copied = text;
      actions.redraw();
    } catch {
      // Without the clipboard, the next best thing is to have it selected.
      if (body) getSelection()?.selectAllChildren(body);
    }
  };
  const language = select(context, ["language", display?.language], "Language", LANGUAGES);
  return html`${settings.problem === "queens" ? language : nothing}
    <button @click=${copy}>${hands.copied === text ? "Copied" : "Copy"}</button>`;
}

export function body(context: Shown): TemplateResult {
  const [solver, rules] = listings(context);
  const { kind } = context.frame;
  const line = (text: string, isSolver: boolean): TemplateResult => {
    const isCurrent = isSolver && isLineOf(kind, text);
    const isStruck = context.settings.undo === "off" && isLineOf("unchoose", text);
    const indent = plain(text).search(/\S|$/);
    return html`<div
      class=${isStruck ? "struck" : nothing}
      aria-current=${isCurrent ? "step" : nothing}
      data-ink=${isCurrent ? (kind ?? nothing) : nothing}
      .style=${`--indent:${indent}`}
    >${isCurrent && kind ? signOf(kind) : nothing}${tokens(text)}</div>`;
  };
  const box = (name: string, lines: string[]): unknown =>
    lines.length === 0
      ? nothing
      : html`<div class="scrolls" tabindex="0" role="group" aria-label=${name}>${lines.map((text) => line(text, lines === solver))}</div>`;
  return html`${box("Solver", solver)}${box("Rules", rules)}`;
}

function tokens(line: string): unknown[] {
  const parts = line.split(MARK);
  return parts.map((part, place) =>
    place % 2 === 1
      ? nothing
      : html`<span class="token-${parts[place - 1]?.charCodeAt(0) ?? 1}">${part}</span>`,
  );
}
