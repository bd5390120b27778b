import type { Sheet } from "../../../contract/characters/sheet.ts";
import type { Refusal } from "../../../contract/common/refusals.ts";
import type { CommandInput } from "../../../contract/game/commands.ts";
import {
  MAX_TIER,
  moveTrack,
  NO_ADVANCES,
  type Progress,
  perStat,
  STATS,
  stepsOpen,
  TRACK,
  type TrackState,
  trackSteps,
} from "../../../rules/index.ts";
import { invalid } from "../draft/draft.ts";
import { attackOf } from "./attack.ts";
import { type Fields, leadingNumber } from "./fields.ts";
import { isItem, itemOf } from "./item.ts";
import { checkArmorTotal, givesArmor, loadWeapons, markIncluded } from "./links.ts";
import { abilityOf, armorOf, gearOf, type Lists, moneyOf, skillOf } from "./lists.ts";
import { descriptionOf, entryNote, paragraphs, textNote } from "./notes.ts";
import { recoveriesUsed, recoveryEffects } from "./recovery.ts";

const USUAL_CYPHER_LIMIT = 2;

/** An attack looks among the skills for its own, and a piece of armor among the abilities. */
const READ_FIRST = ["skill", "ability"];

/** `recoveryName` is for the ability that holds what the file says of its recovery rolls. */
export function draftPc(
  actor: Fields,
  entries: readonly Fields[],
  recoveryName: string,
): CommandInput<"create-character"> | Refusal {
  const tier = actor.needed("tier", 1, "basic.tier");
  const vitals = vitalsOf(actor);
  if ("code" in vitals) return vitals;

  const lists: Lists = { skills: [], abilities: [], attacks: [], armor: [], gear: [] };
  const ordered = entries
    .filter((entry) => !isItem(entry))
    .toSorted((a, b) => Number(READ_FIRST.includes(b.type)) - Number(READ_FIRST.includes(a.type)));
  const leftovers = ordered.map((entry) => place(entry, lists));
  // The first attack is the one that a form starts on, so none that costs points comes before one that is free.
  lists.attacks.sort((a, b) => Number(a.cost > 0) - Number(b.cost > 0));
  loadWeapons(lists, ordered);
  markIncluded(lists);
  checkArmorTotal(actor, lists);
  const effects = recoveryEffects(actor, tier);
  if (effects.length > 0) {
    lists.abilities.push({ name: recoveryName, cost: 0, pool: "might", eases: 0, text: "", effects });
    actor.say("as-ability", "recoveries", { to: recoveryName });
  }

  const sentence = actor.line("basic.additionalSentence");
  if (sentence !== "") actor.say("in-notes", "sentence");
  if (actor.word("settings.general.gameMode", "settings.gameMode.current") === "unmasked") actor.say("teen");
  const { description, note } = descriptionOf(actor);
  return {
    sheet: {
      name: actor.name,
      description,
      descriptor: actor.line("basic.descriptor"),
      type: actor.line("basic.type"),
      focus: actor.line("basic.focus"),
      tier,
      effort: actor.needed("effort", 1, "basic.effort"),
      xp: actor.number("xp", 0, "basic.xp"),
      advances: advancesOf(actor, tier),
      ...vitals,
      ...lists,
      cypherLimit: actor.needed("cypherLimit", USUAL_CYPHER_LIMIT, "equipment.cypherLimit", "basic.cypherLimit"),
      money: moneyOf(actor),
      notes: paragraphs(actor.html("notes", "notes", "basic.notes"), sentence, note, ...leftovers),
    },
    items: entries.filter(isItem).flatMap((entry) => itemOf(entry) ?? []),
    gmNotes: actor.html("gmNotes", "gmNotes"),
  };
}

/** Adds an entry to its list, and returns what is left of it for the notes. */
function place(entry: Fields, lists: Lists): string {
  switch (entry.type) {
    case "skill": {
      const skill = skillOf(entry);
      if (!skill) return entryNote(entry);
      lists.skills.push(skill);
      return textNote(entry);
    }
    case "ability":
      lists.abilities.push(abilityOf(entry));
      return "";
    case "attack":
      lists.attacks.push(attackOf(entry, lists.skills));
      return "";
    case "armor": {
      const piece = armorOf(entry);
      if (!givesArmor(entry, piece, lists)) lists.armor.push(piece);
      return "";
    }
    case "equipment":
    case "ammo":
      lists.gear.push(gearOf(entry));
      return "";
    default:
      entry.say("in-notes");
      return entryNote(entry);
  }
}

type Vitals = Pick<Sheet, "pools" | "maxPools" | "edge" | "track" | "recoveries">;

/** Without its Pools there is no character to speak of. */
function vitalsOf(actor: Fields): Vitals | Refusal {
  const lacking = STATS.find((stat) => !leadingNumber(actor.line(`pools.${stat}.max`)));
  if (lacking) return invalid(`pools.${lacking}.max`);
  const maxPools = perStat((stat) => actor.number(`maxPools.${stat}`, 1, `pools.${stat}.max`));
  const pools = perStat((stat) => actor.needed(`pools.${stat}`, maxPools[stat], `pools.${stat}.value`));
  const edge = perStat((stat) => actor.number(`edge.${stat}`, 0, `pools.${stat}.edge`, `pools.${stat}Edge`));

  if (actor.flag("settings.general.additionalPool.active", "additionalPool.active")) {
    const label = actor.line("settings.general.additionalPool.label", "additionalPool.additionalPoolName");
    const from = `${label} ${actor.line("pools.additional.value")}/${actor.line("pools.additional.max")}`.trim();
    actor.say("value-left-out", "extraPool", { from });
  }
  const track = trackOf(actor, moveTrack("hale", trackSteps(maxPools, pools)));
  return { pools, maxPools, edge, track, recoveries: recoveriesUsed(actor) };
}

/** damage.track */
function trackOf(actor: Fields, byPools: TrackState): TrackState {
  const waived = (key: string): boolean => actor.flag(`combat.damageTrack.${key}`, `damage.${key}`) === false;
  if (waived("applyImpaired") || waived("applyDebilitated")) actor.say("left-out", "trackPenalties");

  const paths = ["combat.damageTrack.state", "damage.damageTrack"];
  const word = actor.word(...paths);
  const state = TRACK.find((known) => known === word);
  if (state) return state;
  if (word === "" && byPools === "hale") return byPools;
  // Hurt is an optional step short of impaired.
  actor.say(word === "hurt" ? "hurt" : "track-assumed", "track");
  return word === "hurt" ? "hale" : byPools;
}

/** character.advance */
function advancesOf(actor: Fields, tier: number): Progress["advances"] {
  const ticked = (now: string, before: string): boolean =>
    actor.flag(`basic.advancement.${now}`, `advancement.${before}`) === true;
  const advances = {
    pools: ticked("stats", "advStats"),
    edge: ticked("edge", "advEdge"),
    effort: ticked("effort", "advEffort"),
    skill: ticked("skill", "advSkill"),
    other: ticked("other", "advOther"),
  };
  if (tier >= MAX_TIER || stepsOpen({ tier, advances }).length > 0) return advances;
  // In Foundry the tier is raised and the ticks are cleared by hand, so the file cannot say which of the two is due.
  actor.say("tier-complete", "advances", { tier });
  return NO_ADVANCES;
}
