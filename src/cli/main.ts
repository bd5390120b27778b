#!/usr/bin/env node
import { createRequire } from "node:module";
import satisfies from "semver/functions/satisfies.js";
import { fail } from "./output.ts";
import { chosenLanguage, LANGUAGES, loadTexts, systemLanguage } from "./texts.ts";

const manifest: { version: string; engines: { node: string } } = createRequire(import.meta.url)("tirada/package.json");

const { typed, language } = chosenLanguage(process.argv.slice(2));
const texts = await loadTexts(language ?? systemLanguage(process.env));

if (!satisfies(process.version, manifest.engines.node, { includePrerelease: true }))
  fail(texts.t("failed.node", { version: process.version }));
else if (typed !== null && language === null)
  fail(texts.t("invalid.choice", { flag: "--lang", choices: LANGUAGES, value: typed }));
else {
  // Only now, because an older Node would fail to load it, with a message that helps nobody.
  const { runProgram } = await import("./program.ts");
  await runProgram(manifest.version, texts);
}
