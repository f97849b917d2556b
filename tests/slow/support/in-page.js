// Functions that run inside a page, in any browser. Each is sent as text, so it stands alone.

/** What share of a panel's canvas is covered, in how many colours, and how bright it is. */
export function readCanvas(player, panel = "board") {
  const canvas = player.shadowRoot.querySelector(`[part=${panel}] canvas`);
  if (!canvas) return { covered: 0, colours: 0, brightness: 0 };
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const colours = new Set();
  let [opaque, light] = [0, 0];
  for (let i = 0; i < data.length; i += 4) {
    if (data[i + 3] < 128) continue;
    const colour = (data[i] << 16) | (data[i + 1] << 8) | data[i + 2];
    colours.add(colour);
    opaque++;
    light += data[i + 1] / 255;
  }
  const covered = opaque / (data.length / 4);
  return { covered, colours: colours.size, brightness: light / (opaque || 1) };
}

/** The columns in which the canvas shows a dark piece on a light square, row by row. */
export function paintedQueens(player) {
  const canvas = player.shadowRoot.querySelector("[part=board] canvas");
  const box = canvas.getBoundingClientRect();
  const ratio = canvas.width / box.width;
  const hasPiece = (cell) => {
    const { left, top, width, height } = cell.getBoundingClientRect();
    const [x, y] = [left + width / 2 - box.left, top + height * 0.6 - box.top];
    const [, green, , alpha] = canvas
      .getContext("2d")
      .getImageData(x * ratio, y * ratio, 1, 1).data;
    return alpha > 128 && green < 150;
  };
  return [...player.shadowRoot.querySelectorAll("[part=board] [role=row]")].flatMap((row) =>
    [...row.querySelectorAll("[role=gridcell]")].flatMap((cell, col) =>
      hasPiece(cell) ? [col] : [],
    ),
  );
}
