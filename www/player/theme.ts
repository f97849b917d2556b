// Follows the host page's colours, with no polling: a hidden swatch for each colour has a tiny
// transition, so the browser says when any of them changes.

import { html, type TemplateResult } from "lit-html";
import { INKS, type Palette, palette } from "../core/palette.js";

const NAMES = Object.keys(INKS);

export function themeStyles(): string {
  const variables = (isDark: boolean): string =>
    Object.entries(palette(isDark))
      .map(([ink, colour]) => `--${ink}:var(--unchoose-${ink},${colour});`)
      .join("");
  const inks = NAMES.map((ink) => `[data-ink=${ink}]{--ink:var(--${ink})}`).join("");
  return `.player{${variables(false)}color-scheme:light}.player.dark{${variables(true)}color-scheme:dark}${inks}`;
}

export const swatches: TemplateResult = html`<div class="swatches">${NAMES.map((ink) => html`<i data-ink=${ink}></i>`)}</div>`;

export function readPalette(root: ShadowRoot): Palette {
  const colours = [...root.querySelectorAll(".swatches i")].map(
    (swatch) => getComputedStyle(swatch).color,
  );
  return Object.fromEntries(
    NAMES.map((ink, place) => [ink, colours[place] || INKS[ink as keyof typeof INKS][0]]),
  );
}

/** Many dark pages declare no `color-scheme`, so light text counts too. */
export function isOnDarkPage(host: HTMLElement): boolean {
  const { color, colorScheme } = getComputedStyle(host);
  const allowsDark = /\bdark\b/.test(colorScheme);
  const wantsDark =
    !/\blight\b/.test(colorScheme) || matchMedia("(prefers-color-scheme: dark)").matches;
  return (allowsDark && wantsDark) || isLight(color);
}

const lightness = new Map<string, boolean>();

/** A canvas does the parsing, so any way of writing a colour works. */
function isLight(colour: string): boolean {
  let answer = lightness.get(colour);
  if (answer === undefined) {
    const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (!context) return false;
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
    answer = 0.3 * red + 0.59 * green + 0.11 * blue > 140;
    lightness.set(colour, answer);
  }
  return answer;
}
