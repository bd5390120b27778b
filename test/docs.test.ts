import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, temporaryFolder, tirada } from "./testkit/command.ts";

function examples(page: string, language: string): string[] {
  const blocks = readFileSync(join(ROOT, "docs", page), "utf8").matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

test.each(examples("library.md", "js"))("example %$ of docs/library.md prints what it shows", (code) => {
  const project = temporaryFolder();
  mkdirSync(join(project, "node_modules"));
  symlinkSync(ROOT, join(project, "node_modules/tirada"), "junction");
  writeFileSync(join(project, "example.mjs"), code);

  const printed = execFileSync(process.execPath, ["example.mjs"], { cwd: project, env: {}, encoding: "utf8" });
  expect(printed.trimEnd().split("\n")).toEqual(code.match(/(?<=^\/\/ → ).*/gm));
});

test.each(examples("command.md", "console"))("example %$ of docs/command.md prints what it shows", (session) => {
  const [typed, ...shown] = session.split("\n");
  expect(tirada(typed.replace("$ tirada ", "")).stdout).toBe(shown.join("\n"));
});
