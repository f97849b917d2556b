import { render } from "lit-html";
import type { Scene, View } from "../core/engine.js";
import { palette } from "../core/palette.js";
import { nextTask, runWhenFree } from "../core/slices.js";
import { styles as panelStyles } from "../generated/panels.js";
import type { Context } from "../panels/context.js";
import { layout } from "./layout.js";
import { Painter, type SceneCanvas } from "./painter.js";
import { afterDrawing } from "./panels.js";
import playerStyles from "./player.css";
import { type Colours, readColours, themeStyles } from "./theme.js";
import variantStyles from "./variants.css";

/** When play takes this many steps a frame, nobody can read the text, and laying it out is slow. */
const UNREADABLE_STEPS = 40;
/** The text is then drawn only in one frame out of this many. */
const FRAMES_PER_TEXT = 8;

/** A sheet can be adopted only in the document that made it. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** What the screen tells its player. */
export interface ScreenListener {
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
  readonly #listener: ScreenListener;
  readonly #painter = new Painter();
  /** The theme that the colours were read for, until the page changes them. */
  #readTheme: string | undefined;
  #isWatching = false;
  #shownIndex = 0;
  #framesWithoutText = 0;

  constructor(root: ShadowRoot, listener: ScreenListener) {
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
      runWhenFree(() => this.#listener.redraw());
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
      this.#painter.reset(this.#canvases());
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
    // A swatch of theme.ts has changed colour.
    this.#root.addEventListener(
      "transitionend",
      ({ target }) => (target as Element).localName === "i" && redraw(),
      { signal },
    );
    // Outside the shadow root, a field's `input` event would look like one of the player's own.
    this.#root.addEventListener("input", (event) => event.stopPropagation(), { signal });
  }

  draw(context: Context, lang: string, hasNoWasm: boolean): void {
    if (!this.#isWatching) return;
    const { index = 0, isPreview, program, picture, tree } = context.frame ?? {};
    const steps = index - this.#shownIndex;
    this.#shownIndex = index;
    const isUnreadable = isPreview && context.isPlaying && !program && steps >= UNREADABLE_STEPS;
    this.#framesWithoutText = isUnreadable ? (this.#framesWithoutText + 1) % FRAMES_PER_TEXT : 0;
    if (this.#framesWithoutText > 0) {
      this.#paintOnly({ board: picture?.scene, tree: tree?.scene });
      return;
    }
    render(layout(context, lang, hasNoWasm), this.#root);
    this.#followColours(context.display.theme);

    const isAnimated = steps === 1 && !isPreview && !matchMedia("(prefers-reduced-motion)").matches;
    const view = afterDrawing(this.#root, { ...context, palette: this.colours.page });
    const paint = (): void => {
      if (!this.#painter.paintAll(this.#canvases(), this.colours, isAnimated))
        nextTask().then(paint);
    };
    // Previews come at every frame, and layout and painting in one task would hold up the page.
    if (isPreview) nextTask().then(paint);
    else paint();
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    this.view = view;
    if (context.frame) this.#listener.refresh();
  }

  /** Paints these panels' scenes, and leaves all the text as it is. */
  #paintOnly(scenes: Record<string, Scene | undefined>): void {
    const canvases = Object.entries(scenes).flatMap(([name, scene]) => {
      const canvas = this.#root.querySelector<SceneCanvas>(`[data-panel=${name}] > .body > canvas`);
      return canvas && scene ? Object.assign(canvas, { scene }) : [];
    });
    this.#painter.paintAll(canvases, this.colours, false);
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
      sheet.replaceSync(themeStyles() + playerStyles + panelStyles + variantStyles);
      sheets.set(document, sheet);
    }
    const others = this.#root.adoptedStyleSheets.filter((it) => it !== sheet);
    this.#root.adoptedStyleSheets = [sheet, ...others];
  }

  #canvases(): Iterable<SceneCanvas> {
    return this.#root.querySelectorAll("canvas");
  }
}
