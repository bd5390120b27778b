import type { EntryOf } from "../../../../contract/game/entries.ts";
import { STATS } from "../../../../rules/index.ts";
import { afflictionText } from "../../../kit/entries/condition.ts";
import type { Told } from "../../../kit/entries/ToldCard.tsx";
import type { Wording } from "../../../kit/entries/wording.ts";
import { newTrackSteps } from "../../../kit/entries/wound.ts";
import { clockText, recoveryLength } from "../../../kit/game/clock.ts";
import { tellHit, tellStrike } from "./blows.ts";
import { distanceText, tellDeed, tellHeld, tellManoeuvre } from "./moves.ts";

export type FightCardView = EntryOf<"strike" | "hit" | "deed" | "manoeuvre" | "held" | "recovery" | "ruling">;

export function tell(card: FightCardView, wording: Wording): Told {
  switch (card.kind) {
    case "strike":
      return tellStrike(card, wording);
    case "hit":
      return tellHit(card, wording);
    case "deed":
      return tellDeed(card, wording);
    case "manoeuvre":
      return tellManoeuvre(card, wording);
    case "held":
      return tellHeld(card, wording);
    case "recovery":
      return tellRecovery(card, wording);
    case "ruling":
      return tellRuling(card, wording);
  }
}

function tellRecovery({ characterId, step, die, points, split, track }: EntryOf<"recovery">, wording: Wording): Told {
  const { t } = wording;
  const name = wording.name(characterId);
  const steps = [
    { rule: "damage.recovery", text: t("chronicle.recovery.rule", { length: recoveryLength(step, t) }) } as const,
    ...newTrackSteps(track, wording),
  ];
  if (die === null) return { headline: t("chronicle.recovery.traded", { name }), steps };
  const details = [t("chronicle.recovery.sum", { die, tier: points - die })];
  if (!split) return { headline: t("chronicle.recovery.pending", { name, points }), details, steps };
  const gains = STATS.filter((stat) => split[stat] > 0).map((stat) =>
    t("cards.points", { points: split[stat], stat: t(`words.stat.${stat}`) }),
  );
  const key = gains.length > 0 ? "cards.regains" : "chronicle.recovery.nothing";
  return { headline: t(key, { name, points: wording.list(gains) }), details, steps };
}

function tellRuling({ ruling }: EntryOf<"ruling">, wording: Wording): Told {
  const { t } = wording;
  switch (ruling.kind) {
    case "action":
    case "reach":
    case "enlist":
      return {
        headline: t(`chronicle.ruling.${ruling.kind}`, { name: ruling.character.name }),
        quiet: ruling.kind === "reach" ? "fight.range" : "fight.initiative",
      };
    case "distance": {
      const { npc, character, distance } = ruling;
      const words = { npc: npc.name, name: character?.name ?? "", distance: distanceText(distance, wording) };
      return {
        headline: t(`chronicle.ruling.${character ? "distanceFrom" : "distance"}`, words),
        quiet: "fight.range",
      };
    }
    case "afflict": {
      const words = { name: ruling.holder.name, affliction: afflictionText(ruling.affliction, t) };
      return { headline: t("chronicle.ruling.afflict", words), quiet: "damage.condition" };
    }
    case "surroundings": {
      const { terrain, gravity } = ruling;
      return {
        headline: t("world.card.surroundings"),
        details: [t(`world.terrain.${terrain}`), t(`world.gravity.${gravity}`)],
        quiet:
          gravity !== "normal" ? `gravity.${gravity}` : terrain !== "normal" ? `terrain.${terrain}` : "terrain.move",
      };
    }
    case "gravity": {
      const { character, gravity } = ruling;
      return {
        headline: t(gravity ? "world.card.gravity" : "world.card.sceneGravity", { name: character.name }),
        details: [gravity && t(`world.gravity.${gravity}`)],
        quiet: gravity && gravity !== "normal" ? `gravity.${gravity}` : "terrain.move",
      };
    }
    case "clock": {
      const way = ruling.to < ruling.from ? "earlier" : "later";
      return { headline: t(`chronicle.ruling.${way}`, { clock: clockText(ruling.to, t) }), quiet: "travel.calendar" };
    }
  }
}
