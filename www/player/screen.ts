import { render } from "lit-html";
import type { View } from "../core/engine.js";
import { palette } from "../core/palette.js";
import { nextTask, soon } from "../core/slices.js";
import { styles as panelStyles } from "../generated/panels.js";
import commonStyles from "../panels/common.css";
import type { Context } from "../panels/context.js";
import programStyles from "../panels/program.css";
import comparisonStyles from "./comparison.css";
import controlStyles from "./controls.css";
import fullScreenStyles from "./full-screen.css";
import layoutStyles from "./layout.css";
import { layout } from "./layout.js";
import narrationStyles from "./narration.css";
import { Painter, type SceneCanvas } from "./painter.js";
import { settlePanels } from "./panels.js";
import practiceStyles from "./practice.css";
import { type Colours, readColours, themeStyles } from "./theme.js";
import toolStyles from "./tools.css";

const STYLES = [
  layoutStyles,
  narrationStyles,
  toolStyles,
  controlStyles,
  practiceStyles,
  commonStyles,
  panelStyles,
  programStyles,
  comparisonStyles,
  fullScreenStyles,
];

/** A sheet can be adopted only in the document that made it. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** What the screen tells its player. */
export interface Listener {
  redraw(): void;
  /** The panels want other parts in the frame. */
  refresh(): void;
  setInSight(isInSight: boolean): void;
}

/** A player's shadow root, and everything that it watches while it is on a page. */
export class Screen {
  colours: Colours = { isDark: false, page: palette(false), picture: palette(false) };
  /** What the panels want of the next frame. */
  view: View = {};
  readonly #root: ShadowRoot;
  readonly #listener: Listener;
  readonly #painter = new Painter();
  readonly #owned = new Map<() => unknown, unknown>();
  /** The theme that the colours were read for, until the page changes them. */
  #readTheme: string | undefined;
  #isWatching = false;
  #shownIndex = 0;

  constructor(root: ShadowRoot, listener: Listener) {
    this.#root = root;
    this.#listener = listener;
  }

  /** Watches the page until the signal says that the player has left it. */
  connect(signal: AbortSignal): void {
    const { host } = this.#root;
    const window = host.ownerDocument.defaultView ?? globalThis;
    this.#adoptStyles(window as typeof globalThis);
    this.#isWatching = true;
    const redraw = (): void => {
      this.#readTheme = undefined;
      soon(() => this.#listener.redraw());
    };
    const size = new window.ResizeObserver(redraw);
    const sight = new window.IntersectionObserver((entries) =>
      this.#listener.setInSight(entries.at(-1)?.isIntersecting ?? true),
    );
    // An author's listing may come, or change, after the element.
    const content = new window.MutationObserver(redraw);
    size.observe(host);
    sight.observe(host);
    content.observe(host, { childList: true, characterData: true, subtree: true });
    signal.addEventListener("abort", () => {
      for (const observer of [size, sight, content]) observer.disconnect();
      this.#isWatching = false;
      this.#readTheme = undefined;
      this.#painter.rest(this.#canvases());
    });

    const watchPixelRatio = (): void => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", () => [watchPixelRatio(), redraw()], { once: true, signal });
    };
    watchPixelRatio();
    // A slide deck answers a resize with a new transform, which no observer reports.
    window.addEventListener("resize", () => requestAnimationFrame(redraw), { signal });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw, { signal });
    host.addEventListener("fullscreenchange", redraw, { signal });
    this.#root.addEventListener(
      "transitionend",
      ({ target }) => (target as Element).localName === "i" && redraw(),
      { signal },
    );
    // The inner fields' own events would pass for the player's.
    this.#root.addEventListener("input", (event) => event.stopPropagation(), { signal });
  }

  readonly own = <Value>(make: () => Value): Value => {
    if (!this.#owned.has(make)) this.#owned.set(make, make());
    return this.#owned.get(make) as Value;
  };

  draw(context: Context, lang: string, isUnavailable: boolean): void {
    if (!this.#isWatching) return;
    const playing = context.isPlaying ? context.frame : undefined;
    if (this.#painter.keepsPace(this.#root, playing, this.colours)) return;
    render(layout(context, lang, isUnavailable), this.#root);
    this.#followColours(context.display.theme);

    const { index = 0, isPreview } = context.frame ?? {};
    const isAnimated =
      index === this.#shownIndex + 1 &&
      !isPreview &&
      !matchMedia("(prefers-reduced-motion)").matches;
    this.#shownIndex = index;
    const view = settlePanels(this.#root, { ...context, palette: this.colours.page });
    const paint = (): void => {
      if (!this.#painter.paintAll(this.#canvases(), this.colours, isAnimated))
        nextTask().then(paint);
    };
    // Layout and painting are each a good part of a frame's work.
    if (isPreview) nextTask().then(paint);
    else paint();
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    this.view = view;
    if (context.frame) this.#listener.refresh();
  }

  #followColours(theme: string): void {
    if (theme === this.#readTheme) return;
    this.#readTheme = theme;
    this.colours = readColours(this.#root, theme);
    const style = this.#root.querySelector<HTMLElement>(".player")?.style;
    for (const [ink, colour] of Object.entries(this.colours.page))
      style?.setProperty(`--${ink}`, colour);
    style?.setProperty("color-scheme", this.colours.isDark ? "dark" : "light");
  }

  /** An adopted sheet passes a strict content security policy; a <style> element does not. */
  #adoptStyles({ document, CSSStyleSheet }: typeof globalThis): void {
    let sheet = sheets.get(document);
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(themeStyles() + STYLES.join(""));
      sheets.set(document, sheet);
    }
    const others = this.#root.adoptedStyleSheets.filter((it) => it !== sheet);
    this.#root.adoptedStyleSheets = [sheet, ...others];
  }

  #canvases(): Iterable<SceneCanvas> {
    return this.#root.querySelectorAll("canvas");
  }
}
