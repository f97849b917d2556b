// Keeps the options and the step in the page's address.

import { queryOf } from "../../core/links.js";
import type { Texts } from "../../core/options.js";
import type { Player } from "../dom.js";
import { hasSearch, optionsOnScreen } from "../query.js";

/** Safari allows a hundred changes of address in thirty seconds. */
const INTERVAL_MS = 350;
/** In `sessionStorage`: the address as the page was left, and the one that it had yet to write. */
const UNWRITTEN = "unchoose.unwritten-address";

export interface Address {
  /** The link to what is on screen, with some options changed. */
  link(changes?: Partial<Texts>): string;
  update(): void;
}

export function keepAddress(player: Player, usualPanels: string): Address {
  const link = (changes: Partial<Texts> = {}): string => {
    const options = Object.entries({ ...optionsOnScreen(player), ...changes }).filter(
      ([name, value]) => value !== undefined && !(name === "panels" && value === usualPanels),
    );
    return new URL(`?${queryOf(Object.fromEntries(options) as Texts)}`, location.href).href;
  };

  let timer: ReturnType<typeof setTimeout> | undefined;
  const update = (): void => {
    if (timer !== undefined || !hasSearch(player) || player.refusal || link() === location.href)
      return;
    timer = setTimeout(() => {
      timer = undefined;
      update();
    }, INTERVAL_MS);
    try {
      history.replaceState(null, "", link());
    } catch {
      // A sandboxed frame may not change its address, so it never tries again. Copy link still works.
      clearTimeout(timer);
    }
  };
  for (const type of ["step", "practice"]) player.addEventListener(type, update);
  addEventListener("pagehide", () => {
    const meant = hasSearch(player) ? link() : location.href;
    stored((storage) => storage.setItem(UNWRITTEN, `${location.href} ${meant}`));
  });
  return { link, update };
}

/** The address's query or, on coming back, the one that there was no time to write. */
export function openingQuery(): string {
  const [left, meant] = stored((it) => it.getItem(UNWRITTEN))?.split(" ") ?? [];
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isReturn =
    visit?.type === "reload" || (visit?.type === "back_forward" && left === location.href);
  return isReturn && meant && left?.split("?")[0] === location.href.split("?")[0]
    ? new URL(meant).search
    : location.search;
}

/** Storage throws where it is forbidden. */
function stored<Result>(task: (storage: Storage) => Result): Result | undefined {
  try {
    return task(sessionStorage);
  } catch {
    return undefined;
  }
}
