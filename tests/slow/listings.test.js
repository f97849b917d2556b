import { testGeneralRoutine, testQueensListings } from "../support/listings.js";

for (const language of ["python", "java", "cpp", "rust"]) {
  testQueensListings(language);
  testGeneralRoutine(language);
}
