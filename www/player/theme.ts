// Follows the host page's colours, with no polling: a hidden swatch for each colour has a tiny
// transition, so the browser says when any of them changes.

import { html, type TemplateResult } from "lit-html";
import { INKS, type Palette, palette } from "../core/palette.js";

const NAMES = Object.keys(INKS);
/** What a swatch shows where the author has set nothing. */
const UNSET = "rgba(1, 2, 3, 0)";

/** Each ink is chosen for what it lies on. */
export interface Colours {
  isDark: boolean;
  /** For all that lies on the paper. */
  page: Palette;
  /** For pictures of squares or tiles, which an author may have made lighter or darker than that. */
  picture: Palette;
}

export function themeStyles(): string {
  const rules = NAMES.map(
    (ink) =>
      `[data-ink=${ink}]{--ink:var(--${ink})}` +
      `.swatches [data-ink=${ink}]{background-color:var(--unchoose-${ink},${UNSET})}`,
  );
  return rules.join("");
}

export const swatches: TemplateResult = html`<i class="page-colours"></i><div class="swatches">${NAMES.map((ink) => html`<i data-ink=${ink}></i>`)}</div>`;

/** `theme` is the attribute. */
export function readColours(root: ShadowRoot, theme: string): Colours {
  const wantsDark = theme === "dark" || (theme !== "light" && isOnDarkPage(root.host));
  const shelf = root.querySelector<HTMLElement>(".swatches");
  // This is what `light-dark()` in an author's colour goes by.
  shelf?.style.setProperty("color-scheme", wantsDark ? "dark" : "light");
  const own: Palette = {};
  for (const swatch of shelf?.querySelectorAll("i") ?? []) {
    const colour = getComputedStyle(swatch).backgroundColor;
    if (colour && colour !== UNSET) own[swatch.dataset.ink ?? ""] = inSrgb(colour);
  }
  // A transparent paper is the host page's, and things that hide what is behind them need another.
  const solid = (colour?: string): string | undefined =>
    colour?.length === 7 ? colour : undefined;
  const paper = solid(own.paper);
  const isDark = paper ? !isLight(paper) : wantsDark;
  const usual = palette(isDark);
  const page = { ...usual, ...own } as Palette;
  Object.assign(page, { paper: paper ?? usual.paper, background: own.paper ?? usual.paper });
  page["on-choose"] = INKS.paper[isLight(page.choose ?? "") ? 1 : 0];

  const square = solid(own["light-square"]) ?? solid(own["dark-square"]);
  if (!square || isLight(square) !== isDark) return { isDark, page, picture: page };
  const picture = { ...palette(!isDark), ...own, paper: square, background: square };
  return { isDark, page, picture };
}

/** Many dark pages declare no `color-scheme`, so light text counts too. */
function isOnDarkPage(host: Element): boolean {
  const { color, colorScheme } = getComputedStyle(host);
  const allowsDark = /\bdark\b/.test(colorScheme);
  const wantsDark =
    !/\blight\b/.test(colorScheme) || matchMedia("(prefers-color-scheme: dark)").matches;
  return (allowsDark && wantsDark) || isLight(inSrgb(color));
}

/** Whether dark ink has more contrast on `#rrggbb` than light ink has. */
function isLight(hex: string): boolean {
  const linear = (place: number): number =>
    (Number.parseInt(hex.slice(place, place + 2), 16) / 255) ** 2.2;
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5) > 0.2;
}

const converted = new Map<string, string>();

/** `#rrggbb`, with `aa` unless it is opaque. A canvas does the parsing, so any notation works. */
function inSrgb(colour: string): string {
  let hex = converted.get(colour);
  if (hex === undefined) {
    const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (!context) return "#000000";
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const bytes = [...context.getImageData(0, 0, 1, 1).data];
    hex = `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`.replace(
      /(.{7})ff$/,
      "$1",
    );
    converted.set(colour, hex);
  }
  return hex;
}
