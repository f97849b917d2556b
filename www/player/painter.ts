import { paint, type Scene } from "../engine.js";
import type { Palette } from "../palette.js";

/** iOS gives a blank canvas above this. */
const MAX_PIXELS = 16_777_216;
const MOTION_MS = 160;

/** A template sets these: what to paint, and a key that spares repainting an equal scene. */
export type SceneCanvas = HTMLCanvasElement & { scene?: Scene; sceneKey?: string };

/** Keeps a player's canvases painted, sharp at any size and pixel ratio. */
export class Painter {
  readonly #painted = new WeakMap<SceneCanvas, { what: unknown; how: string }>();
  #motion = 0;

  paintAll(canvases: Iterable<SceneCanvas>, palette: Palette, isAnimated: boolean): void {
    // All sizes are read first, because painting one canvas would force a layout for the next.
    const sized = [...canvases].map((canvas) => ({
      canvas,
      across: canvas.clientWidth,
      down: canvas.clientHeight,
      shown: canvas.getBoundingClientRect().width,
    }));
    for (const { canvas, across, down, shown } of sized) {
      const { scene } = canvas;
      if (!scene || across * down === 0) continue;
      // A slide deck enlarges its slides with a transform. `across` is rounded, hence the margin.
      const zoom = shown > across + 1 ? shown / across : (canvas.currentCSSZoom ?? 1);
      const density = devicePixelRatio * zoom;
      const ratio = Math.min(density, Math.sqrt(MAX_PIXELS / ((across + 1) * (down + 1))));
      const [width, height] = [Math.round(across * ratio), Math.round(down * ratio)];
      const [what, how] = [
        canvas.sceneKey ?? scene,
        [width, height, Object.values(palette)].join(),
      ];
      const before = this.#painted.get(canvas);
      if (before?.what === what && before.how === how) continue;
      this.#painted.set(canvas, { what, how });
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });

      const start = performance.now();
      const moves =
        isAnimated && before?.how === how && scene.shapes.some(({ slide }) => slide !== 0);
      const draw = (time: number): void => {
        const context = canvas.getContext("2d");
        if (!context || canvas.scene !== scene || this.#painted.get(canvas)?.how !== how) return;
        const elapsed = moves ? Math.min(1, Math.max(0, time - start) / MOTION_MS) : 1;
        const [left = 0, top = 0, scale = 0] = paint(
          context,
          scene,
          palette,
          width,
          height,
          1 - (1 - elapsed) ** 3,
        );
        // What lies over the canvas places itself by these.
        for (const [name, pixels] of Object.entries({ left, top, scale })) {
          canvas.parentElement?.style.setProperty(`--${name}`, `${pixels / ratio}px`);
        }
        if (elapsed < 1) this.#motion = requestAnimationFrame(draw);
      };
      draw(start);
    }
  }

  /** Ends any motion. The next painting starts afresh. */
  rest(canvases: Iterable<SceneCanvas>): void {
    cancelAnimationFrame(this.#motion);
    for (const canvas of canvases) this.#painted.delete(canvas);
  }
}
