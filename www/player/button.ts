import { html, type TemplateResult } from "lit-html";

/** `aria-disabled`, because a disabled button would drop the keyboard's focus. */
export function button(
  name: string,
  act: () => void,
  isEnabled: unknown,
  style = "",
): TemplateResult {
  const onClick = (event: MouseEvent): void => {
    leaveFocusToPlayer(event);
    if (isEnabled) act();
  };
  return html`<button part="button" class=${style} aria-disabled=${!isEnabled} @click=${onClick}>${name}</button>`;
}

/** A button that kept the focus after a click would take Space, which means play or pause. */
export function leaveFocusToPlayer({ detail, currentTarget }: MouseEvent): void {
  if (detail > 0)
    (currentTarget as Element).closest<HTMLElement>(".player")?.focus({ preventScroll: true });
}
