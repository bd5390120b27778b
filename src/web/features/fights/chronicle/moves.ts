import type { EntryOf } from "../../../../contract/game/entries.ts";
import { type Distance, STATS } from "../../../../rules/index.ts";
import { afflictionText } from "../../../kit/entries/effects.ts";
import type { Told } from "../../../kit/entries/ToldCard.tsx";
import { type Wording, weaponName } from "../../../kit/entries/wording.ts";
import { metresText, modifierStep } from "../../../kit/entries/working.ts";
import { clockText } from "../../../kit/game/clock.ts";

// What NPCs and PCs do with no die.

function distanceText(distance: Distance, { t }: Wording): string {
  return t("chronicle.distance", { distance: t(`words.distance.${distance}`) });
}

export function tellDeed({ npcs, deed }: EntryOf<"deed">, wording: Wording): Told {
  const { t } = wording;
  const npc = wording.list(npcs.map(({ name }) => name));
  switch (deed.kind) {
    case "join":
    case "move":
      return {
        headline: t(`chronicle.deed.${deed.kind}`, { npc, count: npcs.length }),
        details: [deed.side && t(`chronicle.deed.side.${deed.side}`), distanceText(deed.distance, wording)],
        quiet: "fight.range",
      };
    case "flee":
    case "surrender":
    case "other":
      return {
        headline: t(`chronicle.deed.${deed.kind}`, { npc, count: npcs.length }),
        details: [deed.label],
        quiet: deed.kind === "flee" ? "fight.chase" : "fight.npc",
      };
    case "clash": {
      const target = deed.target.name;
      const headline = deed.felled
        ? t("chronicle.attack.fells", { name: npc, npc: target })
        : t(`chronicle.deed.${deed.won ? "won" : "lost"}`, { npc, target });
      return { headline, quiet: "fight.npc" };
    }
    case "blocked":
      return {
        headline: t("chronicle.deed.blocked", { npc, name: wording.name(deed.guardId) }),
        steps: deed.modifiers.map((modifier) => modifierStep(modifier, wording)),
        quiet: "fight.intercept",
      };
  }
}

export function tellManoeuvre({ characterId, manoeuvre }: EntryOf<"manoeuvre">, wording: Wording): Told {
  const { t } = wording;
  const name = wording.name(characterId);
  switch (manoeuvre.kind) {
    case "guard":
      return { headline: t("chronicle.manoeuvre.guard", { name }), details: [manoeuvre.note], quiet: "fight.guard" };
    case "pass":
      return {
        headline: t(`chronicle.manoeuvre.${manoeuvre.note ? "other" : "pass"}`, { name }),
        details: [manoeuvre.note],
        quiet: "fight.initiative",
      };
    case "distract":
      return { headline: t("chronicle.manoeuvre.distract", { name, npc: manoeuvre.npc.name }), quiet: "team.distract" };
    case "move": {
      const distance = distanceText(manoeuvre.distance, wording);
      const headline = t("chronicle.manoeuvre.move", { name, npc: manoeuvre.npc.name, distance });
      return { headline, details: [metresText(manoeuvre.metres, wording)], quiet: "terrain.move" };
    }
    case "drift": {
      const { metres, distance } = manoeuvre;
      return {
        headline: t(metres > 0 ? "surroundings.card.drifts" : "surroundings.card.adrift", { name }),
        details: [metres > 0 && metresText(metres, wording), distance && distanceText(distance, wording)],
        quiet: "gravity.push",
      };
    }
    case "hold-on":
      return { headline: t("surroundings.card.holdsOn", { name }), quiet: "gravity.push" };
    case "examine": {
      const { patient, pools, maxPools, track } = manoeuvre;
      return {
        headline: t("chronicle.firstAid.examine", { name, patient: patient.name }),
        details: [
          ...STATS.map((stat) => `${t(`words.stat.${stat}`)} ${pools[stat]}/${maxPools[stat]}`),
          t(`words.track.${track}`),
        ],
        quiet: "damage.first-aid",
      };
    }
    case "help":
      return {
        headline: t("chronicle.manoeuvre.help", { name, ally: manoeuvre.ally.name }),
        details: [manoeuvre.task, manoeuvre.skill !== "untrained" && t(`words.skill.${manoeuvre.skill}`)],
        quiet: "team.help",
      };
    case "draw": {
      const { attacker, ally, cancelled } = manoeuvre;
      const names = { name, npc: attacker.name, ally: ally.name };
      return {
        headline: t(cancelled ? "chronicle.manoeuvre.cancelled" : "chronicle.draw.success", names),
        details: [t(`chronicle.manoeuvre.${cancelled ? "turnsBack" : "meantFor"}`, names)],
        quiet: "team.draw",
      };
    }
    case "wait": {
      const { trigger, attack, npc, status } = manoeuvre;
      const headline = t(`chronicle.manoeuvre.wait.${status}`, { name });
      if (status !== "open") return { headline, details: [trigger], quiet: "fight.wait" };
      const weapon = attack === null ? null : weaponName(attack, wording);
      return {
        headline,
        details: [weapon && npc ? t("chronicle.manoeuvre.wait.against", { weapon, npc: npc.name }) : weapon],
        words: trigger,
        steps: [{ rule: "fight.wait", text: t("chronicle.manoeuvre.wait.rule") }],
      };
    }
  }
}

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
    case "ambush":
      return { headline: t("chronicle.ruling.ambush"), quiet: "fight.initiative" };
    case "side": {
      const words = { npc: wording.list(ruling.npcs.map(({ name }) => name)), count: ruling.npcs.length };
      return { headline: t(`chronicle.ruling.side.${ruling.side}`, words), quiet: "fight.npc" };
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
