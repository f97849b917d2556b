import { html, type TemplateResult } from "lit-html";

/** A main button. It uses `aria-disabled`, as a disabled button would drop the keyboard's focus. */
export function button(
  name: string,
  onClick: (event: MouseEvent) => void,
  isEnabled: unknown,
  className = "",
): TemplateResult {
  return html`<button part="button" class=${className} aria-disabled=${!isEnabled} @click=${(event: MouseEvent) => isEnabled && onClick(event)}>${name}</button>`;
}

/** A button that kept the focus after a click would take Space, which means play or pause. */
export function leaveFocusToPlayer(event: MouseEvent): void {
  const player = event.currentTarget as HTMLElement;
  const isButton = event.composedPath().some((node) => (node as Element).localName === "button");
  if (event.detail > 0 && isButton) player.focus({ preventScroll: true });
}
