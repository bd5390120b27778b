import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { en, es } from "../src/locales/testkit/sites.ts";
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

function proseOf(path: string): string {
  return readFileSync(path, "utf8").replace(/^```.*?^```$/gms, "");
}

/** Those written out, and those that GitHub makes of headings. */
function anchorsOf(path: string): string[] {
  return [...proseOf(path).matchAll(/<a id="(.+?)"|^#+ (.+)/gm)].map(
    ([, id, heading = ""]) =>
      id ??
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, "")
        .replaceAll(" ", "-"),
  );
}

test("every link between the pages leads to a file, and to a heading of it", () => {
  const pages = [ROOT, join(ROOT, "docs")].flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (name.endsWith(".md") ? join(folder, name) : [])),
  );
  const anchors = new Map(pages.map((page) => [page, anchorsOf(page)]));
  const broken = pages.flatMap((page) =>
    [...proseOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]+))?/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(target) && (!anchor || anchors.get(target)?.includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test.each([
  ["guia-jugadores.md", es],
  ["guia-dj.md", es],
  ["player-guide.md", en],
  ["gm-guide.md", en],
])("what docs/%s has in bold is a label of the site", (page, site) => {
  const labels = JSON.stringify(site).replace(/:? (\{\{\w+\}\}|\(\w+\))"/g, '"');
  const named = proseOf(join(ROOT, "docs", page)).match(/(?<=\*\*)\p{Lu}[^*]*(?=\*\*)/gu) ?? [];
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter((label) => !labels.includes(`:"${label}"`))).toEqual([]);
});
