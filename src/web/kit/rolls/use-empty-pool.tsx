import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../../contract/characters/sheet.ts";
import { moveTrack, type Stat } from "../../../rules/index.ts";
import { Checkbox } from "../../ui/Field.tsx";
import { useFormat } from "../../ui/format.ts";
import { Notice } from "../../ui/Notice.tsx";
import { reveal } from "../../ui/ProblemText.tsx";

export interface EmptyPool {
  readonly warning: ReactNode;
  readonly unheeded: boolean;
}

/** cost.pool: the warning before these Pools are spent to 0, and whether it still has to be heeded. */
export function useEmptyPool(sheet: Sheet, stats: readonly Stat[]): EmptyPool {
  const { t } = useTranslation();
  const format = useFormat();
  const empties = stats.length > 0;
  const track = moveTrack(sheet.track, stats.length);
  const stat = format.list(stats.map((each) => t(`words.stat.${each}`)));
  // A tick stands only for the words that it was given to.
  const text = t("commitment.emptyPool", { stat, track: t(`words.track.${track}`) });
  const [heeded, setHeeded] = useState<string | null>(null);
  return {
    unheeded: empties && heeded !== text,
    warning: empties && (
      <div ref={reveal}>
        <Notice tone="waiting" icon={TriangleAlert}>
          {text}
        </Notice>
        <Checkbox
          name="emptyPool"
          label={t("commitment.emptyPoolConfirm")}
          value={heeded === text}
          onChange={(ticked) => setHeeded(ticked ? text : null)}
        />
      </div>
    ),
  };
}
