import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { ROOT } from "./testkit/command.ts";

const WEB = join(ROOT, "src/web");

test("the lint refuses scripts that the oldest browsers cannot run", async () => {
  const tooNew = [
    'URL.canParse("a");',
    "document.body.showPopover();",
    "AbortSignal.any([]);",
    "Object.groupBy([], String);",
  ];
  // Where CI is set, the parser would otherwise read the file itself.
  const overrideConfig = { languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } } };
  const lint = new ESLint({ cwd: ROOT, overrideConfig });
  const [result] = await lint.lintText([...tooNew, "[1].toSorted();"].join("\n"), {
    filePath: join(WEB, "client/paths.ts"),
  });
  const refused = result?.messages.filter(
    ({ ruleId, severity }) => ruleId === "baseline/use-baseline" && severity === 2,
  );
  expect([...new Set(refused?.map(({ line }) => line))]).toEqual([1, 2, 3, 4]);
});

test("the lint refuses styles that the oldest browsers cannot show", async () => {
  const tooNew = [
    "field-sizing: content;",
    "height: 2lh;",
    "grid-template-rows: subgrid;",
    "&:user-invalid { top: 0; }",
  ];
  const sheet = [...tooNew, "color: red;"].map((style) => `:global(.a) .b { ${style} }`).join("\n");
  const [result] = await new ESLint({ cwd: ROOT }).lintText(sheet, { filePath: join(WEB, "a.module.css") });
  expect(result?.messages.map(({ ruleId, severity, line }) => [ruleId, severity, line])).toEqual(
    [1, 2, 3, 4].map((line) => ["css/use-baseline", 2, line]),
  );
});

test("the viewport asks for nothing that Safari ignores", () => {
  const [, content = ""] = /name="viewport" content="(.*?)"/.exec(readFileSync(join(WEB, "index.html"), "utf8")) ?? [];
  expect(content.match(/[\w-]+(?==)/g)).toEqual(["width", "initial-scale", "viewport-fit"]);
});

test("heights are measured with --vh, which leaves out the keyboard, and every textarea grows", () => {
  const holding = (kind: string, pattern: RegExp): string[] =>
    readdirSync(WEB, { recursive: true, encoding: "utf8" }).filter(
      (file) => file.endsWith(kind) && pattern.test(readFileSync(join(WEB, file), "utf8")),
    );
  expect(holding(".module.css", /\d[dsl]?vh\b/)).toEqual([]);
  expect(holding(".tsx", /<textarea/)).toEqual([join("ui", "GrowingText.tsx")]);
});
