// What the scripts share: where the project is, and how to run a program in it.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a program in the project's folder, and ends this process if it fails.
 * @param {string} program
 * @param {...string} args
 */
export function run(program, ...args) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: "inherit",
    shell: needsShell(program),
  });
  if (status === 0) return;
  console.error(`\nFailed: ${program} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(status ?? 1);
}

/**
 * A program's output, or undefined if it fails or is missing.
 * @param {string} program
 * @param {...string} args
 * @returns {string | undefined}
 */
export function ask(program, ...args) {
  const { status, stdout } = spawnSync(program, args, {
    cwd: root,
    encoding: "utf8",
    shell: needsShell(program),
  });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The full path of a program on PATH.
 * @param {string} name
 * @returns {string | undefined}
 */
export function which(name) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/**
 * Installs Debian packages. It needs root.
 * @param {...string} packages
 */
export function installSystemPackages(...packages) {
  console.log(`Installing the system's ${packages.join(", ")}.`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...packages);
}

/** @returns {boolean} */
export function canInstallSystemPackages() {
  return process.getuid?.() === 0 && which("apt-get") !== undefined;
}

/**
 * On Windows, npm's commands are batch files.
 * @param {string} program
 */
function needsShell(program) {
  return process.platform === "win32" && ["npm", "npx"].includes(program);
}
