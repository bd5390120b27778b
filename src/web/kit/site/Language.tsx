import { Languages } from "lucide-react";
import { type ReactNode, startTransition, useOptimistic, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { chooseLanguage, LANGUAGES, type Language } from "../../ui/language.ts";
import { Problems } from "../../ui/ProblemText.tsx";
import { type Problem, problemsOf } from "../../ui/problems.ts";

/** Each in its own words, for whoever cannot read the current one. */
const NAMES: Readonly<Record<Language, string>> = { es: "Español", en: "English" };

/** The other language's texts have to be fetched, which can fail. */
function useSwitch(): [(language: Language) => Promise<void>, readonly Problem[]] {
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  return [
    (language) =>
      chooseLanguage(language)
        .then(() => [], problemsOf)
        .then(setProblems),
    problems,
  ];
}

export function LanguageButton(): ReactNode {
  const { i18n } = useTranslation();
  const [switchTo, problems] = useSwitch();
  const other = i18n.language === "es" ? "en" : "es";
  return (
    <>
      <Problems problems={problems} />
      <Button look="quiet" icon={Languages} lang={other} onClick={() => switchTo(other)}>
        {NAMES[other]}
      </Button>
    </>
  );
}

export function LanguageChoice(): ReactNode {
  const { t, i18n } = useTranslation();
  const [switchTo, problems] = useSwitch();
  // The choice shows at once, while that language's texts are fetched.
  const [language, show] = useOptimistic(i18n.language as Language);
  const choose = (chosen: Language): void =>
    startTransition(() => {
      show(chosen);
      return switchTo(chosen);
    });
  return (
    <>
      <Choice
        eyebrow
        name="language"
        label={t("accounts.language")}
        value={language}
        onChange={choose}
        options={LANGUAGES.map((value) => ({ value, label: <span lang={value}>{NAMES[value]}</span> }))}
      />
      <Problems problems={problems} />
    </>
  );
}
