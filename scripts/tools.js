// What the scripts share: where the project is, and how to run a program in it.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a program in the project's folder, and ends this process if it fails.
 * @param {string} program
 * @param {...string} args
 */
export function run(program, ...args) {
  const { status, error } = spawnSync(...withoutShell(program, args), {
    cwd: root,
    stdio: "inherit",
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
  const { status, stdout } = spawnSync(...withoutShell(program, args), {
    cwd: root,
    encoding: "utf8",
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
    .flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)])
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
 * A command that needs no shell, which would split a path at its spaces. On Windows npm's commands
 * are batch files, so Node runs the scripts behind them.
 * @param {string} program
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function withoutShell(program, args, platform = process.platform) {
  if (platform !== "win32" || !["npm", "npx"].includes(program)) return [program, args];
  const beside = dirname(which(`${program}.cmd`) ?? process.execPath);
  return [process.execPath, [join(beside, `node_modules/npm/bin/${program}-cli.js`), ...args]];
}

/**
 * The files of a folder that end in a certain way, by their paths from the root.
 * @param {string} folder
 * @param {string} ending
 */
export function filesIn(folder, ending) {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .sort();
}

/**
 * Makes an environment of conda-forge's packages.
 * @param {string} folder
 * @param {...string} packages
 * @returns {boolean} Whether micromamba was there, and could.
 */
export function installFromConda(folder, ...packages) {
  const create = ["create", "--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge"];
  return ask("micromamba", ...create, ...packages) !== undefined;
}
