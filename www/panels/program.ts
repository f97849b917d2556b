import type { Panel } from "./context.js";

/** The panels that a recorded program has its own version of, by name. */
export const panels: Record<string, Panel | undefined> = {};
