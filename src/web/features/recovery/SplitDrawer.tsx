import { HeartPulse } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { figured } from "../../../referee/effects/figures.ts";
import { evenSplit, restore, STATS } from "../../../rules/index.ts";
import type { CharacterWithSheet } from "../../client/people.ts";
import type { AnswerDrawerProps } from "../../kit/decisions/answer.tsx";
import { useDecisionText } from "../../kit/decisions/decision-text.ts";
import { ActingDrawer, useRoller } from "../../kit/forms/acting.tsx";
import { useSettled } from "../../kit/forms/CommandDrawer.tsx";
import { Pools } from "../../kit/game/Pools.tsx";
import { Stepper } from "../../ui/Stepper.tsx";

interface SplitDrawerProps extends AnswerDrawerProps {
  readonly character: CharacterWithSheet;
  readonly points: number;
}

/** damage.recovery: it starts from the split that silence would make. */
export function SplitDrawer({ decision, character, points, onClose }: SplitDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view, character: current } = useRoller(character, decision.entry.sceneId);
  const { title, detail } = useDecisionText()(view, decision);
  const sheet = figured(current);
  const { pools, maxPools } = sheet;
  const [split, setSplit] = useState(() => evenSplit(pools, maxPools, points));
  const left = points - STATS.reduce((sum, stat) => sum + split[stat], 0);
  return (
    <ActingDrawer
      title={title}
      subtitle={detail}
      character={character}
      action={t("recovery.split.action", { count: points - left })}
      icon={HeartPulse}
      settled={useSettled(decision)}
      onSend={(send) => send("spend-recovery", { decisionId: decision.id, split })}
      onClose={onClose}
    >
      <div>
        {STATS.map((stat) => (
          <Stepper
            key={stat}
            name={t(`words.stat.${stat}`)}
            value={split[stat]}
            full={left === 0 || pools[stat] + split[stat] >= maxPools[stat]}
            onChange={(placed) => setSplit({ ...split, [stat]: placed })}
          />
        ))}
      </div>
      <Pools sheet={{ pools: restore(sheet, maxPools, split).pools, maxPools }} />
      <p role="status" className="soft">
        {t("recovery.split.left", { count: left })}
      </p>
    </ActingDrawer>
  );
}
