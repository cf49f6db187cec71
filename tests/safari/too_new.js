// Prints, as JSON, what Safari 16.4 on an iPhone lacks, by MDN's compatibility data.
//
//   node too_new.js built-ins        the classes, functions and members that it does not have
//   node too_new.js scripts FILE...  syntax in these files that it cannot parse
//   node too_new.js styles FILE...   what it would not understand in these style sheets

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "acorn";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = 16.4;
/** The last edition whose syntax it reads in full. The next brought the `v` flag of regular expressions. */
const EDITION = 2023;

function isMissing(feature) {
  const isPlain = (support) => !(support.prefix || support.alternative_name || support.flags);
  const hasIt = ({ version_added: added, version_last: last = "Infinity" }) =>
    added && Number.parseFloat(added.replace("≤", "")) <= OLDEST && Number.parseFloat(last) >= OLDEST;
  const support = feature?.__compat?.support.safari_ios;
  return Boolean(support) && ![support].flat().filter(isPlain).some(hasIt);
}

/** Each is an owner and a member, or a global name alone. */
function builtIns() {
  return Object.entries({ ...api, ...javascript.builtins }).flatMap(([owner, feature]) => {
    const members = Object.keys(feature).filter((member) => isMissing(feature[member]));
    const own = members.map((member) => [owner, member.replace(/_static$/, "")]);
    return isMissing(feature) ? [...own, [owner]] : own;
  });
}

function inScript(text) {
  const errors = ["module", "script"].flatMap((sourceType) => {
    try {
      parse(text, { ecmaVersion: EDITION, sourceType });
      return [];
    } catch (error) {
      return [error.message.slice(-200)];
    }
  });
  return errors.length === 2 ? errors.slice(0, 1) : [];
}

/** What stands under `@supports` is passed over, and so is a property that is also given with its prefix. */
function inStyles(text) {
  const found = [];
  const check = (name, feature) => isMissing(feature) && found.push(name);
  const open = [];
  const plain = text.replace(/\/\*.*?\*\/|"[^"]*"|'[^']*'/gs, "");
  for (const [, words, end] of plain.matchAll(/\s*([^{};]*)([{};])/g)) {
    const isGuarded = [...open, words].some((rule) => rule.startsWith("@supports"));
    if (!isGuarded && end === "{") checkRule(words, open, check, found);
    else if (!isGuarded) checkDeclaration(words, plain, check, found);
    if (end === "{") open.push(words);
    if (end === "}") open.pop();
  }
  return [...new Set(found)];
}

function checkRule(words, open, check, found) {
  if (open.some((rule) => !rule.startsWith("@"))) found.push("nesting");
  const [, atRule] = words.match(/^@([\w-]+)/) ?? [];
  if (!atRule) {
    for (const [, name] of words.matchAll(/:([a-z-]+)/g)) check(`:${name}`, css.selectors[name]);
    return;
  }
  check(`@${atRule}`, css["at-rules"][atRule]);
  for (const [, name] of words.matchAll(/\(([a-z-]+)/g)) check(name, css["at-rules"][atRule]?.[name]);
}

function checkDeclaration(words, sheet, check, found) {
  const [, name, value] = words.match(/^([\w-]+)\s*:(.*)/s) ?? [];
  if (!name || sheet.includes(`-webkit-${name}:`)) return;
  const property = css.properties[name];
  check(name, property);
  for (const [word] of value.matchAll(/(?<![\w-])[a-z][a-z-]*/g)) check(`${name}: ${word}`, property?.[word]);
  for (const [, call] of value.matchAll(/([a-z-]+)\(/g)) {
    check(`${call}()`, css.types[call] ?? css.types.color[call] ?? css.types.gradient[call]);
  }
  for (const [, unit] of value.matchAll(/\d([a-z]+)\b/g)) check(unit, css.types.length[unit]);
  if (/\w\(\s*from\s/.test(value)) found.push("relative colours");
}

const [what, ...files] = process.argv.slice(2);
const look = { scripts: inScript, styles: inStyles }[what];
const findings = () =>
  files.flatMap((file) => look(readFileSync(file, "utf8")).map((one) => `${file}: ${one}`));
console.log(JSON.stringify(what === "built-ins" ? builtIns() : findings()));
