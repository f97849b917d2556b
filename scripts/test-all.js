// Both suites in one process, where the build that each imports runs once.

import "./test.js";

await import("./test-slow.js");
