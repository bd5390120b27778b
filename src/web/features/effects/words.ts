import { LIMITS } from "../../../contract/common/limits.ts";
import type { Duration } from "../../../contract/effects/effect.ts";
import { ROUNDS_PER_MINUTE } from "../../../referee/effects/running.ts";
import type { Effect } from "../../../rules/index.ts";
import { effectSentence } from "../../kit/effects/sentence.ts";
import type { Wording } from "../../kit/entries/wording.ts";
import { capital } from "../../ui/format.ts";

/** "3 asaltos", "50 minutos", "hasta el descanso de diez horas". */
export function timeLeft({ until, turns, actions }: Duration, { t, time }: Wording): string {
  if (until === "roll" || until === "rest" || until === "removed")
    return t(`sentence.lasts.${until === "removed" ? "ended" : until}`);
  const count = Math.max(turns ?? 0, actions ?? 0);
  return count > LIMITS.rounds ? time(Math.ceil(count / ROUNDS_PER_MINUTE)) : t("cards.effects.rounds", { count });
}

/** "Piel de piedra: +1 de Armadura". A named state says its name by itself. */
export function runningText(effect: Effect, wording: Wording): string {
  const sentence = effectSentence(effect, wording);
  const named = effect.kind === "condition" && effect.name === "named";
  return effect.label && !named ? `${effect.label}: ${sentence}` : capital(sentence.trim());
}
