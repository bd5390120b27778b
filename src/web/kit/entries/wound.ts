import type { Harm } from "../../../contract/creatures/attack.ts";
import type { Affliction } from "../../../contract/effects/shorthand.ts";
import type { Wound } from "../../../contract/fights/cards.ts";
import type { DamageKind, Effect, TrackState } from "../../../rules/index.ts";
import { effectSentence } from "../effects/sentence.ts";
import { afflictionText } from "./effects.ts";
import { type Step, when } from "./Steps.tsx";
import type { Wording } from "./wording.ts";

export function damageText(points: number, kind: DamageKind, { t }: Wording): string {
  return t(`chronicle.damage.${kind === "might" ? kind : "named"}`, { points, kind: t(`words.damageKind.${kind}`) });
}

/** "3 de daño (3 + 1 − 1 de Armadura)"; empty for a blow that deals none. */
export function woundText({ damage, extra, armor, dealt, kind }: Wound, wording: Wording): string {
  const parts = [damage, extra].filter((part) => part > 0);
  if (parts.length === 0) return "";
  const total = damageText(dealt, kind, wording);
  const sum = parts.join(" + ");
  if (armor > 0) return `${total} (${wording.t("chronicle.damage.lessArmor", { sum, armor })})`;
  return parts.length > 1 ? `${total} (${sum})` : total;
}

export function woundSteps({ damage, extra, armor, kind, inflicts, effects, track }: Wound, wording: Wording): Step[] {
  const { t } = wording;
  const harms = damage + extra > 0;
  return [
    ...when(harms && armor > 0, { rule: "damage.armor", text: t("chronicle.damage.armor", { armor }) }),
    ...when(harms && kind !== "might" && armor === 0, { rule: "damage.armor", text: t("chronicle.damage.noArmor") }),
    ...afflictionSteps(inflicts, wording),
    ...effectSteps(effects, wording),
    ...newTrackSteps(track, wording),
  ];
}

export function deathText(wound: Wound | null, name: string, { t }: Wording): string {
  return wound?.track === "dead" ? t("chronicle.damage.dies", { name }) : "";
}

export function newTrackSteps(track: TrackState | null, { t }: Wording): Step[] {
  if (!track) return [];
  return [{ rule: "damage.track", text: t("chronicle.damage.track", { track: t(`words.track.${track}`) }) }];
}

export function afflictionSteps(inflicts: Affliction | null, { t }: Wording): Step[] {
  if (!inflicts) return [];
  const text = t("chronicle.damage.inflicts", { affliction: afflictionText(inflicts, t) });
  return [{ rule: "damage.condition", text }];
}

function effectSteps(effects: readonly Effect[] = [], wording: Wording): Step[] {
  return effects.map(({ when: _hit, ...effect }) => ({ rule: "effect.apply", text: effectSentence(effect, wording) }));
}

/** What a declared attack would do, which only the GM is told. */
export function harmSteps({ damage, kind, trackSteps: count, inflicts, effects }: Harm, wording: Wording): Step[] {
  return [
    ...when(damage > 0, { rule: "damage.pools", text: damageText(damage, kind, wording) }),
    ...when(count > 0, { rule: "damage.track", text: wording.t("chronicle.damage.trackSteps", { count }) }),
    ...afflictionSteps(inflicts, wording),
    ...effectSteps(effects, wording),
  ].map((step) => ({ ...step, tone: "secret" }));
}
