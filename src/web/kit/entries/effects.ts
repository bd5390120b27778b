import type { TFunction } from "i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { Duration } from "../../../contract/effects/effect.ts";
import type { Affliction, Condition, Lasting } from "../../../contract/effects/shorthand.ts";
import { ROUNDS_PER_MINUTE } from "../../../referee/effects/running.ts";
import { capital } from "../../ui/format.ts";
import type { Wording } from "./wording.ts";

/** "aturdimiento, 2 asaltos". */
export function afflictionText({ kind, rounds }: Affliction, t: TFunction): string {
  const condition = t(`words.condition.${kind}`);
  return rounds === null
    ? t("cards.condition.lasting", { condition })
    : t("cards.condition.rounds", { condition, count: rounds });
}

/** "En guardia: la puerta", "Ayuda de Oskil: trepar". What ends with the round does not say so. */
export function conditionText({ kind, turns, actions, note, helper }: Condition, t: TFunction): string {
  const rounds = Math.max(turns ?? 0, actions ?? 0);
  const condition = helper ? t("cards.source.help", { name: helper.name }) : capital(t(`words.condition.${kind}`));
  if (rounds > 1) return t("cards.condition.rounds", { condition, count: rounds });
  return note ? `${condition}: ${note}` : condition;
}

/** "Cuerda, recurso −1 · en su próxima acción de Vigor". */
export function lastingText(
  { influence: { kind, label, amount }, stat, lasts }: Lasting,
  { t, signed }: Wording,
): string {
  const span = stat ? t(`cards.lastsFor.${lasts}`, { stat: t(`words.stat.${stat}`) }) : t(`cards.lasts.${lasts}`);
  return `${t(`cards.influence.${kind}`, { label, amount: signed(amount) })} · ${span}`;
}

/** "3 asaltos", "50 minutos", "hasta el descanso de diez horas". */
export function timeLeft({ until, turns, actions }: Duration, { t, time }: Wording): string {
  if (until === "roll" || until === "rest" || until === "removed")
    return t(`sentence.lasts.${until === "removed" ? "ended" : until}`);
  const count = Math.max(turns ?? 0, actions ?? 0);
  return count > LIMITS.rounds ? time(Math.ceil(count / ROUNDS_PER_MINUTE)) : t("cards.effects.rounds", { count });
}
