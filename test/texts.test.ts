import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { REFUSAL_STATUS } from "../src/contract/common/refusals.ts";
import { cli as enCli } from "../src/locales/en/cli.ts";
import { cli as esCli } from "../src/locales/es/cli.ts";
import { later } from "../src/locales/es/site.ts";
import { en as enSite, es as esSite } from "../src/locales/testkit/sites.ts";
import { ROOT } from "./testkit/command.ts";
import { loadsFrom } from "./testkit/namespaces.ts";

/** Each text under its dotted key. */
function flatten(texts: object, prefix = ""): [string, string][] {
  return Object.entries(texts).flatMap(([name, value]) =>
    typeof value === "string" ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );
}

function placeholders(texts: object) {
  // By name: a format, such as the one that contracts "a el", may belong to one language.
  const named = (text: string) => [...new Set(text.match(/(?<=\{\{)\w+/g))].sort();
  return Object.fromEntries(flatten(texts).map(([key, text]) => [key, named(text)]));
}

function sourceOf(...folders: string[]): string {
  return folders
    .map((folder) => join(ROOT, "src", folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)))
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|testkit/.test(file))
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
}

test.each([
  ["site", esSite, enSite],
  ["command", esCli, enCli],
])("each text of the %s has the same placeholders in both languages", (_, es, en) => {
  expect(placeholders(en)).toEqual(placeholders(es));
});

test.each([
  ["Spanish", esSite],
  ["English", enSite],
])("each refusal has a text in %s, as do being offline and outdated", (_, { refusals, common }) => {
  expect(Object.keys({ ...refusals, ...common.problem }).sort()).toEqual(
    [...Object.keys(REFUSAL_STATUS), "offline", "outdated"].sort(),
  );
});

test("the site uses each of its texts", () => {
  const web = sourceOf("web");
  const code = web + sourceOf("contract", "referee", "rules", "forecast");
  // A key is built in a template, or from a string that names its group.
  const templates = [
    ...(web.match(/(?<=`)\w+\.[^`]*\$\{[^`]*(?=`)/g) ?? []).map((template) => template.replace(/\$\{.*?\}/g, "*")),
    ...(web.match(/(?<=")\w+\.[\w.]+(?=")/g) ?? []).map((group) => `${group}.*`),
  ].map((template) => new RegExp(`^${template.replaceAll(".", "\\.").replaceAll("*", "([\\w.-]+)")}$`));
  // That alone would excuse a whole group, so what fills the gap must be a string or a field's name in the code.
  const named = new Set([...(code.match(/(?<=["`.])[\w-]+(?=["`.])/g) ?? []), ...(code.match(/\b\w+(?=:)/g) ?? [])]);
  const isNamed = (gap: string) => gap.split(".").every((part) => named.has(part));
  const quoted = new Set(web.match(/(?<=")[\w.-]+(?=")/g));
  const isUsed = (key: string) =>
    quoted.has(key) || templates.some((template) => template.exec(key)?.slice(1).every(isNamed));

  const keys = flatten(esSite).map(([key]) => key.replace(/_(zero|one|other)$/, ""));
  expect(keys.filter((key) => !isUsed(key))).toEqual([]);
});

test("code is loaded with just the namespaces that it uses", () => {
  const keys = flatten(esSite).flatMap(([key]) => (key.replace(/\..*/, "") in later ? key : []));
  const loads = loadsFrom(join(ROOT, "src/web/main.tsx"), keys);
  const faults = loads.flatMap(({ importer, file, listed, needed }) => {
    const load = `${relative(ROOT, importer)} loads ${relative(ROOT, file)}`;
    const missing = [...needed].filter(([namespace]) => !listed.includes(namespace));
    return [
      ...missing.map(([namespace, user]) => `${load} without "${namespace}", which ${relative(ROOT, user)} uses`),
      ...listed.filter((namespace) => !needed.has(namespace)).map((namespace) => `${load} with "${namespace}", unused`),
    ];
  });
  expect(loads.filter(({ needed }) => needed.size > 0)).not.toEqual([]);
  expect(faults).toEqual([]);
});
