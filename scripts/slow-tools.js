// The programs and packages that only the slow checks need. What is not the system's goes in build/.

import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installRustFromConda, WASM_TARGET } from "./setup.js";
import {
  ask,
  canInstallSystemPackages,
  installFromConda,
  installSystemPackages,
  root,
  run,
  which,
} from "./tools.js";

const home = join(root, "build/slow");

export const MDBOOK = join(home, "mdbook/bin/mdbook");
export const MKDOCS = join(home, "python/bin/mkdocs");
export const RUFF = join(home, "python/bin/ruff");
export const MYPY = join(home, "python/bin/mypy");
/** The oldest Rust that the crate claims to build with, and the folder of its programs. */
export const OLDEST_RUST = {
  version: `${readFileSync(join(root, "Cargo.toml"), "utf8").match(/rust-version = "(.*)"/)?.[1]}.0`,
  bin: join(home, "rust/bin"),
};
/** The folder whose node_modules holds puppeteer-core. */
export const PUPPETEER_HOME = join(home, "puppeteer");

/** Each of these runs on Node 20. The checks install them in the sites that they make. */
export const NPM = {
  vite: "vite@8.4.6",
  olderVite: "vite@7.3.8",
  react: ["react@19.3.1", "react-dom@19.3.1", "@types/react@19.3.4"],
  reveal: "reveal.js@6.0.2",
};
const PUPPETEER = "puppeteer-core@24.43.1";
const MDBOOK_VERSION = "0.5.2";
const PYTHON = ["mkdocs-material==9.8.3", "ruff==0.17.8", "mypy==2.5.0"];

/** Debian's packages, each with a test of whether its job is already done. */
const SYSTEM = {
  git: () => which("git"),
  python3: () => which("python3"),
  "python3-venv": () => ask("python3", "-c", "import ensurepip") !== undefined,
  "g++": () => which("g++"),
  "default-jdk-headless": () => which("java") && which("javac"),
  "firefox-esr": findFirefox,
  "webkit2gtk-driver": () => which("WebKitWebDriver"),
  xvfb: () => which("xvfb-run"),
  xauth: () => which("xauth"),
};

/** @returns {string | undefined} */
export function findFirefox() {
  return which("firefox-esr") ?? which("firefox");
}

export function installSlowTools() {
  installFromSystem();
  installOnce("puppeteer", PUPPETEER, (folder) =>
    run("npm", "install", "--prefix", folder, "--no-audit", "--no-fund", PUPPETEER),
  );
  installOnce("python", PYTHON.join(", "), (folder) => {
    run("python3", "-m", "venv", folder);
    run(join(folder, "bin/pip"), "install", "--quiet", "--disable-pip-version-check", ...PYTHON);
  });
  installOnce("mdbook", `mdbook ${MDBOOK_VERSION}`, installMdbook);
  installOnce("rust", `Rust ${OLDEST_RUST.version}`, installOldestRust);
}

function installFromSystem() {
  const missing = Object.entries(SYSTEM)
    .filter(([, isThere]) => !isThere())
    .map(([name]) => name);
  if (missing.length === 0) return;
  if (!canInstallSystemPackages()) {
    console.error(
      "The slow checks need programs that are missing, and only root can install them. On Debian, run:\n" +
        `  sudo apt-get install ${missing.join(" ")}`,
    );
    process.exit(1);
  }
  installSystemPackages(...missing, "fonts-dejavu-core");
}

/** @param {string} folder */
function installMdbook(folder) {
  if (installFromConda(folder, `mdbook=${MDBOOK_VERSION}`)) return;
  console.log("conda-forge could not supply it, so cargo builds it.");
  run("cargo", "install", "--locked", "--root", folder, `mdbook@${MDBOOK_VERSION}`);
}

/** @param {string} folder */
function installOldestRust(folder) {
  const { version } = OLDEST_RUST;
  if (installRustFromConda(folder, version)) return;
  run("rustup", "toolchain", "install", version, "--profile", "minimal", "--target", WASM_TARGET);
  symlinkSync(ask("rustc", `+${version}`, "--print", "sysroot") ?? "", folder, "junction");
}

/**
 * Fills a folder, unless it holds this version. The stamp comes last, so a broken install is redone.
 * @param {string} name
 * @param {string} version
 * @param {(folder: string) => void} install
 */
function installOnce(name, version, install) {
  const folder = join(home, name);
  const stamp = join(folder, "installed.txt");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === version) return;
  console.log(`Installing ${version}.`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(home, { recursive: true });
  install(folder);
  writeFileSync(stamp, version);
}
