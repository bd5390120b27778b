import type { Effect } from "../../../rules/index.ts";
import { effectSentence } from "../../kit/effects/sentence.ts";
import type { Wording } from "../../kit/entries/wording.ts";
import { capital } from "../../ui/format.ts";

/** "Piel de piedra: +1 de Armadura". A named state says its name by itself. */
export function runningText(effect: Effect, wording: Wording): string {
  const sentence = effectSentence(effect, wording);
  const named = effect.kind === "condition" && effect.name === "named";
  return effect.label && !named ? `${effect.label}: ${sentence}` : capital(sentence.trim());
}
