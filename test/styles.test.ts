import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./testkit/command.ts";

// To the compiler a style sheet has every class, so a component that names a missing one is silently left unstyled.

const WEB = join(ROOT, "src/web");
const FILES = readdirSync(WEB, { recursive: true, encoding: "utf8" }).map((file) => join(WEB, file));

const IMPORTS = FILES.filter((file) => /\.tsx?$/.test(file)).flatMap((file) => {
  const code = readFileSync(file, "utf8");
  return [...code.matchAll(/^import (\w+) from "(.+\.module\.css)";$/gm)].map(([, name, path]) => ({
    file,
    sheet: join(dirname(file), path),
    classes: code.match(new RegExp(`(?<=(?<![\\w."\`/])${name}\\.)\\w+`, "g")) ?? [],
  }));
});

test("each class that a component names is in the style sheet that it imports", () => {
  const missing = IMPORTS.flatMap(({ file, sheet, classes }) => {
    const defined: string[] = readFileSync(sheet, "utf8").match(/(?<=\.)[a-z]\w*/gi) ?? [];
    return classes.filter((name) => !defined.includes(name)).map((name) => `${relative(WEB, file)}: ${name}`);
  });
  expect(IMPORTS).not.toEqual([]);
  expect([...new Set(missing)]).toEqual([]);
});

test("each style sheet is imported", () => {
  const sheets = FILES.filter((file) => file.endsWith(".module.css"));
  expect(sheets.filter((file) => !IMPORTS.some(({ sheet }) => sheet === file))).toEqual([]);
});
