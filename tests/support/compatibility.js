// Finds the features in CSS and scripts that the oldest supported browsers lack, by MDN's data.

import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { ancestor } from "acorn-walk";
import { parse, walk } from "css-tree";
import { transformSync } from "esbuild";
import { BROWSERS, TARGET } from "../../scripts/browsers.js";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Whether one of the oldest browsers lacks a feature, or has it only by another name or a flag. */
function isLacking(feature) {
  return Object.entries(BROWSERS).some(([browser, oldest]) => {
    const isTooNew = (version) =>
      !/\d/.test(version) ||
      version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) > 0;
    // esbuild adds the prefixes that are needed.
    const works = (it) =>
      !it.flags &&
      !it.alternative_name &&
      !isTooNew(`${it.version_added}`) &&
      isTooNew(`${it.version_removed}`);
    return feature?.__compat && ![feature.__compat.support[browser]].flat().some(works);
  });
}

/** Every feature below one, as `[name, feature]`. */
function below(feature = {}) {
  const children = Object.entries(feature).filter(([name]) => name !== "__compat");
  return children.flatMap((child) => [child, ...below(child[1])]);
}

const CSS_TYPES = below(css.types);

/** Whether a name is known, and is lacking in every sense that it has. */
function isLackingAs(name, features) {
  const senses = features.filter(
    ([key]) => key === name || (key === "safe_unsafe" && name === "safe"),
  );
  return senses.length > 0 && senses.every(([, feature]) => isLacking(feature));
}

/** Properties, keywords, functions, units, selectors and at-rules, outside `@supports`. */
export function lackingInCss(source) {
  const found = new Set();
  const { code } = transformSync(source, { loader: "css", target: TARGET });
  walk(parse(code, { parseCustomProperty: true }), function ({ type, name, property, unit }) {
    if (type === "Atrule" && name === "supports") return walk.skip;
    const inProperty = this.declaration?.property;
    const values = below(css.properties[inProperty]);
    const lacks = {
      Atrule: () => isLacking(css["at-rules"][name]) && `@${name}`,
      Feature: () => isLacking(css["at-rules"].media[name]) && `(${name})`,
      Declaration: () => isLacking(css.properties[property]) && property,
      Identifier: () => isLackingAs(name, values) && `${inProperty}: ${name}`,
      Function: () => isLackingAs(name, [...CSS_TYPES, ...values]) && `${name}()`,
      Dimension: () => isLacking(css.types.length[unit]) && unit,
      PseudoClassSelector: () => isLacking(css.selectors[name]) && `:${name}`,
      PseudoElementSelector: () => isLacking(css.selectors[name]) && `::${name}`,
    }[type]?.();
    if (lacks) found.add(lacks);
  });
  return [...found];
}

const GLOBALS = { ...api, ...javascript.builtins };
// tsc refuses experimental members, whose names would only be mistaken for a library's.
const MEMBERS = Object.values(GLOBALS)
  .flatMap((it) => Object.entries(it))
  .filter(([, member]) => !member.__compat?.status.experimental);

/**
 * Globals, their static members, and methods that no supported interface has by that name.
 * What is called with `?.`, or is among `ownNames`, is taken to be safe.
 */
export function lackingInScript(source, ownNames) {
  const found = new Set();
  const { code } = transformSync(source, { loader: "ts", target: TARGET });
  ancestor(parseScript(code, { ecmaVersion: "latest", sourceType: "module" }), {
    Identifier({ name }) {
      if (!ownNames.has(name) && isLacking(GLOBALS[name] ?? api.Window[name])) found.add(name);
    },
    MemberExpression(node, ancestors) {
      const [{ name }, parent] = [node.property, ancestors.at(-2)];
      if (node.computed || parent.optional || parent.operator === "??") return;
      const owner = GLOBALS[node.object.name];
      const isCall = parent.callee === node && !ownNames.has(name);
      if (owner && isLacking(owner[`${name}_static`] ?? owner[name]))
        found.add(`${node.object.name}.${name}`);
      else if (!owner && isCall && isLackingAs(name, MEMBERS)) found.add(`.${name}()`);
    },
  });
  return [...found];
}
