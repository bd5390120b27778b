import { Check, Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { figured, recoveryBonuses } from "../../../referee/effects/figures.ts";
import { participantOf } from "../../../referee/options/action.ts";
import { recoveryRefusal } from "../../../referee/options/sheets.ts";
import {
  amountOf,
  canTradeRecovery,
  formatDice,
  moveTrack,
  parseAmount,
  RECOVERY_DIE,
  STATS,
} from "../../../rules/index.ts";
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
  const { recoveriesLeft, extraRecoveriesLeft = 0 } = character;
  const sheet = figured(character);
  // The roll that the form was opened for, so that a second tap does not make the next one.
  const [step] = useState(sheet.recoveries);
  const [traded, setTraded] = useState(false);

  const who = participantOf(view, sceneId, character);
  const [wantsExtra, setWantsExtra] = useState(recoveryRefusal(who, step, recoveriesLeft) !== null);

  const trade = traded && canTradeRecovery(sheet);
  const extra = wantsExtra && extraRecoveriesLeft > 0;
  const refusal = extra ? recoveryRefusal(who, 0, extraRecoveriesLeft) : recoveryRefusal(who, step, recoveriesLeft);
  const whole = STATS.every((stat) => sheet.pools[stat] === sheet.maxPools[stat]);
  const bonuses = recoveryBonuses(character);
  const more = bonuses.flatMap(({ effect }) => parseAmount(effect.amount)?.dice ?? []);
  const plus = bonuses.reduce((sum, { effect, scale }) => sum + amountOf(effect.amount, scale), sheet.tier);
  const handfuls = [{ count: 1, sides: RECOVERY_DIE }, ...more].map((each) => formatDice({ ...each, plus: 0 }));
  const dice = `${handfuls.join(" + ")} ${plus < 0 ? "−" : "+"} ${Math.abs(plus)}`;
  return (
    <ActingDrawer
      title={t("forms.act.recover.title")}
      subtitle={
        extra
          ? t("chronicle.recovery.extra")
          : t("recovery.next", {
              nth: step + 1,
              of: STEPS.length,
              time: t(`words.recovery.${STEPS[step] ?? "first"}`),
            })
      }
      character={character}
      action={trade ? t("recovery.tradeAction") : t("forms.dice.action", { dice })}
      icon={Dices}
      disabled={refusal !== null}
      settled={settled}
      onSend={(send) => send("recover", { ...turn, step, trade, extra })}
      onClose={acting.onClose}
    >
      <div className="row">
        {STEPS.map((each, index) => (
          <Chip key={each} tone={index === step && !extra ? "accent" : "plain"} icon={index < step ? Check : undefined}>
            {t(`words.recovery.${each}`)}
          </Chip>
        ))}
      </div>
      <Pools sheet={sheet} />
      {!trade && <p className="soft">{t(whole ? "recovery.whole" : "recovery.about")}</p>}
      {extraRecoveriesLeft > 0 && (
        <Checkbox
          name="extra"
          label={t("recovery.extra")}
          hint={t("recovery.extraHint")}
          value={wantsExtra}
          onChange={setWantsExtra}
        />
      )}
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
