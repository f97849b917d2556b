import { html, type TemplateResult } from "lit-html";

/** `aria-disabled`, because a disabled button would drop the keyboard's focus. */
export function button(
  name: string,
  act: (event: MouseEvent) => void,
  isEnabled: unknown,
  style = "",
): TemplateResult {
  return html`<button part="button" class=${style} aria-disabled=${!isEnabled} @click=${(event: MouseEvent) => isEnabled && act(event)}>${name}</button>`;
}

/** A button that kept the focus after a click would take Space, which means play or pause. */
export function leaveFocusToPlayer(event: MouseEvent): void {
  const player = event.currentTarget as HTMLElement;
  const isButton = event.composedPath().some((it) => (it as Element).localName === "button");
  if (event.detail > 0 && isButton) player.focus({ preventScroll: true });
}
