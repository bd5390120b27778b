import { Command, CommanderError, type HelpConfiguration } from "commander";
import { addBackup, addRestore } from "./backup.ts";
import { addCraft } from "./craft.ts";
import { addDb } from "./db.ts";
import { addDemo } from "./demo.ts";
import { addOdds } from "./odds.ts";
import { fail } from "./output.ts";
import { addPack } from "./pack.ts";
import { addResetLink } from "./reset-link.ts";
import { addRoll } from "./roll.ts";
import { addServe } from "./serve.ts";
import { addSheet } from "./sheet.ts";
import { addStory } from "./story.ts";
import { LANGUAGES, type TextKey, type Texts } from "./texts.ts";
import { addTravel } from "./travel.ts";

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
    addPack,
    addStory,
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

const HELP_WORDS: Readonly<Record<string, TextKey>> = {
  "Usage:": "help.usage",
  "Options:": "help.options",
  "Global Options:": "help.globalOptions",
  "Commands:": "help.commands",
  "Arguments:": "help.arguments",
  "[options]": "help.someOptions",
  "[command]": "help.someCommand",
};

const USAGE_ERRORS: Readonly<Record<string, TextKey>> = {
  "commander.unknownCommand": "usage.unknownCommand",
  "commander.unknownOption": "usage.unknownOption",
  "commander.optionMissingArgument": "usage.optionMissingArgument",
  "commander.missingArgument": "usage.missingArgument",
  "commander.excessArguments": "usage.excessArguments",
};

/** Translates the words that Commander itself puts in the help. */
function helpIn({ t }: Texts): HelpConfiguration {
  const translate = (text: string): string => (HELP_WORDS[text] ? t(HELP_WORDS[text]) : text);
  return {
    showGlobalOptions: true,
    styleTitle: translate,
    styleOptionText: translate,
    styleSubcommandText: translate,
    // Each option's description states its own default.
    optionDescription: ({ description }) => description,
  };
}

/** Commander also ends this way after showing the help or the version, with nothing left to say. */
function reportUsage({ code, message, exitCode }: CommanderError, { t }: Texts): void {
  process.exitCode = exitCode;
  const key = USAGE_ERRORS[code];
  if (!key) return;
  const name = /'(.*)'/.exec(message)?.[1];
  const names = /\(Did you mean (?:one of )?(.*)\?\)$/.exec(message)?.[1];
  fail(`${t(key, { name })} ${names ? t("usage.suggestion", { names }) : t("usage.seeHelp")}`);
}
