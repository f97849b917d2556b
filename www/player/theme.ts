// Follows the host page's colours, with no polling: a hidden swatch for each colour has a tiny
// transition, so the browser says when any of them changes.

import { html, type TemplateResult } from "lit-html";
import { INKS, type Palette, palette } from "../core/palette.js";
import { inSrgb, isLight, legible } from "./colour.js";

const NAMES = Object.keys(INKS);
/** The inks that lie on something, and not those that others lie on. */
const ON_TOP = NAMES.filter((name) => !/paper|square|line/.test(name));
/** Contrasts. On squares the colours of steps get the lower, as more would turn them all black. */
const [READABLE, VISIBLE] = [4.6, 2];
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
  // A transparent paper is the host page's. Things that hide what is behind them take its colour.
  const paper = solid(own.paper) ?? (own.paper && colourBehind(root.host, wantsDark));
  const isDark = paper ? !isLight(paper) : wantsDark;
  const usual = palette(isDark);
  const page = { ...inkedFor(usual, paper ? [paper] : []), ...own } as Palette;
  Object.assign(page, { paper: paper || usual.paper, background: own.paper ?? usual.paper });
  page["on-choose"] = INKS.paper[isLight(page.choose ?? "") ? 1 : 0];

  const squares = [own["light-square"], own["dark-square"]].flatMap((it) => solid(it) ?? []);
  const [square] = squares;
  if (!square) return { isDark, page, picture: page };
  const isLikePage = squares.some((it) => isLight(it) !== isDark);
  // The numbers of rows and columns, which are muted, lie beside the squares.
  const beside: Palette = isLikePage
    ? page
    : { ...palette(!isDark), paper: square, background: square };
  const inks = inkedFor(palette(isDark === isLikePage), squares, VISIBLE);
  const { paper: _, ...onBoard } = own;
  const around = ["paper", "background", "muted"].map((name) => [name, beside[name]]);
  return { isDark, page, picture: { ...inks, ...Object.fromEntries(around), ...onBoard } };
}

function solid(colour: string | undefined): string | undefined {
  return colour?.length === 7 ? colour : undefined;
}

/** Our inks, moved as far as an author's grounds need. */
function inkedFor(base: Palette, grounds: string[], forSteps = READABLE): Palette {
  const inks = ON_TOP.map((name) => [
    name,
    legible(base[name] ?? "", grounds, name === "text" ? READABLE : forSteps),
  ]);
  return { ...base, ...Object.fromEntries(inks) };
}

/** The nearest solid background, unless the page's text shows that a picture lies over it. */
function colourBehind(element: Element | null, isDark: boolean): string | undefined {
  if (!element) return undefined;
  const colour = solid(inSrgb(getComputedStyle(element).backgroundColor));
  if (colour) return isLight(colour) === isDark ? undefined : colour;
  const parent = element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return colourBehind(parent, isDark);
}

/** Many dark pages declare no `color-scheme`, so light text counts too. */
function isOnDarkPage(host: Element): boolean {
  const { color, colorScheme } = getComputedStyle(host);
  const allowsDark = /\bdark\b/.test(colorScheme);
  const wantsDark =
    !/\blight\b/.test(colorScheme) || matchMedia("(prefers-color-scheme: dark)").matches;
  return (allowsDark && wantsDark) || isLight(inSrgb(color));
}
