// Lets the page's own links and buttons send a player to a step:
//   <a href="#queens:11">, which Markdown can write, or <button data-player="queens" data-step="11">.
// Either may name options, as `#queens:11?order=place-first` or as `data-order="place-first"`.
// Every other option is put back to what the author set.

import { optionsIn } from "../core/links.js";
import { DISPLAY_OPTIONS, SEARCH_OPTIONS, type Texts } from "../core/options.js";
import type { UnchoosePlayer } from "./element.js";

const NAMES = [...SEARCH_OPTIONS, ...DISPLAY_OPTIONS];
/** How the reader likes to watch, which no prose depends on. */
const READERS_OWN = ["speed", "language"];
const LINK = "a[href], [data-step]";

interface Destination {
  id: string;
  step?: string;
  options: Texts;
}

/** The attributes that readers and links have replaced: what the author set, and what came in its place. */
const replaced = new WeakMap<
  Element,
  Map<string, { authors: string | null; others: string | null }>
>();

/** Sets an attribute for a reader or a link. Whatever else sets one is the author. */
export function overrule(player: Element, name: string, text: string | null): void {
  const known = replaced.get(player) ?? new Map();
  replaced.set(player, known.set(name, { authors: authorsValue(player, name), others: text }));
  if (text === null) player.removeAttribute(name);
  else player.setAttribute(name, text);
}

function authorsValue(player: Element, name: string): string | null {
  const [now, known] = [player.getAttribute(name), replaced.get(player)?.get(name)];
  return known && known.others === now ? known.authors : now;
}

/** One listener serves every player, those added later included. */
export function followProseLinks(): void {
  // Capturing, so that a site's own router never sees the click.
  document.addEventListener("click", onClick, true);
  addEventListener("hashchange", followAddress);
  if (document.readyState === "loading")
    document.addEventListener("DOMContentLoaded", followAddress);
  // The page's own scripts, which may set the player's options, run first.
  else if (document.readyState === "interactive") setTimeout(followAddress);
  else followAddress();
}

function followAddress(): void {
  // A link that was opened in a new tab has left its `data-` options behind, on its twin here.
  const twins = [...document.querySelectorAll<HTMLElement>(LINK)].filter(
    (it) => location.hash && hashOf(it) === location.hash,
  );
  // If several have this fragment, the one that it describes in full is meant.
  const twin = twins.find((it) => dataOptions(it).length === 0) ?? twins[0];
  send(document, twin ? destinationOf(twin) : fromHash(location.hash), twin);
}

function onClick(event: MouseEvent): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  const link = event
    .composedPath()
    .find((node) => node instanceof HTMLElement && node.matches(LINK));
  if (
    link instanceof HTMLElement &&
    send(link.getRootNode() as Document, destinationOf(link), link)
  ) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** Nothing, unless it is a link to this page. */
function hashOf(link: HTMLElement): string {
  const isHere =
    link instanceof HTMLAnchorElement && link.href.split("#")[0] === location.href.split("#")[0];
  return isHere ? link.hash : "";
}

function destinationOf(link: HTMLElement): Destination {
  const { id, step, options } = fromHash(hashOf(link));
  return {
    id: link.dataset.player ?? id,
    step: link.dataset.step ?? step,
    options: { ...options, ...(Object.fromEntries(dataOptions(link)) as Texts) },
  };
}

function dataOptions({ dataset }: HTMLElement): [string, string | undefined][] {
  return Object.entries(dataset).filter(([name]) => SEARCH_OPTIONS.includes(name));
}

function fromHash(hash: string): Destination {
  const [, id = "", step, query = ""] =
    /^#(.+?)(?:(?::|%3A)(\d(?:[\d,]|%2C)*)(?:[?&](.*))?)?$/i.exec(hash) ?? [];
  const decoded = (text: string): string =>
    new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? text;
  return { id: decoded(id), step: step && decoded(step), options: optionsIn(query, NAMES) };
}

function send(root: Document, { id, step, options }: Destination, link?: HTMLElement): boolean {
  const place = /^unchoose-player-(\d+)$/.exec(id)?.[1];
  const found =
    root.getElementById?.(id) ?? root.querySelectorAll("unchoose-player")[Number(place) - 1];
  if (step === undefined || found?.localName !== "unchoose-player") return false;
  const player = found as UnchoosePlayer;
  player.pause();
  // Set anew, so that the same moves are replayed again.
  if (options.moves) player.removeAttribute("moves");
  for (const name of NAMES.filter((it) => it in options || !READERS_OWN.includes(it))) {
    const text = options[name] ?? authorsValue(player, name);
    if (text !== player.getAttribute(name)) overrule(player, name, text);
  }
  // The moves say where they start, and end somewhere else.
  if (options.moves) player.removeAttribute("step");
  else player.setAttribute("step", step);
  reveal(player, link?.dataset.panel);
  return true;
}

/** Scrolls to a player or, where it is taller than the window, to one of its panels. */
function reveal(player: UnchoosePlayer, panel: string | undefined): void {
  for (
    let box = player.closest("details");
    box;
    box = box.parentElement?.closest("details") ?? null
  )
    box.open = true;
  const isTall = player.offsetHeight > innerHeight;
  const part =
    isTall && panel ? player.shadowRoot?.querySelector(`[part="${CSS.escape(panel)}"]`) : undefined;
  (part ?? player).scrollIntoView({
    block: isTall ? "start" : "nearest",
    behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth",
  });
}
