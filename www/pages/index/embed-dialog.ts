import { find, type Player } from "../dom.js";
import { optionsOnScreen } from "../query.js";
import { readAddress, snippet } from "./snippet.js";
import { toast } from "./toast.js";

export function setUpEmbedDialog(player: Player): void {
  const dialog = find<HTMLDialogElement>("#embed");
  const address = find<HTMLInputElement>("#embed-address");
  const output = find<HTMLTextAreaElement>("#embed-snippet");
  const [preview, copy] = [find("#embed-preview"), find("#embed-copy")];
  let options: Record<string, string> = {};
  address.value = new URL(".", location.href).href;

  const update = (): void => {
    const { folder, warning } = readAddress(address.value);
    find("#embed-warning").textContent = warning ?? "";
    output.value =
      folder === undefined
        ? ""
        : snippet(find<HTMLInputElement>("[name=way]:checked").value, folder, options);
    copy.textContent = "Copy snippet";
  };

  find("#open-embed").addEventListener("click", () => {
    if (Object.keys(player.searchOptions).length === 0)
      return toast("There is nothing to embed until the options are valid.");
    player.pause();
    options = optionsOnScreen(player);
    const sample = document.createElement("unchoose-player");
    for (const [name, value] of Object.entries(options)) sample.setAttribute(name, value);
    update();
    dialog.showModal();
    preview.replaceChildren(sample);
  });
  dialog.addEventListener("input", update);
  dialog.addEventListener("close", () => preview.replaceChildren());
  copy.addEventListener("click", async () => {
    output.select();
    try {
      await navigator.clipboard.writeText(output.value);
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Selected: copy it with the keyboard";
    }
  });
}
