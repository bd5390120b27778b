import { parseArgs } from "node:util";

export const LANGUAGES = ["es", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Reads `es`, `ES`, `es-MX` or `es_ES.UTF-8`. */
function languageOf(locale: string): Language | null {
  const [code] = locale
    .trim()
    .toLowerCase()
    .split(/[-_.@]/);
  return LANGUAGES.find((language) => language === code) ?? null;
}

/** `--lang` is read ahead of the other flags, since their help and errors depend on it. */
export function chosenLanguage(args: string[]): { readonly typed: string | null; readonly language: Language | null } {
  const { lang } = parseArgs({ args, options: { lang: { type: "string" } }, strict: false }).values;
  return typeof lang === "string" ? { typed: lang, language: languageOf(lang) } : { typed: null, language: null };
}

export function systemLanguage({ LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv): Language {
  return languageOf(LC_ALL || LC_MESSAGES || LANG || "") ?? "en";
}
