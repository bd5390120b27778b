import { Check, X } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { LibraryEntry } from "../../../contract/library/entry.ts";
import { proseOf } from "../../../referee/text/prose.ts";
import { same } from "../../../referee/text/same.ts";
import type { Effect } from "../../../rules/index.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Group } from "../../ui/Choice.tsx";
import { capital, useFormat } from "../../ui/format.ts";
import { EffectList } from "./EffectList.tsx";
import styles from "./Effects.module.css";
import { effectSentence } from "./sentence.ts";
import type { Bearer } from "./shapes.ts";
import { useSuggester } from "./use-suggester.ts";

interface EffectsFieldProps {
  /** The list's dotted path in the request's body. */
  readonly name: string;
  /** What has the effects, as it now stands in the form. Its text may suggest some. */
  readonly entry: LibraryEntry;
  readonly value: readonly Effect[] | undefined;
  readonly onChange: (effects: Effect[]) => void;
}

/** An entry's effects, and those that its text suggests. It goes just beneath that text. */
export function EffectsField({ name, entry, value = [], onChange }: EffectsFieldProps): ReactNode {
  const { t } = useTranslation();
  const voice = { t, ...useFormat() };
  const [answered, setAnswered] = useState<readonly Effect[]>([]);
  const suggested = useSuggestions(entry).filter((effect) => ![...value, ...answered].some((had) => same(had, effect)));

  function answer(effect: Effect, accepted: boolean): void {
    setAnswered([...answered, effect]);
    onChange(accepted ? [...value, effect] : [...value]);
  }

  return (
    <Group eyebrow name={name} label={t("editor.title")}>
      <div className="stack" aria-live="polite">
        {suggested.map((effect) => {
          const sentence = capital(effectSentence(effect, voice));
          return (
            <div key={JSON.stringify(effect)} className={styles.suggestion}>
              <p>
                <small className="soft">{t("editor.suggested")}</small>
                {sentence}
              </p>
              <IconButton icon={X} label={t("editor.decline", { sentence })} onClick={() => answer(effect, false)} />
              <IconButton
                icon={Check}
                label={t("editor.accept", { sentence })}
                disabled={value.length >= LIMITS.effects}
                onClick={() => answer(effect, true)}
              />
            </div>
          );
        })}
      </div>
      <EffectList name={name} bearer={bearerOf(entry)} value={value} onChange={(effects) => onChange([...effects])} />
    </Group>
  );
}

/** A text that has been reviewed suggests nothing more until it is changed. */
function useSuggestions(entry: LibraryEntry): readonly Effect[] {
  const text = proseOf(entry);
  const [reviewed] = useState("effects" in entry.details && entry.details.effects ? text : "");
  const suggest = useSuggester(text !== reviewed);
  const settled = useDeferredValue(entry);
  return useMemo(
    () => (suggest && proseOf(settled) !== reviewed ? suggest(settled) : []),
    [suggest, settled, reviewed],
  );
}

function bearerOf({ kind, details }: LibraryEntry): Bearer {
  if (kind === "ability") return details.cost > 0 || details.xp ? "paid" : "passive";
  return kind === "weapon" ? "weapon" : kind === "cypher" || kind === "artifact" ? "item" : "passive";
}
