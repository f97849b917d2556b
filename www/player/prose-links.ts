// Lets the page's own links and buttons send a player to a step:
//   <a href="#queens:11">, which Markdown can write, or <button data-player="queens" data-step="11">.
// A link may also name the search that it means: <a href="#queens:11" data-order="place-first">.

import { SEARCH_OPTIONS } from "../core/options.js";

/** One listener serves every player, those added later included. */
export function followProseLinks(): void {
  // Capturing, so that a site's own router never sees the click.
  document.addEventListener("click", onClick, true);
  const followAddress = (): unknown => send(document, ...fromHash(location.hash));
  if (document.readyState === "loading")
    document.addEventListener("DOMContentLoaded", followAddress);
  else followAddress();
}

function onClick(event: MouseEvent): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  const link = event
    .composedPath()
    .find((node) => node instanceof HTMLElement && node.matches("a[href], [data-step]"));
  if (!(link instanceof HTMLElement)) return;
  const isOnThisPage =
    link instanceof HTMLAnchorElement && link.href.split("#")[0] === location.href.split("#")[0];
  const [id, step] = fromHash(isOnThisPage ? link.hash : "");
  if (
    send(
      link.getRootNode() as Document,
      link.dataset.player ?? id,
      link.dataset.step ?? step,
      link.dataset,
    )
  ) {
    event.preventDefault();
    event.stopPropagation();
  }
}

function fromHash(hash: string): [id: string, step: string | undefined] {
  const [, id = "", step] = /^#(.+?)(?:(?::|%3A)(\d+))?$/i.exec(hash) ?? [];
  try {
    return [decodeURIComponent(id), step];
  } catch {
    return [id, step];
  }
}

function send(
  root: Document,
  id: string,
  step: string | undefined,
  options: DOMStringMap = {},
): boolean {
  const player = root.getElementById?.(id);
  if (step === undefined || player?.localName !== "unchoose-player") return false;
  for (const name of SEARCH_OPTIONS) {
    if (options[name] !== undefined) player.setAttribute(name, options[name]);
  }
  (player as HTMLElementTagNameMap["unchoose-player"]).pause();
  player.setAttribute("step", step);
  // Of a player that is taller than the window, the top is what matters.
  const block = player.offsetHeight > innerHeight ? "start" : "nearest";
  player.scrollIntoView({
    block,
    behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth",
  });
  return true;
}
