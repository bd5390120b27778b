import { Languages } from "lucide-react";
import { type ReactNode, startTransition, useOptimistic } from "react";
import { useTranslation } from "react-i18next";
import { chooseLanguage, LANGUAGES, type Language } from "../language.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";

/** Each in its own words, for whoever cannot read the current one. */
const NAMES: Readonly<Record<Language, string>> = { es: "Español", en: "English" };

export function LanguageButton(): ReactNode {
  const { i18n } = useTranslation();
  const other = i18n.language === "es" ? "en" : "es";
  return (
    <Button look="quiet" icon={Languages} lang={other} onClick={() => chooseLanguage(other)}>
      {NAMES[other]}
    </Button>
  );
}

export function LanguageChoice(): ReactNode {
  const { t, i18n } = useTranslation();
  // The choice shows at once, while that language's texts are fetched.
  const [language, show] = useOptimistic(i18n.language as Language);
  const choose = (chosen: Language): void =>
    startTransition(() => {
      show(chosen);
      return chooseLanguage(chosen);
    });
  return (
    <Choice
      eyebrow
      name="language"
      label={t("account.language")}
      value={language}
      onChange={choose}
      options={LANGUAGES.map((value) => ({ value, label: <span lang={value}>{NAMES[value]}</span> }))}
    />
  );
}
