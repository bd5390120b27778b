import { Check, Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { participantOf } from "../../../referee/options/action.ts";
import { recoveryRefusal } from "../../../referee/options/sheets.ts";
import { canTradeRecovery, moveTrack, RECOVERY_DIE, STATS } from "../../../rules/index.ts";
import { type Acting, ActingDrawer, Foreseen, useAction } from "../../kit/forms/acting.tsx";
import { Pools } from "../../kit/game/Pools.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { Checkbox } from "../../ui/Field.tsx";

const STEPS = ["first", "second", "third", "fourth"] as const;

/** damage.recovery */
export function RecoverDrawer(acting: Acting): ReactNode {
  const { t } = useTranslation();
  const { roller, turn, settled } = useAction(acting);
  const { view, sceneId, character } = roller;
  const { sheet, recoveriesLeft } = character;
  // The roll that the form was opened for, so that a second tap does not make the next one.
  const [step] = useState(sheet.recoveries);
  const [traded, setTraded] = useState(false);

  const trade = traded && canTradeRecovery(sheet);
  const refusal = recoveryRefusal(participantOf(view, sceneId, character), step, recoveriesLeft);
  const whole = STATS.every((stat) => sheet.pools[stat] === sheet.maxPools[stat]);
  const dice = `1d${RECOVERY_DIE} + ${sheet.tier}`;
  return (
    <ActingDrawer
      title={t("forms.act.recover.title")}
      subtitle={t("recovery.next", {
        nth: step + 1,
        of: STEPS.length,
        time: t(`words.recovery.${STEPS[step] ?? "first"}`),
      })}
      character={character}
      action={trade ? t("recovery.tradeAction") : t("forms.dice.action", { dice })}
      icon={Dices}
      disabled={refusal !== null}
      settled={settled}
      onSend={(send) => send("recover", { ...turn, step, trade })}
      onClose={acting.onClose}
    >
      <div className="row">
        {STEPS.map((each, index) => (
          <Chip key={each} tone={index === step ? "accent" : "plain"} icon={index < step ? Check : undefined}>
            {t(`words.recovery.${each}`)}
          </Chip>
        ))}
      </div>
      <Pools sheet={sheet} />
      {!trade && <p className="soft">{t(whole ? "recovery.whole" : "recovery.about")}</p>}
      {canTradeRecovery(sheet) && (
        <Checkbox
          name="trade"
          label={t("recovery.trade")}
          hint={t("recovery.tradeHint", { track: t(`words.track.${moveTrack(sheet.track, -1)}`) })}
          value={traded}
          onChange={setTraded}
        />
      )}
      <Foreseen refusal={refusal} />
    </ActingDrawer>
  );
}
