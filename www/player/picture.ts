import { type Frame, paint, sceneSvg, type View } from "../core/engine.js";
import type { Palette } from "../core/palette.js";

/** A saved tree has the same shape whatever the size of the window. */
export const TREE_SIZE: Partial<View> = { treeWidth: 720, treeHeight: 405 };
const PNG_WIDTH = 1440;

export async function picture(
  frame: Frame,
  subject: string,
  format: string,
  palette: Palette,
): Promise<Blob> {
  const scene =
    subject === "tree" ? frame.tree?.scene : subject === "board" ? frame.scene : undefined;
  if (!scene) throw new RangeError(`subject must be board or tree, but it is "${subject}".`);
  if (format === "svg")
    return new Blob([sceneSvg(scene, palette, frame.sentence)], { type: "image/svg+xml" });
  if (format !== "png") throw new RangeError(`format must be svg or png, but it is "${format}".`);

  const [width, height] = [PNG_WIDTH, Math.round((PNG_WIDTH * scene.height) / scene.width)];
  const canvas = new OffscreenCanvas(width, height);
  paint(
    canvas.getContext("2d") as unknown as CanvasRenderingContext2D,
    scene,
    palette,
    width,
    height,
    1,
  );
  return canvas.convertToBlob();
}
