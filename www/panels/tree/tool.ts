import { html, nothing, type TemplateResult } from "lit-html";
import type { MessageId } from "../../core/text.js";
import type { Context } from "../context.js";

/** A small button in a panel's title, whose `face` may be too short to be its name. */
export function tool(
  { say, host }: Context,
  name: MessageId,
  face: string,
  act: (() => void) | false,
  isOn?: boolean,
): TemplateResult {
  const onClick = ({ detail }: MouseEvent): void => {
    // If the button kept the focus after a click it would take Space, which means play or pause.
    if (detail > 0) host.focus({ preventScroll: true });
    if (act) act();
  };
  return html`<button
    aria-label=${say(name)}
    title=${say(name)}
    aria-pressed=${isOn ?? nothing}
    aria-disabled=${act ? nothing : true}
    @click=${onClick}
  >${face}</button>`;
}
