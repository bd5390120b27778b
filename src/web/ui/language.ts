import i18next, { type BackendModule } from "i18next";
import { initReactI18next } from "react-i18next";
import type { first, Namespace, Texts } from "../../locales/es/site.ts";
import { addPrepositions } from "./prepositions.ts";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: Texts };
  }
}

export const LANGUAGES = ["es", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

const STORED = "tirada.language";
const SITES = { es: () => import("../../locales/es/site.ts"), en: () => import("../../locales/en/site.ts") };

function preferredLanguage(): Language {
  const wanted = [localStorage.getItem(STORED), ...navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase())];
  return wanted.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? "en";
}

const backend: BackendModule = {
  type: "backend",
  callbackApi: false,
  init: () => undefined,
  read: async (language: string, namespace: string) => {
    const site = await SITES[language as Language]();
    return site.later[namespace as Namespace]?.() ?? site.first[namespace as keyof typeof first];
  },
};

/**
 * Loads what is missing, and says whether anything was. Unlike `loadNamespaces`, `reloadResources` tries again after a
 * failure.
 */
function loadMissing(language: string, namespaces: readonly string[]): Promise<boolean> {
  const missing = namespaces.filter((namespace) => !i18next.hasResourceBundle(language, namespace));
  return new Promise((resolve, reject) => {
    void i18next.reloadResources(language, missing, (errors?: unknown[]) =>
      errors ? reject(errors[0]) : resolve(missing.length > 0),
    );
  });
}

/** Resolves once their keys can be used, even if the language is changed meanwhile. */
export async function loadTexts(namespaces: readonly Namespace[]): Promise<void> {
  if (await loadMissing(i18next.language, namespaces)) await loadTexts(namespaces);
}

/** Changes nothing until that language has every namespace in use, even one that is asked for meanwhile. */
async function showIn(language: Language): Promise<void> {
  const namespaces = Object.keys((await SITES[language]()).first).concat(i18next.options.ns ?? []);
  if (await loadMissing(language, namespaces)) return showIn(language);
  await i18next.changeLanguage(language);
  document.documentElement.lang = language;
}

export async function startTranslation(): Promise<void> {
  await i18next
    .use(backend)
    .use(initReactI18next)
    .init({
      ns: [],
      defaultNS: "common",
      nsSeparator: ".",
      fallbackLng: false,
      initAsync: false,
      // React escapes what it renders.
      interpolation: { escapeValue: false },
    });
  addPrepositions(i18next);
  await showIn(preferredLanguage());
}

export async function chooseLanguage(language: Language): Promise<void> {
  await showIn(language);
  localStorage.setItem(STORED, language);
}
