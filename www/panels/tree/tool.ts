import { html, nothing, type TemplateResult } from "lit-html";
import type { MessageId } from "../../core/text.js";
import type { Context } from "../context.js";

/** A small button in a panel's title, whose `face` may be too short to be its name. */
export function tool(
  { say }: Context,
  name: MessageId,
  face: string,
  act: (() => void) | false,
  isOn?: boolean,
): TemplateResult {
  return html`<button
    aria-label=${say(name)}
    title=${say(name)}
    aria-pressed=${isOn ?? nothing}
    aria-disabled=${act ? nothing : true}
    @click=${act || nothing}
  >${face}</button>`;
}
