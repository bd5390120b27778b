import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { AttackOrder } from "../../../../contract/fights/fight.ts";
import { frameRoll } from "../../../../referee/rolls/frame.ts";
import { termsText } from "../../../kit/entries/wording.ts";
import { type Acting, useAction } from "../../../kit/forms/acting.tsx";
import { foesFacing } from "../../../kit/game/foes.ts";
import { habitsOf } from "../../../kit/game/habits.ts";
import { CommitmentDrawer } from "../../../kit/rolls/CommitmentDrawer.tsx";
import { firstOrder } from "./first-order.ts";
import { OtherTargetField, TargetField } from "./TargetFields.tsx";
import { AttackOptions, WeaponFields } from "./WeaponFields.tsx";

/** fight.attack, in a fight or outside one. */
export function AttackDrawer({ weapon, ...acting }: Acting & { weapon?: AttackOrder["weapon"] }): ReactNode {
  const { t } = useTranslation();
  const { roller, turn, settled } = useAction(acting);
  const [order, setOrder] = useState(() => firstOrder(roller, habitsOf(acting.character.id), weapon));
  const roll = { kind: "attack", attack: order } as const;
  const frame = frameRoll(roller, roll);
  const fields = { roller, name: "attack", value: order, onChange: setOrder };
  const fighting = foesFacing(roller).length > 0;
  const about = (): string => {
    if ("code" in frame) return t("forms.act.attack.detail");
    if (frame.opposed === null) return termsText(frame.terms, t);
    return t("fights.attack.contest", { stat: t(`words.stat.${frame.terms.stat}`) });
  };
  return (
    <CommitmentDrawer
      title={t("decisions.attack")}
      subtitle={about()}
      roller={roller}
      roll={roll}
      start={{ team: acting.team ?? null }}
      missing={order.targetIds.length > 0 ? undefined : t("fights.attack.chooseTarget")}
      settled={settled}
      narrated
      onCommit={(send, { commitment, team, damageEffort, narration }) =>
        send("attack", { ...turn, attack: { ...order, damageEffort }, commitment, team, narration })
      }
      onClose={acting.onClose}
      options={<AttackOptions {...fields}>{fighting && <OtherTargetField {...fields} />}</AttackOptions>}
    >
      <TargetField {...fields} />
      {!fighting && <OtherTargetField {...fields} />}
      <WeaponFields {...fields} />
    </CommitmentDrawer>
  );
}
