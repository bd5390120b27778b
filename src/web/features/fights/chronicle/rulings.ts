import type { EntryOf } from "../../../../contract/game/entries.ts";
import { afflictionText } from "../../../kit/entries/effects.ts";
import type { Told } from "../../../kit/entries/ToldCard.tsx";
import type { Wording } from "../../../kit/entries/wording.ts";
import { clockText } from "../../../kit/game/clock.ts";
import { distanceText } from "./moves.ts";

export function tellRuling({ ruling }: EntryOf<"ruling">, wording: Wording): Told {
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
        headline: t("surroundings.card.surroundings"),
        details: [t(`surroundings.terrain.${terrain}`), t(`surroundings.gravity.${gravity}`)],
        quiet:
          gravity !== "normal" ? `gravity.${gravity}` : terrain !== "normal" ? `terrain.${terrain}` : "terrain.move",
      };
    }
    case "gravity": {
      const { character, gravity } = ruling;
      return {
        headline: t(gravity ? "surroundings.card.gravity" : "surroundings.card.sceneGravity", { name: character.name }),
        details: [gravity && t(`surroundings.gravity.${gravity}`)],
        quiet: gravity && gravity !== "normal" ? `gravity.${gravity}` : "terrain.move",
      };
    }
    case "clock": {
      const way = ruling.to < ruling.from ? "earlier" : "later";
      return { headline: t(`chronicle.ruling.${way}`, { clock: clockText(ruling.to, t) }), quiet: "travel.calendar" };
    }
  }
}
