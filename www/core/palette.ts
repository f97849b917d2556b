/** Each ink of a scene, in the light and the dark theme. `--unchoose-<ink>` overrides both. */
export const INKS = {
  paper: ["#fffdf9", "#191b21"],
  "light-square": ["#f7f2e7", "#3b3f4b"],
  "dark-square": ["#e3d9c4", "#2b2e38"],
  text: ["#23262e", "#ecebe6"],
  muted: ["#62666f", "#a6aab5"],
  line: ["#ddd7cb", "#3b3f4a"],
  choose: ["#1a5fc4", "#7db4ff"],
  explore: ["#7040c4", "#bfa3ff"],
  prune: ["#bf2b29", "#ff8a80"],
  unchoose: ["#9c5200", "#f2b04e"],
  "dead-end": ["#8c1d5b", "#f591c6"],
  exhausted: ["#46626f", "#9dbcc9"],
  solution: ["#0f7345", "#5ad69a"],
} as const;

export type Palette = Record<string, string>;

export function palette(isDark: boolean): Palette {
  return Object.fromEntries(
    Object.entries(INKS).map(([ink, [light, dark]]) => [ink, isDark ? dark : light]),
  );
}
