// How to print a step in each language of the listings, and how to run many programs at the price
// of one compilation. `withRules` adds the same small problem to the general routine: rising digits
// from 1 to 6 with no two neighbours, complete when their sum is a multiple of 3.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";

const END = "end of a program";

/** Writes the files, runs the commands beside them, and splits the last one's output by program. */
function outputsOf(files, ...commands) {
  const cwd = mkdtempSync(join(tmpdir(), "unchoose-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    const run = ([program, ...args]) =>
      execFileSync(program.startsWith("./") ? join(cwd, program) : program, args, {
        cwd,
        encoding: "utf8",
        stdio: "pipe",
        maxBuffer: 1 << 28,
      });
    return commands.map(run).at(-1).split(END);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

function each(sources, write) {
  return sources.map(write).join("\n");
}

const javascript = {
  print: (kind, ...values) => `console.log("@${kind}", JSON.stringify([${values}]));`,
  unless: (verdict, print) => `if (!${verdict}) ${print}`,
  runAll: (sources) =>
    sources.map((source) => {
      const lines = [];
      runInNewContext(source, { console: { log: (...parts) => lines.push(parts.join(" ")) } });
      return lines.join("\n");
    }),
  withRules: (routine) => `
    const sum = (path) => path.reduce((a, b) => a + b, 0);
    const choices = (path) => [1, 2, 3, 4, 5, 6].slice(path.at(-1) ?? 0);
    const fail = (path) => path.length > 1 && path.at(-1) - path.at(-2) === 1;
    const success = (path) => path.length > 0 && sum(path) % 3 === 0;
    const maximize = sum;
    const minimize = (path) => 20 - sum(path);
    const bound = (path) => 14 - 2 * path.at(-1) + sum(path);
    ${routine}`,
};

const python = {
  print: (kind, ...values) => `print("@${kind}", ${values})`,
  unless: (verdict, print) => `if not ${verdict}: ${print}`,
  runAll: (sources) =>
    outputsOf(
      { "all.py": each(sources, (it) => `exec(${JSON.stringify(it)}, {}); print("${END}")`) },
      ["python3", "all.py"],
    ),
  withRules: (routine) => `
choices = lambda path: range(path[-1] + 1 if path else 1, 7)
fail = lambda path: len(path) > 1 and path[-1] - path[-2] == 1
success = lambda path: len(path) > 0 and sum(path) % 3 == 0
maximize = sum
minimize = lambda path: 20 - sum(path)
bound = lambda path: 14 - 2 * path[-1] + sum(path)
${routine}`,
};

const java = {
  print: (kind, ...values) => `System.out.println("@${kind} " + ${values.join(' + " " + ')});`,
  unless: (verdict, print) => `if (!${verdict}) ${print}`,
  runAll(sources) {
    const renamed = (source, i) => [`P${i}.java`, source.replace(/^class \w+/m, `class P${i}`)];
    const calls = each(sources, (_, i) => `P${i}.main(args); System.out.println("${END}");`);
    const files = {
      ...Object.fromEntries(sources.map(renamed)),
      "All.java": `class All { public static void main(String[] args) { ${calls} } }`,
    };
    const quick = "-XX:TieredStopAtLevel=1";
    const compile = ["javac", `-J${quick}`, "-Xlint:all,-auxiliaryclass", "-Werror"];
    return outputsOf(files, [...compile, ...Object.keys(files)], ["java", quick, "All"]);
  },
  withRules: (routine) =>
    routine.replace(
      /}$/,
      `record Choice(int digit) {}
      static int fromEnd(List<Choice> path, int i) { return path.get(path.size() - i).digit(); }
      static int maximize(List<Choice> path) { return path.stream().mapToInt(Choice::digit).sum(); }
      static int minimize(List<Choice> path) { return 20 - maximize(path); }
      static int bound(List<Choice> path) { return 14 - 2 * fromEnd(path, 1) + maximize(path); }
      static List<Choice> choices(List<Choice> path) {
        int from = path.isEmpty() ? 1 : fromEnd(path, 1) + 1;
        return java.util.stream.IntStream.range(from, 7).mapToObj(Choice::new).toList();
      }
      static boolean fail(List<Choice> path) {
        return path.size() > 1 && fromEnd(path, 1) - fromEnd(path, 2) == 1;
      }
      static boolean success(List<Choice> path) {
        return !path.isEmpty() && maximize(path) % 3 == 0;
      }
    }`,
    ),
};

const cpp = {
  print(kind, ...values) {
    const list = values.pop();
    const item = list === "queens" ? 'it.row << " " << it.col' : "it";
    const start = values.map((value) => ` << ${value} << " "`).join("");
    return `{ cout << "@${kind} "${start}; for (auto it : ${list}) cout << ${item} << " "; cout << "\\n"; }`;
  },
  unless: (verdict, print) => `if (!${verdict}) ${print}`,
  runAll(sources) {
    // The programs share their headers and their Square, so that `vector` is compiled once.
    const common = /^(#include|struct Square) .*/gm;
    const program = `${[...new Set(sources.join("\n").match(common))].join("\n")}
      ${each(sources, (source, i) => `namespace p${i} {\n${source.replace(common, "")}\n}`)}
      int main() { ${each(sources, (_, i) => `p${i}::main(); std::cout << "${END}\\n";`)} }`;
    const compile = ["g++", "-std=c++17", "-Wall", "-Wextra", "-Werror", "-o", "all", "all.cpp"];
    return outputsOf({ "all.cpp": program }, compile, ["./all"]);
  },
  withRules: (routine) =>
    routine.replace(
      "using Path = vector<Choice>;",
      `using Choice = int;
      $&
      int maximize(const Path& path) { int sum = 0; for (int it : path) sum += it; return sum; }
      int minimize(const Path& path) { return 20 - maximize(path); }
      int bound(const Path& path) { return 14 - 2 * path.back() + maximize(path); }
      Path choices(const Path& path) {
        Path all = {1, 2, 3, 4, 5, 6};
        return Path(all.begin() + (path.empty() ? 0 : path.back()), all.end());
      }
      bool fail(const Path& path) { return path.size() > 1 && path.back() - path.end()[-2] == 1; }
      bool success(const Path& path) { return !path.empty() && maximize(path) % 3 == 0; }`,
    ),
};

const rust = {
  print: (kind, ...values) => `println!("@${kind}${" {:?}".repeat(values.length)}", ${values});`,
  unless: (verdict, print) => `if !${verdict} { ${print} }`,
  runAll(sources) {
    const program = `${each(sources, (it, i) => `mod p${i} {\n${it}\npub fn run() { main() } }`)}
      fn main() { ${each(sources, (_, i) => `p${i}::run(); println!("${END}");`)} }`;
    const compile = ["rustc", "--edition", "2024", "--deny", "warnings", "all.rs"];
    return outputsOf({ "all.rs": program }, compile, ["./all"]);
  },
  withRules: (routine) => `${routine}
    use rules::*;
    #[allow(dead_code)]
    mod rules {
      pub type Choice = u8;
      pub fn maximize(path: &[u8]) -> f64 { path.iter().sum::<u8>().into() }
      pub fn minimize(path: &[u8]) -> f64 { 20.0 - maximize(path) }
      pub fn bound(path: &[u8]) -> f64 { f64::from(14 - 2 * path[path.len() - 1]) + maximize(path) }
      pub fn choices(path: &[u8]) -> Vec<u8> { (path.last().unwrap_or(&0) + 1..7).collect() }
      pub fn fail(path: &[u8]) -> bool { matches!(path, [.., a, b] if b - a == 1) }
      pub fn success(path: &[u8]) -> bool { !path.is_empty() && maximize(path) % 3.0 == 0.0 }
    }`,
};

export const LANGUAGES = { javascript, python, java, cpp, rust };
