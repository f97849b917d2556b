import { messageOf } from "../core/text.js";
import { find, type Player } from "./dom.js";
import { loadDraft, saveDraft } from "./playground/draft.js";
import { createEditor, replaceText } from "./playground/editor.js";
import { EXAMPLES } from "./playground/examples.js";
import { notRunYet, rulesInWorker } from "./playground/remote.js";

const player = find<Player>("unchoose-player");
const examples = find<HTMLSelectElement>("#examples");
const dialog = find<HTMLDialogElement>("dialog");
const [firstExample = ""] = Object.values(EXAMPLES);

const isExample = (code: string): boolean => Object.values(EXAMPLES).includes(code);
const draft = loadDraft() ?? firstExample;
const editor = createEditor(find("#editor"), draft, run, (code) => {
  say(
    saveDraft(code)
      ? "Press Run, or Ctrl+Enter, to try your changes."
      : "This browser will not keep your draft, so copy it before you leave.",
  );
});

function say(message: string, isError = false): void {
  Object.assign(find("#note"), { textContent: message, className: isError ? "error" : "" });
}

function run(): void {
  say("Press Next in the player to step through the search, or edit the rules and Run again.");
  player.classList.remove("waiting");
  player.problem = rulesInWorker(editor.state.doc.toString(), (fault) =>
    say(messageOf(fault), true),
  );
}

async function mayReplaceDraft(): Promise<boolean> {
  if (isExample(editor.state.doc.toString())) return true;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue === "replace";
}

find("#run").addEventListener("click", run);
examples.addEventListener("change", async () => {
  const code = EXAMPLES[examples.value];
  examples.value = "";
  if (code === undefined || !(await mayReplaceDraft())) return;
  replaceText(editor, code);
  run();
});

// A draft runs only when the reader asks. Until then the player says so.
if (isExample(draft)) run();
else {
  player.classList.add("waiting");
  player.problem = notRunYet;
  say("Your draft is back. Press Run to start it.");
}
