import { Command, CommanderError } from "commander";
import { addBackup, addRestore } from "./backup.ts";
import { addCraft } from "./craft.ts";
import { addDb } from "./db.ts";
import { addDemo } from "./demo.ts";
import { LANGUAGES } from "./language.ts";
import { addOdds } from "./odds.ts";
import { addResetLink } from "./reset-link.ts";
import { addRoll } from "./roll.ts";
import { addServe } from "./serve.ts";
import { addSheet } from "./sheet.ts";
import type { Texts } from "./texts.ts";
import { addTravel } from "./travel.ts";
import { helpIn, reportUsage } from "./usage.ts";

export async function runProgram(version: string, texts: Texts): Promise<void> {
  const { t } = texts;

  const program = new Command("tirada")
    .description(t("about"))
    .option(`--lang <${LANGUAGES.join("|")}>`, t("help.lang"))
    .version(version, "-V, --version", t("help.version"))
    .helpOption("-h, --help", t("help.help"))
    .helpCommand(`help ${t("help.someCommand")}`, t("help.help"))
    .configureHelp(helpIn(texts))
    // Commander words its errors in English only, so they are caught and worded here.
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const add of [
    addServe,
    addDemo,
    addRoll,
    addOdds,
    addSheet,
    addTravel,
    addCraft,
    addResetLink,
    addBackup,
    addRestore,
    addDb,
  ])
    add(program, texts);

  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    reportUsage(error, texts);
  }
}
