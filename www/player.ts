// Defines <unchoose-player>. Importing it twice, or on a server, does no harm.

import { UnchoosePlayer } from "./player/element.js";
import { followProseLinks } from "./player/prose-links.js";

export { UnchoosePlayer };

declare global {
  interface HTMLElementTagNameMap {
    "unchoose-player": UnchoosePlayer;
  }
}

if (globalThis.customElements && !customElements.get("unchoose-player")) {
  customElements.define("unchoose-player", UnchoosePlayer);
  followProseLinks();
}
