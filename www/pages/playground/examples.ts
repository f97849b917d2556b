import knightsTour from "../../listings/rules/knights-tour.js?text";
import mapColouring from "../../listings/rules/map-colouring.js?text";
import permutations from "../../listings/rules/permutations.js?text";
import queens from "../../listings/rules/queens.js?text";
import subsetSum from "../../listings/rules/subset-sum.js?text";
import sudoku from "../../listings/rules/sudoku.js?text";

/** The page opens on the first. */
export const EXAMPLES: Record<string, string> = {
  "map-colouring": mapColouring,
  queens,
  "subset-sum": subsetSum,
  permutations,
  sudoku,
  "knights-tour": knightsTour,
};
