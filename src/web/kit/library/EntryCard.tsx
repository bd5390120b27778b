import type { TFunction } from "i18next";
import { EyeOff, Globe, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Listed } from "../../../contract/library/api.ts";
import type { LibraryEntry } from "../../../contract/library/entry.ts";
import { effectsOf } from "../../../referee/sheets/library-entry.ts";
import { proseOf } from "../../../referee/text/prose.ts";
import type { Effect, Stat } from "../../../rules/index.ts";
import { Chip, Pill } from "../../ui/Chip.tsx";
import { capital, useFormat } from "../../ui/format.ts";
import { LongText } from "../../ui/LongText.tsx";
import { effectSentence } from "../effects/sentence.ts";
import styles from "./Library.module.css";

interface EntryCardProps {
  readonly listed: Listed;
  readonly chosen?: boolean;
  /** Beside its name. */
  readonly action?: ReactNode;
  readonly children?: ReactNode;
}

/** An entry with its figures, its text and its effects. */
export function EntryCard({ listed, chosen, action, children }: EntryCardProps): ReactNode {
  const { entry, pack, hidden, shared } = listed;
  const { t } = useTranslation();
  const sentence = useSentence();
  const [prose, effects = []] = [proseOf(entry), effectsOf(entry)];
  const item = entry.kind === "gear" && entry.details.item;
  const facts = [item ? t(`words.itemKind.${item.kind}`) : t(`library.kind.${entry.kind}`), ...factsOf(entry, t), pack];
  return (
    <article className={`card stack ${styles.entry}`} aria-label={entry.details.name} data-chosen={chosen}>
      <header>
        <div className={styles.titles}>
          <h3>{entry.details.name}</h3>
          <p className="soft">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        {action}
      </header>
      {prose && <LongText className={styles.prose}>{prose}</LongText>}
      {(effects.length > 0 || hidden || shared) && (
        <div className="row">
          {effects.map((effect, index) => (
            <Chip key={index} tone="accent">
              {sentence(effect)}
            </Chip>
          ))}
          {hidden && (
            <Chip tone="secret" icon={EyeOff}>
              {t("library.hidden")}
            </Chip>
          )}
          {shared && <Chip icon={Globe}>{t("library.shared")}</Chip>}
        </div>
      )}
      {children}
    </article>
  );
}

interface SuggestionsProps {
  readonly suggested: readonly Effect[];
  /** Positions in `suggested`. */
  readonly accepted: readonly number[];
  readonly onChange: (accepted: number[]) => void;
}

/** What an entry's text suggests. None counts until it is ticked. */
export function Suggestions({ suggested, accepted, onChange }: SuggestionsProps): ReactNode {
  const { t } = useTranslation();
  const sentence = useSentence();
  if (suggested.length === 0) return null;
  const toggle = (index: number): void =>
    onChange(accepted.includes(index) ? accepted.filter((other) => other !== index) : [...accepted, index]);
  return (
    <>
      <p className="soft">{t("library.suggested", { count: suggested.length })}</p>
      <div className="row">
        {suggested.map((effect, index) => (
          <Pill key={index} icon={Sparkles} pressed={accepted.includes(index)} onClick={() => toggle(index)}>
            {sentence(effect)}
          </Pill>
        ))}
      </div>
    </>
  );
}

function useSentence(): (effect: Effect) => string {
  const voice = { ...useFormat(), t: useTranslation().t };
  return (effect) => capital(effectSentence(effect, voice));
}

function factsOf({ kind, details }: LibraryEntry, t: TFunction): (string | false)[] {
  const price = ({ cost, pool }: { cost: number; pool: Stat }): string | false =>
    cost > 0 && t("library.facts.cost", { cost, stat: t(`words.stat.${pool}`) });
  const armor = (rating: number): string | false => rating > 0 && t("library.facts.armor", { rating });
  switch (kind) {
    case "ability":
      return [price(details), !!details.xp && `${details.xp} ${t("words.xp")}`];
    case "skill":
      return [t(`words.skill.${details.level}`)];
    case "weapon":
      return [
        t("library.facts.damage", { damage: details.damage }),
        t("library.facts.range", { range: t(`words.range.${details.range}`) }),
        price(details),
      ];
    case "armor":
      return [
        armor(details.rating),
        details.speedCost > 0 && t("library.facts.speedCost", { cost: details.speedCost }),
      ];
    case "gear":
      return [
        !!details.item && t("library.facts.level", { level: details.item.level }),
        details.quantity > 1 && `× ${details.quantity}`,
      ];
    case "cypher":
    case "artifact":
      return [t("library.facts.level", { level: details.level })];
    case "creature":
      return [
        t("library.facts.level", { level: details.level }),
        t("library.facts.health", { health: details.maxHealth }),
        t("library.facts.damage", { damage: details.damage }),
        armor(details.armor),
      ];
    case "table":
      return [t("library.facts.rows", { count: details.rows.length })];
  }
}
