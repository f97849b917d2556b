import { pageOf } from "../../core/links.js";
import { messageOf } from "../../core/text.js";
import { download } from "../../player/download.js";
import type { Trace } from "../../trace.js";
import { find } from "../dom.js";
import { fragmentFor } from "./link.js";
import type { Program } from "./program.js";

export interface Shareable {
  program: Program;
  name: string;
  recording: Trace | undefined;
}

export function setUpShareDialog(onScreen: () => Shareable): void {
  const link = find<HTMLInputElement>("#link");
  const copy = find<HTMLButtonElement>("#copy");
  const save = find<HTMLButtonElement>("#save");
  const status = find("#shared");
  const fileName = (): string =>
    `${
      onScreen()
        .name.toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? "recording"
    }.json`;

  find("#show-share").addEventListener("click", async () => {
    const { program, recording } = onScreen();
    link.value = status.textContent = "";
    try {
      if (!program.code.trim()) throw new Error("There is no code to share yet.");
      link.value = pageOf(location.href) + (await fragmentFor(program));
    } catch (fault) {
      status.textContent = messageOf(fault);
    }
    copy.disabled = !link.value;
    save.disabled = !recording;
    find("#unsaved").hidden = Boolean(recording);
    find("#snippet").textContent = `<unchoose-player src="${fileName()}">`;
    find<HTMLDialogElement>("#share").showModal();
  });

  copy.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(link.value);
      status.textContent = "Copied.";
    } catch {
      link.select();
      status.textContent = "This browser would not copy it. The link is selected, for you to copy.";
    }
  });

  save.addEventListener("click", () => {
    const file = new Blob([JSON.stringify(onScreen().recording)], { type: "application/json" });
    download(file, fileName());
  });
}
