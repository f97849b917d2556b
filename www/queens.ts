// The entry `unchoose/queens`, and the script queens.js: it defines <unchoose-queens>. Loading it
// twice, or on a server, does no harm.

import { followProseLinks } from "./player/prose-links.js";
import { UnchooseQueens } from "./queens/element.js";

export type { UnchooseQueens };

declare global {
  interface HTMLElementTagNameMap {
    "unchoose-queens": UnchooseQueens;
  }
}

if (globalThis.document && globalThis.customElements && !customElements.get("unchoose-queens")) {
  customElements.define("unchoose-queens", UnchooseQueens);
  followProseLinks("unchoose-queens");
}
