/** The oldest browsers that unchoose supports. The build targets them, and a test holds it to them. */
export const BROWSERS = { chrome: "111", firefox: "121", safari: "16.4" };

/** The same, for esbuild. */
export const TARGET = ["es2022", ...Object.entries(BROWSERS).map((pair) => pair.join(""))];
