import { parseArgs } from "node:util";
import { createInstance } from "i18next";
import { cli as enCli } from "../locales/en/cli.ts";
import { cliSheet as enSheet } from "../locales/en/cli-sheet.ts";
import { imports as enImports } from "../locales/en/imports.ts";
import { library as enLibrary } from "../locales/en/library.ts";
import { packLabels as enPackLabels } from "../locales/en/pack-labels.ts";
import { packs as enPacks } from "../locales/en/packs.ts";
import { refusals as enRefusals } from "../locales/en/refusals.ts";
import { storyFiles as enStoryFiles } from "../locales/en/story-files.ts";
import { words as enWords } from "../locales/en/words.ts";
import { cli as esCli } from "../locales/es/cli.ts";
import { cliSheet as esSheet } from "../locales/es/cli-sheet.ts";
import { imports as esImports } from "../locales/es/imports.ts";
import { library as esLibrary } from "../locales/es/library.ts";
import { packLabels as esPackLabels } from "../locales/es/pack-labels.ts";
import { packs as esPacks } from "../locales/es/packs.ts";
import { refusals as esRefusals } from "../locales/es/refusals.ts";
import { storyFiles as esStoryFiles } from "../locales/es/story-files.ts";
import { words as esWords } from "../locales/es/words.ts";

export const TEXTS = {
  es: {
    ...esCli,
    words: esWords,
    sheet: esSheet,
    imports: esImports,
    refusals: esRefusals,
    kinds: esLibrary.kinds,
    packs: esPacks,
    packLabels: esPackLabels,
    storyFiles: esStoryFiles,
  },
  en: {
    ...enCli,
    words: enWords,
    sheet: enSheet,
    imports: enImports,
    refusals: enRefusals,
    kinds: enLibrary.kinds,
    packs: enPacks,
    packLabels: enPackLabels,
    storyFiles: enStoryFiles,
  },
};

type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`;
}[keyof Tree & string];

export type TextKey = Paths<typeof TEXTS.es>;

export interface Texts {
  readonly language: Language;
  t(key: TextKey, params?: object): string;
}

export async function loadTexts(language: Language): Promise<Texts> {
  const translate = await createInstance().init({
    lng: language,
    resources: { [language]: { translation: TEXTS[language] } },
    interpolation: { escapeValue: false },
  });
  return { language, t: (key, params = {}) => translate(key, { replace: params }) };
}

export const LANGUAGES = ["es", "en"] as const;
type Language = (typeof LANGUAGES)[number];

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
