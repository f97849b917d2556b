// The options that an author hands over to the reader.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Context, Hands } from "./state.js";

const LISTS: Record<string, [label: string, values: string[]]> = {
  order: ["Order", ["check-first", "place-first"]],
  find: ["Find", ["all", "first"]],
  pruning: ["Pruning", ["none", "early", "lookahead"]],
};

export function tools(context: Context): unknown {
  if (context.tools.length === 0) return nothing;
  const tool = (name: string): unknown =>
    name === "undo" ? undo(context) : name === "squares" ? squares(context) : list(name, context);
  return html`<div class="tools" part="tools">${context.tools.map(tool)}</div>`;
}

/** A drop-down list for an option. `names` gives a value a label other than itself. */
export function select(
  { actions }: Context,
  [name, value]: [string, string | undefined],
  label: string,
  names: [value: string, label: string][],
): TemplateResult {
  const onChange = ({ target }: Event): void =>
    actions.change({ [name]: (target as HTMLSelectElement).value });
  return html`<select aria-label=${label} @change=${onChange}>
    ${names.map(([option, text]) => html`<option value=${option} .selected=${live(option === value)}>${text}</option>`)}
  </select>`;
}

function list(name: string, context: Context): unknown {
  if (!Object.hasOwn(LISTS, name)) return nothing;
  const [label = "", values = []] = LISTS[name] ?? [];
  const names = values.map((value): [string, string] => [value, value.replace("-", " ")]);
  return html`<label>${label} ${select(context, [name, context.settings[name]], label, names)}</label>`;
}

function undo({ settings, actions }: Context): TemplateResult {
  const isOff = settings.undo === "off";
  return html`<label>
    <input type="checkbox" role="switch" .checked=${live(isOff)} @change=${() => actions.change({ undo: isOff ? "on" : "off" })} />
    Forget to un-choose
  </label>`;
}

function squares({ hands, actions, isPractice }: Context): unknown {
  // In practice, a click on a square is a move.
  if (isPractice) return nothing;
  const pen = (option: Hands["pen"], name: string): TemplateResult => {
    const take = (): void => {
      hands.pen = option;
      actions.redraw();
    };
    return html`<button aria-pressed=${(hands.pen ?? "given") === option} @click=${take}>${name}</button>`;
  };
  return html`<span class="pens" role="group" aria-label="What a click on a square does">
    ${pen("given", "Pin a queen")}${pen("blocked", "Forbid a square")}
    <button @click=${() => actions.change({ given: "", blocked: "" })}>Clear</button>
  </span>`;
}

/** Marks a square with the pen in hand, or clears it if it has that mark already. */
export function markSquare({ settings, hands, actions }: Context, square: string): void {
  const marked = (option: string): string => {
    const before = settings[option]?.split(" ").filter(Boolean) ?? [];
    const others = before.filter((it) => it !== square);
    const isNew = option === (hands.pen ?? "given") && !before.includes(square);
    return (isNew ? [...others, square] : others).join(" ");
  };
  actions.change({ given: marked("given"), blocked: marked("blocked") });
}
