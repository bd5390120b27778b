import type { TFunction } from "i18next";
import type { Texts } from "../../locales/es/site.ts";

// The texts are in i18next's format, and its types check every key. The library itself would be a tenth of a scene's
// weight, so the site reads the little that it uses with `Intl`. The test holds every text to what i18next makes of it.

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: Texts };
  }
}

export interface Translator {
  readonly language: string;
  readonly t: TFunction;
}

export interface TextTree {
  readonly [key: string]: string | TextTree;
}

type Values = Readonly<Record<string, unknown>>;

/** What may follow the comma in `{{name, format}}`. */
function formatsOf(language: string): Readonly<Record<string, (value: never) => string>> {
  const [all, any] = [new Intl.ListFormat(language), new Intl.ListFormat(language, { type: "disjunction" })];
  return {
    number: new Intl.NumberFormat(language).format,
    "number(maximumFractionDigits: 2)": new Intl.NumberFormat(language, { maximumFractionDigits: 2 }).format,
    list: (items: string[]) => all.format(items),
    "list(type: disjunction)": (items: string[]) => any.format(items),
    // For Spanish: an NPC called "el Capataz" makes "al Capataz" and "del Capataz".
    to: (name: string) => `a ${name}`.replace(/^a el /, "al "),
    of: (name: string) => `de ${name}`.replace(/^de el /, "del "),
  };
}

/** Reads `texts` as they are at each call, so namespaces may be added later. A missing text is told by its key. */
export function translator(language: string, texts: TextTree): Translator {
  const plurals = new Intl.PluralRules(language);
  const formats = formatsOf(language);

  function textAt(key: string): string | undefined {
    let found: TextTree[string] | undefined = texts;
    for (const part of key.split(".")) found = typeof found === "object" ? found[part] : undefined;
    return typeof found === "string" ? found : undefined;
  }

  function pluralAt(key: string, count: unknown): string | undefined {
    if (typeof count !== "number") return undefined;
    const form = count === 0 ? "zero" : plurals.select(count);
    return textAt(`${key}_${form}`) ?? textAt(`${key}_other`);
  }

  function t(key: string, values: Values = {}): string {
    const text = pluralAt(key, values.count) ?? textAt(key) ?? String(values.defaultValue ?? key);
    return text.replace(/\{\{(\w+)(?:, (.+?))?\}\}/g, (placeholder, name: string, format = "") => {
      if (!(name in values)) return placeholder;
      const value = values[name];
      if (value === undefined || value === null) return "";
      return formats[format]?.(value as never) ?? String(value);
    });
  }

  return { language, t: t as TFunction };
}
