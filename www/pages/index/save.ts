import { nextTask, slice } from "../../core/slices.js";
import { grouped, messageOf } from "../../core/text.js";
import type { Step } from "../../core/types.js";
import { closeMenus } from "../../player/menu.js";
import { find, type Player } from "../dom.js";
import { toast } from "./toast.js";

/** Enough for all of 8 queens in either order. */
const MAX_STEPS = 50_000;
const COLUMNS = ["index", "kind", "depth", "choice", "path", "narration"] as const;

type Row = Step<unknown> & { narration: string };

export function setUpSaveMenu(player: Player): void {
  find("#save .popup").addEventListener("click", async (event) => {
    const name = (event.target as HTMLButtonElement).value;
    if (!name) return;
    closeMenus(event);
    const [subject, format] = name.split(".") as [
      "board" | "tree" | "steps",
      "svg" | "png" | "json" | "csv",
    ];
    try {
      if (Object.keys(player.searchOptions).length === 0)
        throw new Error("There is nothing to save until the options are valid.");
      if (subject === "steps") download(await steps(player, format), `unchoose-${name}`);
      else
        download(
          await player.picture(subject, format as "svg"),
          `unchoose-${subject}-step-${player.index}.${format}`,
        );
    } catch (thrown) {
      toast(messageOf(thrown));
    }
  });
}

/** Every step of the search, whatever the position on screen. */
async function steps(player: Player, format: string): Promise<Blob> {
  const search = new unchoose.Search(player.searchOptions);
  const lines: string[] = [];
  try {
    search.seek(MAX_STEPS);
    if (!search.done) {
      throw new Error(
        `This search has more than ${grouped(MAX_STEPS)} steps, the most that can be saved. Try a smaller one, or find only the first solution.`,
      );
    }
    search.seek(0);
    const addLine = (): boolean => {
      const { value } = search.next();
      if (value)
        lines.push(
          (format === "csv" ? csvLine : JSON.stringify)({ ...value, narration: search.narration }),
        );
      return !value;
    };
    while (!slice(addLine)) await nextTask();
  } finally {
    search.dispose();
  }
  // The byte-order mark tells spreadsheets that the text is UTF-8.
  if (format === "csv")
    return new Blob([`\ufeff${[COLUMNS, ...lines].join("\r\n")}\r\n`], { type: "text/csv" });
  return new Blob([`[\n${lines.join(",\n")}\n]\n`], { type: "application/json" });
}

function csvLine(row: Row): string {
  const field = (value: unknown): string => {
    const text = typeof value === "object" ? JSON.stringify(value) : String(value);
    // A spreadsheet would run a label that starts like a formula.
    const inert = text.replace(/^\s*[=+\-@]/, "'$&");
    return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
  };
  return COLUMNS.map((column) => field(row[column] ?? "")).join();
}

function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
