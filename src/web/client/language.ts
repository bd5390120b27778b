import i18next from "i18next";
import { initReactI18next } from "react-i18next";
import type { site } from "../../locales/es/site.ts";
import { addPrepositions } from "./prepositions.ts";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof site };
  }
}

declare global {
  interface WindowEventMap {
    /** From a chunk that has just loaded: the texts that it names. See scripts/split-texts.ts. */
    texts: CustomEvent<[Language, object][]>;
  }
}

export const LANGUAGES = ["es", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

const STORED = "tirada.language";
const TEXTS = { es: () => import("../../locales/es/site.ts"), en: () => import("../../locales/en/site.ts") };

function preferredLanguage(): Language {
  const wanted = [localStorage.getItem(STORED), ...navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase())];
  return wanted.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? "en";
}

async function showIn(language: Language): Promise<void> {
  i18next.addResourceBundle(language, "translation", (await TEXTS[language]()).site, true);
  await i18next.changeLanguage(language);
  document.documentElement.lang = language;
}

export async function startTranslation(): Promise<void> {
  // React escapes what it renders.
  await i18next
    .use(initReactI18next)
    .init({ resources: {}, fallbackLng: false, interpolation: { escapeValue: false } });
  addPrepositions(i18next);
  addEventListener("texts", ({ detail }) => {
    for (const [language, texts] of detail) i18next.addResourceBundle(language, "translation", texts, true);
  });
  await showIn(preferredLanguage());
}

export async function chooseLanguage(language: Language): Promise<void> {
  await showIn(language);
  localStorage.setItem(STORED, language);
}
