import combinationSumJs from "./combination-sum.js?text";
import combinationSumPy from "./combination-sum.py?text";
import mazeJs from "./maze.js?text";
import mazePy from "./maze.py?text";
import palindromesJs from "./palindromes.js?text";
import palindromesPy from "./palindromes.py?text";
import parenthesesJs from "./parentheses.js?text";
import parenthesesPy from "./parentheses.py?text";
import permutationsJs from "./permutations.js?text";
import permutationsPy from "./permutations.py?text";
import queensCheckFirstJs from "./queens-check-first.js?text";
import queensCheckFirstPy from "./queens-check-first.py?text";
import queensPlaceFirstJs from "./queens-place-first.js?text";
import queensPlaceFirstPy from "./queens-place-first.py?text";
import subsetsJs from "./subsets.js?text";
import subsetsPy from "./subsets.py?text";
import wordSearchJs from "./word-search.js?text";
import wordSearchPy from "./word-search.py?text";

/** The programs that gallery.json lists. */
export const SOURCES: Record<string, { python: string; javascript: string }> = {
  subsets: { python: subsetsPy, javascript: subsetsJs },
  permutations: { python: permutationsPy, javascript: permutationsJs },
  "combination-sum": { python: combinationSumPy, javascript: combinationSumJs },
  parentheses: { python: parenthesesPy, javascript: parenthesesJs },
  palindromes: { python: palindromesPy, javascript: palindromesJs },
  "word-search": { python: wordSearchPy, javascript: wordSearchJs },
  maze: { python: mazePy, javascript: mazeJs },
  "queens-check-first": { python: queensCheckFirstPy, javascript: queensCheckFirstJs },
  "queens-place-first": { python: queensPlaceFirstPy, javascript: queensPlaceFirstJs },
};
