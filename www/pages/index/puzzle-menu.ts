import { grouped, messageOf } from "../../core/text.js";
import { find, type Player } from "../dom.js";

/** The limit of the reader in Rust, checked here before a huge file is loaded at all. */
const MAX_BYTES = 1_000_000;

export function setUpPuzzleMenu(player: Player, onChange: () => void): void {
  const text = find<HTMLTextAreaElement>("#puzzle-text");
  const file = find<HTMLInputElement>("#puzzle-file");
  const picker = find("#puzzle-picker");
  const list = find<HTMLSelectElement>("select", picker);
  const error = find("#puzzle-error");

  const use = (puzzle: string): void => {
    player.puzzle = puzzle;
    onChange();
  };
  /** Lists the text's puzzles and returns the first, or the text itself for the player to refuse. */
  const read = (): string => {
    let puzzles: string[] = [];
    try {
      puzzles = unchoose.readPuzzles(text.value);
      error.textContent = "";
    } catch (thrown) {
      error.textContent = messageOf(thrown);
    }
    picker.hidden = puzzles.length < 2;
    find("span", picker).textContent = `Pick one of ${grouped(puzzles.length)}`;
    list.replaceChildren(
      ...puzzles.map((puzzle, place) => new Option(`Puzzle ${place + 1}`, puzzle)),
    );
    return puzzles[0] ?? text.value;
  };

  text.addEventListener("input", () => use(read()));
  list.addEventListener("change", () => use(list.value));
  file.addEventListener("change", async () => {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    if (chosen.size > MAX_BYTES) {
      error.textContent = "The file must be at most 1 MB.";
      return;
    }
    text.value = await chosen.text();
    use(read());
  });
  // An empty box starts from the grid on the board, or from what a link gave.
  find("summary", text.closest("details") ?? document).addEventListener("click", () => {
    text.value ||= player.puzzle.replace(/^[.\d]{81}$/, (line) =>
      line.replace(/.{9}(?!$)/g, "$&\n"),
    );
    if (picker.hidden) read();
  });
}
