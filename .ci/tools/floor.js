// Fails if the client uses what an oldest supported browser lacks, going by MDN's compatibility data.
// Syntax is left to esbuild, which has the same floor in internal/edge/assets/bundle.go.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import * as acorn from "acorn";
import { full } from "acorn-walk";
import postcss from "postcss";
import { ARIA_PROPERTIES } from "../../web/static/ui/aria.js";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = { chrome: 109, firefox: 115, safari: 16, safari_ios: 16 };

/** What may be used even so. */
const ALLOWED = new Set([
  // Each engine has its own name for a slider's parts, and skips a rule with another's.
  ":-webkit-slider-runnable-track",
  ":-webkit-slider-thumb",
  ":-moz-range-thumb",
  // The bundler lowers these.
  "light-dark()",
  "user-select",
  "backdrop-filter",
  "mask",
  "mask-image",
  // An older browser skips these, and only looks plainer.
  "scrollbar-width",
  "scrollbar-color",
  "scrollbar-gutter",
  "text-wrap",
  "word-break: auto-phrase",
  "font-synthesis-style",
  "cursor",
  "resize",
  "font-family",
  "@page",
  "print-color-adjust",
  // The code supplies these, or checks for them.
  ...ARIA_PROPERTIES.map((name) => `.${name}`),
  "BarcodeDetector",
  "navigator.keyboard",
  "navigator.wakeLock",
]);

/** @typedef {{name: string, features: any[], line: number}} Use a name, and each feature of MDN's that it may mean */

/** The browsers at the floor that lack a feature. @param {any} feature */
function lacking(feature) {
  const supports = (/** @type {any} */ { version_added, version_removed, flags, prefix, alternative_name }, oldest) =>
    !(flags || prefix || alternative_name) &&
    Number.parseFloat(String(version_added).replace("≤", "")) <= oldest &&
    !(Number.parseFloat(version_removed) <= oldest);
  return Object.entries(FLOOR)
    .filter(([browser, oldest]) => ![feature.__compat.support[browser]].flat().some((entry) => supports(entry, oldest)))
    .map((browser) => browser.join(" "));
}

/** Every feature of that name, at any depth. @returns {any[]} */
function named(/** @type {any} */ tree, /** @type {string} */ name) {
  return Object.entries(tree)
    .filter(([key]) => key !== "__compat")
    .flatMap(([key, branch]) => (key === name ? [branch] : named(branch, name)));
}

/** @param {string} source @returns {Use[]} */
function usesInStyles(source) {
  /** @type {Use[]} */
  const uses = [];
  const found = (/** @type {string} */ text, /** @type {RegExp} */ pattern) =>
    [...text.matchAll(pattern)].map((match) => match[1]);
  postcss.parse(source).walk((node) => {
    const use = (/** @type {string} */ name, /** @type {any[]} */ ...features) =>
      uses.push({ name, features, line: node.source.start.line });
    if (node.type === "atrule") use(`@${node.name}`, css["at-rules"][node.name]);
    if (node.type === "rule")
      for (const name of found(node.selector, /:([\w-]+)/g)) use(`:${name}`, css.selectors[name]);
    if (node.type !== "decl") return;
    const property = css.properties[node.prop];
    if (ALLOWED.has(node.prop)) return;
    use(node.prop, property);
    for (const name of found(node.value, /([\w-]+)\(/g)) use(`${name}()`, ...named(css.types, name));
    for (const unit of found(node.value, /\b\d+([a-z]+)\b/g)) use(`the unit ${unit}`, css.types.length[unit]);
    if (property && lacking(property).length > 0) return;
    for (const word of found(node.value, /([\w-]+)/g)) {
      // MDN lists subgrid only under the longhand properties.
      use(`${node.prop}: ${word}`, (word === "subgrid" ? css.properties["grid-template-rows"] : property)?.[word]);
    }
  });
  return uses;
}

const interfaces = [...Object.values(api), ...Object.values(javascript.builtins)];
const INSTANCES = { navigator: api.Navigator, document: api.Document, window: api.Window, crypto: api.Crypto };

/** @param {string} source @returns {Use[]} */
function usesInScript(source) {
  /** @type {Use[]} */
  const uses = [];
  full(acorn.parse(source, { ecmaVersion: "latest", sourceType: "module", locations: true }), (node) => {
    const use = (/** @type {string} */ name, /** @type {any[]} */ ...features) =>
      uses.push({ name, features, line: node.loc.start.line });
    if (node.type === "Literal" && /\(\?<[=!]/.test(node.regex?.pattern)) {
      use("lookbehind", javascript.regular_expressions.lookbehind_assertion);
    }
    if (node.type === "Literal" && node.regex?.flags.includes("v"))
      use("the v flag", javascript.builtins.RegExp.unicodeSets);
    if (typeof node.value === "string" && node.value.includes(":has(")) use(":has", css.selectors.has);
    const { name } = node.callee ?? {};
    if (name) use(name, api[name] ?? javascript.builtins[name] ?? (/[A-Z]/.test(name) && api.Window[name]));
    if (node.type !== "MemberExpression" || node.computed) return;
    const [owner, member] = [node.object.name, node.property.name];
    const known = INSTANCES[owner] ?? javascript.builtins[owner] ?? api[owner];
    if (known) use(`${owner}.${member}`, known[`${member}_static`] ?? known[member]);
    // The object's type is unknown, so only a name of several words is taken for a browser's.
    else if (/[a-z][A-Z]/.test(member)) use(`.${member}`, ...interfaces.map((members) => members[member]));
  });
  return uses;
}

/** @param {string} file @param {string} source @returns {string[]} */
export function problemsIn(file, source) {
  return (file.endsWith(".css") ? usesInStyles(source) : usesInScript(source)).flatMap(({ name, features, line }) => {
    const gaps = features.filter((feature) => feature?.__compat).map(lacking);
    const unsupported = gaps.length > 0 && gaps.every((browsers) => browsers.length > 0);
    return unsupported && !ALLOWED.has(name) ? [`${file}:${line}: ${name} is not in ${gaps[0].join(", ")}`] : [];
  });
}

/** @param {string} folder */
export function problemsUnder(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => /\.(css|js)$/.test(file))
    .flatMap((file) => problemsIn(file, readFileSync(join(folder, file), "utf8")));
}
