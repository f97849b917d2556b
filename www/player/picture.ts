import { mustBe } from "../core/arguments.js";
import { paint, sceneSvg } from "../core/engine.js";
import type { Context } from "../panels/context.js";
import type { Colours } from "./theme.js";

/** A saved tree has the same shape whatever the size of the window. */
const TREE_SIZE = { width: 720, height: 405 };
const PNG_WIDTH = 1440;

export async function picture(
  { actions }: Context,
  colours: Colours,
  subject: string,
  format: string,
): Promise<Blob> {
  if (subject !== "board" && subject !== "tree")
    throw new RangeError(mustBe("subject", "board or tree", subject));
  const frame = await actions.peek(subject === "tree" ? { tree: TREE_SIZE } : {});
  const [scene, palette] =
    subject === "tree"
      ? [frame.tree?.scene, colours.page]
      : [frame.picture?.scene, colours.picture];
  if (!scene) throw new RangeError(mustBe("subject", "tree for a recorded program", subject));
  if (format === "svg")
    return new Blob([sceneSvg(scene, palette, frame.sentence)], { type: "image/svg+xml" });
  if (format !== "png") throw new RangeError(mustBe("format", "svg or png", format));

  const [width, height] = [PNG_WIDTH, Math.round((PNG_WIDTH * scene.height) / scene.width)];
  const canvas = new OffscreenCanvas(width, height);
  paint(
    canvas.getContext("2d") as unknown as CanvasRenderingContext2D,
    scene,
    subject === "board" && Boolean(frame.picture?.isBoard),
    palette,
    width,
    height,
    1,
  );
  return canvas.convertToBlob();
}
