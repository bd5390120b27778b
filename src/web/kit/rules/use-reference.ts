import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import type { Reference } from "../../../locales/reference-entry.ts";
import type { RuleId } from "../../../rules/index.ts";
import type { Language } from "../../client/language.ts";

const TEXTS = {
  es: () => import("../../../locales/es/reference/index.ts"),
  en: () => import("../../../locales/en/reference/index.ts"),
};

async function load(language: Language): Promise<Reference<RuleId>> {
  return (await TEXTS[language]()).reference;
}

/** The reference's texts, fetched when first wanted. */
export function useReference(): UseQueryResult<Reference<RuleId>> {
  const language = useTranslation().i18n.language as Language;
  return useQuery({ queryKey: ["reference", language], queryFn: () => load(language), staleTime: "static" });
}
