import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Hint } from "../../contract/task.ts";
import { Pill } from "../ui/Chip.tsx";
import { Group } from "../ui/Choice.tsx";

const HINTS: readonly Hint[] = ["easy", "normal", "hard", "impossible"];

/** task.hint: the GM's own word, which nothing computes from the difficulty. */
export function HintChoice({
  value,
  onChange,
}: {
  value: Hint | null;
  onChange: (hint: Hint | null) => void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Group name="rating.hint" label={t("gm.rating.hint")} hint={t(value ? "gm.rating.hintGiven" : "gm.rating.noHint")}>
      <div className="row">
        {HINTS.map((hint) => (
          <Pill key={hint} pressed={hint === value} onClick={() => onChange(hint === value ? null : hint)}>
            {t(`words.hint.${hint}`)}
          </Pill>
        ))}
      </div>
    </Group>
  );
}
