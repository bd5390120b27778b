import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Effect, Scale } from "../../../rules/index.ts";
import { Chip } from "../../ui/Chip.tsx";
import { capital, useFormat } from "../../ui/format.ts";
import styles from "../game/SheetSection.module.css";
import { effectSentence } from "./sentence.ts";

/** What an entry of a sheet does, a sentence for each effect. */
export function EffectLines({
  effects = [],
  known,
}: {
  effects: readonly Effect[] | undefined;
  known: Partial<Scale>;
}): ReactNode {
  const voice = { ...useFormat(), t: useTranslation().t };
  if (effects.length === 0) return null;
  return (
    <div className={`row ${styles.effects}`}>
      {effects.map((effect, index) => (
        <Chip key={index} tone="accent" icon={Sparkles}>
          {capital(effectSentence(effect, voice, known))}
        </Chip>
      ))}
    </div>
  );
}
