import { type Frame, paint, type Scene } from "../core/engine.js";
import type { Palette } from "../core/palette.js";
import type { Colours } from "./theme.js";

/** iOS gives a blank canvas above this. */
const MAX_PIXELS = 16_777_216;
const MOTION_MS = 160;
/** A jump can bring a page of thumbnails, which would be too many for one task. */
const MAX_AT_ONCE = 5;

/** At this many steps a frame, no text on the screen can be followed from one frame to the next. */
const BLUR_STEPS = 40;
/** It then sits out this many frames at a time. */
const SKIPPED_FRAMES = 7;

/** A template sets these: what to paint, and whether its squares should have whole pixels. */
export type SceneCanvas = HTMLCanvasElement & {
  scene?: Scene;
  isBoard?: boolean;
};

/** A canvas with the size that it should have, in device pixels, and how many make a CSS pixel. */
interface Fit {
  canvas: SceneCanvas;
  width: number;
  height: number;
  ratio: number;
}

/** Keeps a player's canvases painted, sharp at any size and pixel ratio. */
export class Painter {
  readonly #painted = new WeakMap<SceneCanvas, { what: unknown; how: string }>();
  /** The colours that each thumbnail was painted in. They are read anew after any resizing. */
  readonly #settled = new WeakMap<SceneCanvas, [Scene | undefined, Colours]>();
  #motion = 0;
  #rush: { index: number; skipped: number } | undefined;

  /**
   * In very fast play, laying out text would be most of a frame's work. This paints only the board
   * and the tree, and is true, unless all is due to be drawn. `frame` is given only during play.
   */
  keepsPace(root: ParentNode, frame: Frame | undefined, colours: Colours): boolean {
    const { index = Infinity, skipped = 0 } = this.#rush ?? {};
    const isBlur = frame?.isPreview && !frame.program && frame.index - index >= BLUR_STEPS;
    const skipsText = isBlur && skipped < SKIPPED_FRAMES;
    this.#rush = frame?.isPreview
      ? { index: frame.index, skipped: skipsText ? skipped + 1 : 0 }
      : undefined;
    if (!skipsText) return false;
    const scenes = { board: frame.picture?.scene, tree: frame.tree?.scene };
    const canvases = Object.entries(scenes).flatMap(([name, scene]) => {
      const canvas = root.querySelector<SceneCanvas>(`[data-panel=${name}] > .body > canvas`);
      return canvas && scene ? Object.assign(canvas, { scene }) : [];
    });
    this.paintAll(canvases, colours, false);
    return true;
  }

  /** False if some are left for another call. */
  paintAll(canvases: Iterable<SceneCanvas>, colours: Colours, isAnimated: boolean): boolean {
    // Three passes, because resizing one canvas would force a layout for the next.
    const fits = [...canvases]
      .filter((canvas) => canvas.scene && !this.#isSettled(canvas, colours))
      .map(fit)
      .filter(({ width, height }) => width * height > 0);
    for (const { canvas, width, height } of fits) {
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
    }
    let painted = 0;
    const paletteOf = ({ canvas }: Fit): Palette =>
      canvas.matches(".picture") ? colours.picture : colours.page;
    return fits.every((it) => {
      if (it.canvas.matches(".thumbnail")) this.#settled.set(it.canvas, [it.canvas.scene, colours]);
      return !this.#paint(it, paletteOf(it), isAnimated) || ++painted < MAX_AT_ONCE;
    });
  }

  /** There are too many thumbnails to measure for every frame. */
  #isSettled(canvas: SceneCanvas, colours: Colours): boolean {
    const [scene, paintedIn] = this.#settled.get(canvas) ?? [];
    return scene === canvas.scene && paintedIn === colours;
  }

  /** Ends any motion. The next painting starts afresh. */
  rest(canvases: Iterable<SceneCanvas>): void {
    cancelAnimationFrame(this.#motion);
    for (const canvas of canvases) this.#painted.delete(canvas);
  }

  /** False if the canvas was up to date. */
  #paint({ canvas, width, height, ratio }: Fit, palette: Palette, isAnimated: boolean): boolean {
    const { scene } = canvas;
    const [what, how] = [scene, [width, height, Object.values(palette)].join()];
    const before = this.#painted.get(canvas);
    if (!scene || (before && before.what === what && before.how === how)) return false;
    this.#painted.set(canvas, { what, how });

    const start = performance.now();
    const moves =
      isAnimated && before?.how === how && scene.shapes.some(({ slide }) => slide !== 0);
    const draw = (time: number): void => {
      const context = canvas.getContext("2d");
      if (!context || canvas.scene !== scene || this.#painted.get(canvas)?.how !== how) return;
      const elapsed = moves ? Math.min(1, Math.max(0, time - start) / MOTION_MS) : 1;
      const progress = 1 - (1 - elapsed) ** 3;
      const [left = 0, top = 0, scale = 0] = paint(
        context,
        scene,
        canvas.isBoard ?? false,
        palette,
        width,
        height,
        progress,
      );
      // What lies over the canvas places itself by these. Nothing lies over a thumbnail.
      const style = canvas.closest("button") ? undefined : canvas.parentElement?.style;
      for (const [name, pixels] of Object.entries({ left, top, scale }))
        style?.setProperty(`--${name}`, `${pixels / ratio}px`);
      if (elapsed < 1) this.#motion = requestAnimationFrame(draw);
    };
    draw(start);
    return true;
  }
}

function fit(canvas: SceneCanvas): Fit {
  const { clientWidth: across, clientHeight: down } = canvas;
  const shown = canvas.getBoundingClientRect().width;
  // A slide deck enlarges its slides with a transform. `across` is rounded, hence the margin.
  const zoom = shown > across + 1 ? shown / across : (canvas.currentCSSZoom ?? 1);
  const ratio = Math.min(
    devicePixelRatio * zoom,
    Math.sqrt(MAX_PIXELS / ((across + 1) * (down + 1))),
  );
  return { canvas, width: Math.round(across * ratio), height: Math.round(down * ratio), ratio };
}
