import { testQueensListings } from "../support/listings.js";

testQueensListings("python");
testQueensListings("java");
