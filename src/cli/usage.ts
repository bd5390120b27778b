import type { CommanderError, HelpConfiguration } from "commander";
import { fail } from "./output.ts";
import type { TextKey, Texts } from "./texts.ts";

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
export function helpIn({ t }: Texts): HelpConfiguration {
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
export function reportUsage({ code, message, exitCode }: CommanderError, { t }: Texts): void {
  process.exitCode = exitCode;
  const key = USAGE_ERRORS[code];
  if (!key) return;
  const name = /'(.*)'/.exec(message)?.[1];
  const names = /\(Did you mean (?:one of )?(.*)\?\)$/.exec(message)?.[1];
  fail(`${t(key, { name })} ${names ? t("usage.suggestion", { names }) : t("usage.seeHelp")}`);
}
