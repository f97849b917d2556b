import { render } from "lit-html";
import type { View } from "../core/engine.js";
import { type Palette, palette } from "../core/palette.js";
import { nextTask } from "../core/slices.js";
import panelStyles from "../panels/panels.css";
import { isLoaded, settlePanels } from "../panels/registry.js";
import controlStyles from "./controls.css";
import layoutStyles from "./layout.css";
import { layout } from "./layout.js";
import mediumStyles from "./medium.css";
import { Painter, type SceneCanvas } from "./painter.js";
import type { Actions, Context, Hands, State } from "./state.js";
import { isOnDarkPage, readPalette, themeStyles } from "./theme.js";

let sheet: CSSStyleSheet | undefined;

/** A player's shadow root, and everything that it watches while it is on a page. */
export class Screen {
  palette: Palette = palette(false);
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #actions: Actions;
  readonly #hands: Hands = { square: [0, 0], span: 0 };
  readonly #painter = new Painter();
  #connection: AbortController | undefined;
  #shownIndex = 0;
  #askedTreeSize = "";

  constructor(host: HTMLElement, actions: Actions) {
    this.#host = host;
    this.#actions = actions;
    this.#root = host.attachShadow({ mode: "open" });
    // An adopted sheet passes a strict content security policy; a <style> element does not.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(themeStyles() + layoutStyles + mediumStyles + controlStyles + panelStyles);
    }
    this.#root.adoptedStyleSheets = [sheet];
  }

  connect(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const redraw = (): void => this.#actions.redraw();
    const size = new ResizeObserver(redraw);
    const sight = new IntersectionObserver((entries) =>
      this.#actions.setInSight(entries.at(-1)?.isIntersecting ?? true),
    );
    for (const observer of [size, sight]) {
      observer.observe(this.#host);
      signal.addEventListener("abort", () => observer.disconnect());
    }
    const watchPixelRatio = (): void => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", () => [watchPixelRatio(), redraw()], { once: true, signal });
    };
    watchPixelRatio();
    // A slide deck answers a resize with a new transform, which no observer reports.
    addEventListener("resize", () => requestAnimationFrame(redraw), { signal });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw, { signal });
    this.#root.addEventListener(
      "transitionend",
      ({ target }) => (target as Element).localName === "i" && redraw(),
      { signal },
    );
    // The inner fields' own events would pass for the player's.
    this.#root.addEventListener("input", (event) => event.stopPropagation(), { signal });
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#painter.rest(this.#canvases());
  }

  /** The size that the next frame's tree should have. */
  treeSize(): Pick<View, "treeWidth" | "treeHeight"> {
    const size = this.#measureTree();
    this.#askedTreeSize = size.join();
    return { treeWidth: size[0], treeHeight: size[1] };
  }

  render(state: State): void {
    if (!this.#connection) return;
    const context: Context = { ...state, actions: this.#actions, hands: this.#hands };
    const isDark = state.theme === "dark" || (state.theme !== "light" && isOnDarkPage(this.#host));
    render(layout(context, isDark), this.#root);

    const index = state.frame?.index ?? 0;
    const isAnimated =
      index === this.#shownIndex + 1 &&
      !state.frame?.isGlimpse &&
      !matchMedia("(prefers-reduced-motion)").matches;
    this.#shownIndex = index;
    this.palette = readPalette(this.#root);
    settlePanels(this.#root);
    const paint = (): void => {
      if (!this.#painter.paintAll(this.#canvases(), this.palette, isAnimated))
        nextTask().then(paint);
    };
    // Layout and painting are each a good part of a frame's work.
    if (state.frame?.isGlimpse) nextTask().then(paint);
    else paint();
    if (state.frame && this.#measureTree().join() !== this.#askedTreeSize) {
      this.treeSize();
      this.#actions.refresh();
    }
  }

  #canvases(): Iterable<SceneCanvas> {
    return this.#root.querySelectorAll("canvas");
  }

  #measureTree(): [number, number] {
    const box = isLoaded("tree") ? this.#root.querySelector(".tree .body") : null;
    return [box?.clientWidth ?? 0, box?.clientHeight ?? 0];
  }
}
