import { DISPLAY_OPTIONS, SEARCH_OPTIONS } from "../core/options.js";
import type { Player } from "./dom.js";

const NAMES: readonly string[] = [...SEARCH_OPTIONS, ...DISPLAY_OPTIONS, "autoplay"];

/** Sets the player's options from the address. Any other name in it is someone else's. */
export function applyQuery(player: Player): void {
  for (const [name, value] of new URLSearchParams(location.search)) {
    // An address that was copied out of HTML source has `&amp;` for `&`.
    const option = name.trim().toLowerCase().replace(/^amp;/, "");
    if (NAMES.includes(option)) player.setAttribute(option, value);
  }
}

/** The options that bring another player to what this one shows. */
export function optionsOnScreen(player: Player): Record<string, string> {
  const options = player.searchOptions;
  for (const name of DISPLAY_OPTIONS) {
    const value = name === "step" ? player.index || null : player.getAttribute(name);
    if (value !== null) options[name] = String(value);
  }
  return options;
}

/** A query string. Commas are legal there, and easier to read unescaped. */
export function queryOf(options: Record<string, string>): string {
  return `?${new URLSearchParams(options)}`.replaceAll("%2C", ",");
}
