import type { TFunction } from "i18next";
import { useSyncExternalStore } from "react";
import type { Namespace } from "../../locales/es/site.ts";
import { type TextTree, type Translator, translator } from "./translator.ts";

export const LANGUAGES = ["es", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

const STORED = "tirada.language";
const SITES = { es: () => import("../../locales/es/site.ts"), en: () => import("../../locales/en/site.ts") };

const loaded: Record<Language, Record<string, TextTree>> = { es: {}, en: {} };
/** The `later` namespaces that have loaded in any language. */
const inUse = new Set<Namespace>();
const listeners = new Set<(language: Language) => void>();
let shown: Language = "en";
let current = translator(shown, loaded[shown]);

function preferredLanguage(): Language {
  const wanted = [localStorage.getItem(STORED), ...navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase())];
  return wanted.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? "en";
}

async function loadMissing(language: Language, namespaces: readonly Namespace[]): Promise<void> {
  const { first, later } = await SITES[language]();
  const texts = Object.assign(loaded[language], first);
  const missing = namespaces.filter((namespace) => !texts[namespace]);
  await Promise.all(
    missing.map(async (namespace) => {
      texts[namespace] = (await later[namespace]()) as TextTree;
      inUse.add(namespace);
    }),
  );
}

/** Resolves once their keys can be used, even if the language is changed meanwhile. */
export async function loadTexts(namespaces: readonly Namespace[]): Promise<void> {
  while (namespaces.some((namespace) => !loaded[shown][namespace])) await loadMissing(shown, namespaces);
}

/** Changes nothing until that language has every namespace in use, even one that is asked for meanwhile. */
async function showIn(language: Language): Promise<void> {
  do await loadMissing(language, [...inUse]);
  while ([...inUse].some((namespace) => !loaded[language][namespace]));
  shown = language;
  current = translator(language, loaded[language]);
  document.documentElement.lang = language;
  for (const listener of [...listeners]) listener(language);
}

export function startTranslation(): Promise<void> {
  return showIn(preferredLanguage());
}

export async function chooseLanguage(language: Language): Promise<void> {
  await showIn(language);
  localStorage.setItem(STORED, language);
}

/** Calls the listener at each change, until the function that it returns is called. */
export function followLanguage(listener: (language: Language) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @public The build gives this to whoever imports it from react-i18next: see vite.config.ts. */
export function useTranslation(): { readonly t: TFunction; readonly i18n: Translator } {
  const i18n = useSyncExternalStore(followLanguage, () => current);
  return { t: i18n.t, i18n };
}
