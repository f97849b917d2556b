import { html, nothing, type TemplateResult } from "lit-html";
import { plainValues } from "../core/options.js";
import { CONNECT } from "../core/run.js";
import { authorsListing } from "./authors-listing.js";
import type { Shown } from "./context.js";
import { select } from "./fields.js";
import { type Line, listingsFor } from "./listing.js";
import { signOf } from "./sign.js";

type Listings = ReturnType<typeof listingsFor>;

const RULES = ["choices", "fail", "success", "deeper", "maximize", "minimize", "bound"];

const memory = (): { key?: string; run?: object; listings?: Listings; copied?: string } => ({});

function listings(context: Shown): Listings {
  const { settings, display, rules, run, host, own } = context;
  const authors = host.querySelector<HTMLElement>(":scope > [slot=code]");
  const { language, numbering, by } = display;
  const [kept, key] = [own(memory), [language, numbering, by, authors?.outerHTML].join()];
  if (kept.listings && kept.key === key && kept.run === run) return kept.listings;

  // Rules that run elsewhere, as in Your code, are on show there.
  const shown = (rule: unknown): unknown => (rules && CONNECT in rules ? Boolean(rule) : rule);
  const ownRules = rules ? RULES.map((name) => [name, shown(Reflect.get(rules, name))]) : [];
  const made = authors
    ? { solver: authorsListing(authors, settings.undo === "off"), rules: [], languages: [] }
    : listingsFor({ ...Object.fromEntries(ownRules), ...plainValues(settings) }, display);
  Object.assign(kept, { key, run, listings: made });
  return made;
}

export function extras(context: Shown): TemplateResult {
  const { display, actions, say, own } = context;
  const { solver, rules, languages } = listings(context);
  // The rules are JavaScript, so only with that language do they make one program.
  const parts = display.language === "javascript" && rules.length > 0 ? [rules, solver] : [solver];
  const text = parts.map((lines) => lines.map((line) => `${line.text}\n`).join("")).join("\n");
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const body = (currentTarget as Element).closest(".panel")?.querySelector(".body");
    try {
      await navigator.clipboard.writeText(text);
      own(memory).copied = text;
      actions.redraw();
    } catch {
      // Without the clipboard, the next best thing is to have it selected.
      if (body) getSelection()?.selectAllChildren(body);
    }
  };
  return html`${languages.length > 1 ? select(context, "language", languages, display.language) : nothing}
    <button @click=${copy}>${say(own(memory).copied === text ? "copied" : "copy")}</button>`;
}

export function body(context: Shown): TemplateResult {
  const { solver, rules } = listings(context);
  const { frame, say } = context;
  const line = ({ text, tokens, kinds, isStruck }: Line): TemplateResult => {
    const kind = kinds.find((it) => it === frame.kind);
    return html`<div
      class="line ${isStruck ? "struck" : ""}"
      aria-current=${kind ? "step" : nothing}
      data-ink=${kind ?? nothing}
      .style=${`--indent:${text.search(/\S|$/)}`}
    >${kind ? signOf(kind) : nothing}${tokens.map((it) => html`<span class=${it.className}>${it.text}</span>`)}</div>`;
  };
  return html`<div class="scrolls" tabindex="0" role="group" aria-label=${say("code.solver")}>
    ${solver.map(line)}
    ${rules.length > 0 ? html`<div class="rules" role="group" aria-label=${say("code.rules")}>${rules.map(line)}</div>` : nothing}
  </div>`;
}
