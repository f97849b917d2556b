import { find, type Player } from "../dom.js";
import { optionsOnScreen, queryOf } from "../query.js";
import { toast } from "./toast.js";

/** Safari allows a hundred changes of address in thirty seconds. */
const INTERVAL_MS = 350;

/** Keeps the options and the step in the page's address. Returns a function to call after a change. */
export function keepAddress(player: Player, usualPanels: string): () => void {
  const link = (): string | undefined => {
    if (Object.keys(player.searchOptions).length === 0) return undefined;
    const options = optionsOnScreen(player);
    if (options.panels === usualPanels) delete options.panels;
    return new URL(queryOf(options), location.href).href;
  };

  let timer: ReturnType<typeof setTimeout> | undefined;
  const write = (): void => {
    timer = undefined;
    try {
      history.replaceState(null, "", link());
    } catch {
      // A sandboxed frame may not change its address. Copy link still works.
    }
  };
  const update = (): void => {
    if (timer === undefined) timer = setTimeout(write, INTERVAL_MS);
  };
  player.addEventListener("step", update);

  find("#copy-link").addEventListener("click", async () => {
    const address = link();
    if (!address) return toast("There is no link to copy until the options are valid.");
    write();
    try {
      await navigator.clipboard.writeText(address);
      toast("The link to this step is copied.");
    } catch {
      toast(`The clipboard is not available. The link is ${address}`);
    }
  });
  return update;
}
