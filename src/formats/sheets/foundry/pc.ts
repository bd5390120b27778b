import type { Sheet } from "../../../contract/characters/sheet.ts";
import type { Refusal } from "../../../contract/common/refusals.ts";
import type { CommandInput } from "../../../contract/game/commands.ts";
import {
  formatDice,
  MAX_TIER,
  moveTrack,
  NO_ADVANCES,
  type Progress,
  parseDice,
  perStat,
  RECOVERY_DIE,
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
import { abilityOf, armorOf, gearOf, type Lists, moneyOf, skillOf } from "./lists.ts";
import { descriptionOf, entryNote, paragraphs, textNote } from "./notes.ts";

const USUAL_CYPHER_LIMIT = 2;

export function draftPc(actor: Fields, entries: readonly Fields[]): CommandInput<"create-character"> | Refusal {
  const tier = actor.needed("tier", 1, "basic.tier");
  const vitals = vitalsOf(actor, tier);
  if ("code" in vitals) return vitals;

  const lists: Lists = { skills: [], abilities: [], attacks: [], armor: [], gear: [] };
  // Skills first, since an attack looks among them for its own.
  const ordered = entries
    .filter((entry) => !isItem(entry))
    .toSorted((a, b) => Number(b.type === "skill") - Number(a.type === "skill"));
  const leftovers = ordered.map((entry) => place(entry, lists));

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
    case "attack": {
      const { attack, remark } = attackOf(entry, lists.skills);
      lists.attacks.push(attack);
      return textNote(entry, remark);
    }
    case "armor":
      lists.armor.push(armorOf(entry));
      return textNote(entry);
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

const RECOVERIES = ["oneAction", "tenMinutes", "oneHour", "tenHours"];

/** Without its Pools there is no character to speak of. */
function vitalsOf(actor: Fields, tier: number): Vitals | Refusal {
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
  return { pools, maxPools, edge, track, recoveries: recoveriesOf(actor, tier) };
}

/** damage.track */
function trackOf(actor: Fields, byPools: TrackState): TrackState {
  const waived = (key: string): boolean => actor.flag(`combat.damageTrack.${key}`, `damage.${key}`) === false;
  if (waived("applyImpaired") || waived("applyDebilitated")) actor.say("left-out", "trackPenalties");

  const paths = ["combat.damageTrack.state", "damage.damageTrack"];
  const word = actor.word(...paths);
  const state = TRACK.find((known) => known === word);
  if (state) return state;
  // Hurt is an optional step short of impaired.
  actor.say(word === "hurt" ? "hurt" : "track-assumed", "track");
  return word === "hurt" ? "hale" : byPools;
}

/** damage.recovery: Foundry ticks each roll apart; here they come in order, and the last restarts the cycle. */
function recoveriesOf(actor: Fields, tier: number): number {
  const roll = actor.line("combat.recoveries.roll", "recoveries.recoveryRoll");
  const dice = parseDice(roll);
  const usual = formatDice({ count: 1, sides: RECOVERY_DIE, plus: tier });
  if (roll !== "" && (!dice || formatDice(dice) !== usual))
    actor.say("read-as", "recoveryRoll", { from: roll, to: usual });

  const counts = ["numberOneActionRecoveries", "numberTenMinuteRecoveries"].map((key) =>
    actor.line(`settings.combat.${key}`, `settings.additionalRecoveries.${key}`),
  );
  if (counts.some((count) => !/^1?$/.test(count))) actor.say("left-out", "recoveryCount");

  const used = RECOVERIES.map((key) => actor.flag(`combat.recoveries.${key}`, `recoveries.${key}`) === true);
  const to = used.filter(Boolean).length % RECOVERIES.length;
  if (used.some((ticked, index) => ticked !== index < to)) actor.say("recoveries", "recoveries", { to });
  return to;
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
