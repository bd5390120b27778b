import type { RefusalCode } from "../../../src/contract/common/refusals.ts";
import type { Purpose, Wound } from "../../../src/contract/fights/cards.ts";
import type { EntryKind, EntryOf, EntryView } from "../../../src/contract/game/entries.ts";
import type { GameView } from "../../../src/contract/game/views.ts";
import type { Action } from "../../../src/contract/world/action.ts";
import { dayOf, type RuleId } from "../../../src/rules/index.ts";

/** Something that happened: a card as the GM now sees it, or a refusal. */
export type Observation = { readonly entry: EntryView; readonly view: GameView } | { readonly refusal: RefusalCode };

type Evidence = (seen: Observation) => boolean;

function card<Kind extends EntryKind>(kind: Kind, shows: (card: EntryOf<Kind>, view: GameView) => unknown): Evidence {
  return (seen) =>
    "entry" in seen && seen.entry.kind === kind && Boolean(shows(seen.entry as EntryOf<Kind>, seen.view));
}

const task = (shows: (card: EntryOf<"task">) => unknown): Evidence => card("task", shows);

function roll<Kind extends Purpose["kind"]>(
  kind: Kind,
  shows: (purpose: Purpose & { kind: Kind }, card: EntryOf<"task">, view: GameView) => unknown = () => true,
): Evidence {
  return card(
    "task",
    (made, view) => made.purpose.kind === kind && shows(made.purpose as Purpose & { kind: Kind }, made, view),
  );
}

const modifier = (rule: RuleId): Evidence =>
  task(({ modifiers }) => modifiers.some((each) => each.rule === rule && each.applied !== 0));

const refusal =
  (code: RefusalCode): Evidence =>
  (seen) =>
    "refusal" in seen && seen.refusal === code;

const wound = (shows: (wound: Wound) => unknown): Evidence => roll("defence", ({ wound }) => wound && shows(wound));

const action = (kind: Action["kind"], shows: (card: EntryOf<"task">) => unknown = ({ die }) => die): Evidence =>
  task((made) => made.terms.action?.kind === kind && shows(made));

const succeeds = ({ outcome }: EntryOf<"task">): boolean => outcome === "success";

/** What shows that a rule took effect. That a command was sent shows nothing. */
export const EVIDENCE: Readonly<Record<RuleId, Evidence>> = {
  "effect.apply": modifier("effect.apply"),
  "effect.duration": (seen) =>
    "view" in seen && seen.view.characters.some(({ effects }) => effects.some(({ lasts }) => lasts.until === "time")),
  "effect.ongoing": (seen) =>
    "view" in seen && seen.view.characters.some(({ effects }) => effects.some(({ effect }) => "eachRound" in effect)),
  "task.declare": card("proposal", ({ status }) => status === "rated"),
  "task.level": roll("task", (_, { terms }, { npcs }) =>
    npcs.some(({ id, level }) => id === terms.npc?.id && level === terms.difficulty),
  ),
  "task.target": task(({ die, final }) => die && final?.target),
  "task.hint": task(({ terms }) => terms.hint),
  "task.skill": modifier("task.skill"),
  "task.asset": modifier("task.asset"),
  "task.effort": modifier("task.effort"),
  "task.circumstance": modifier("task.circumstance"),
  "task.routine": task(({ outcome }) => outcome === "routine"),
  "task.impossible": task(({ outcome }) => outcome === "impossible"),
  "task.retry": task(({ cause }) => cause === "retry"),
  "cost.effort": task(({ price, cost }) => price.effort && cost),
  "cost.initial": task(({ terms, cost }) => terms.initialCost && cost),
  "cost.edge": task(({ price }) => price.edge),
  "cost.pool": refusal("pool-too-low"),
  "roll.bonus": modifier("roll.bonus"),
  "roll.bonus-asset": modifier("roll.bonus-asset"),
  "roll.natural": task(({ die, bonus, effect }) => die === 19 && bonus > 0 && effect === "minor"),
  "roll.one": card("intrusion", ({ free }) => free),
  "roll.damage": roll(
    "attack",
    ({ hits, damage, damageEffort }) => !damageEffort && hits.some((hit) => hit.damage > damage),
  ),
  "roll.effect": task(({ effect }) => effect),
  "roll.refund": task(({ die, price, cost }) => die === 20 && price.total > cost),
  "roll.reroll": task(({ dice }) => dice.length > 1),
  "intrusion.offer": card("intrusion", ({ free, status }) => !free && status === "accepted"),
  "intrusion.gift": card("xp", ({ fromId }) => fromId),
  "intrusion.refuse": card("intrusion", ({ status }) => status === "refused"),
  "intrusion.routine": task(({ cause }) => cause === "intrusion"),
  "intrusion.discovery": card("xp", ({ fromId }) => !fromId),
  "fight.initiative": roll("initiative"),
  "fight.attack": modifier("fight.attack"),
  "fight.effort-damage": roll(
    "attack",
    ({ hits, damage, damageEffort }) => damageEffort && hits.some((hit) => hit.damage > damage),
  ),
  "fight.range": refusal("out-of-reach"),
  "fight.situation": modifier("fight.situation"),
  "fight.npc": card("deed", ({ deed }) => deed.kind === "clash"),
  "fight.companion": card("companion", ({ roll }) => roll?.modifiers.some(({ rule }) => rule === "fight.companion")),
  "fight.area": roll("attack", ({ hits }) => new Set(hits.map(({ outcome }) => outcome)).size > 1),
  "fight.object": roll("attack", ({ hits }, _, { npcs }) =>
    hits.some(({ npc, dealt }) => dealt && npcs.some(({ id, kind }) => id === npc.id && kind === "object")),
  ),
  "fight.ability": roll("attack", ({ damage }, { outcome }) => damage === 0 && outcome === "success"),
  "fight.guard": modifier("fight.guard"),
  "fight.intercept": modifier("fight.intercept"),
  "fight.wait": card("manoeuvre", ({ manoeuvre }) => manoeuvre.kind === "wait" && manoeuvre.status === "fired"),
  "fight.chase": roll("chase"),
  "defence.roll": roll("defence"),
  "defence.double": card("strike", ({ follows }) => follows),
  "defence.surprise": task(({ modifiers }) => modifiers.some(({ limitedBy }) => limitedBy === "defence.surprise")),
  "defence.forgo": card("hit", ({ cause }) => cause === "forgone"),
  "defence.special": roll("defence", ({ special }) => special),
  "defence.one": card("hit", ({ cause }) => cause === "intrusion"),
  "damage.armor": wound(({ armor, damage }) => armor && damage),
  "damage.pools": wound(({ kind, dealt }) => (kind === "speed" || kind === "intellect") && dealt),
  "damage.track": wound(({ track }) => track),
  "damage.condition": modifier("damage.condition"),
  "damage.recovery": card("recovery", ({ split }) => split && Object.values(split).some(Boolean)),
  "damage.first-aid": roll("first-aid", (_, { outcome }) => outcome === "success"),
  "team.one-at-a-time": refusal("second-teamwork"),
  "team.help": modifier("team.help"),
  "team.complement": modifier("team.complement"),
  "team.distract": modifier("team.distract"),
  "team.draw": card("strike", ({ drawnFromId }) => drawnFromId),
  "team.interpose": card("hit", ({ cause }) => cause === "interposed"),
  "team.gang-up": modifier("team.gang-up"),
  "team.pincer": roll("attack", ({ pincered }) => pincered),
  "team.covering-fire": modifier("team.covering-fire"),
  "terrain.rough": modifier("terrain.rough"),
  "terrain.difficult": modifier("terrain.difficult"),
  "terrain.water": modifier("terrain.water"),
  "terrain.move": action("move", succeeds),
  "gravity.low": modifier("gravity.low"),
  "gravity.high": modifier("gravity.high"),
  "gravity.zero": modifier("gravity.zero"),
  "gravity.push": action("push", succeeds),
  "travel.pace": card("journey", ({ legs }) => new Set(legs.map(({ kmPerDay }) => kmPerDay)).size > 1),
  "travel.journey": card("journey", ({ legs, minutes }) => legs.every((leg) => leg.minutes < minutes)),
  "travel.calendar": card("ruling", ({ ruling }) => ruling.kind === "clock" && dayOf(ruling.to) > dayOf(ruling.from)),
  "action.identify": action("identify", succeeds),
  "action.recall": action("recall"),
  "action.interact": action("interact"),
  "action.operate": action("operate", ({ terms }) => terms.difficulty === 0),
  "action.disable": action("disable"),
  "action.perceive": action("perceive"),
  "action.jump": modifier("action.jump"),
  "action.sneak": modifier("action.sneak"),
  "action.climb": action("climb", ({ modifiers }) => modifiers.some(({ rule }) => rule === "terrain.difficult")),
  "action.ride": action("ride"),
  "craft.difficulty": card(
    "project",
    ({ goal: { work, thing }, terms }) =>
      work === "make" && thing.kind === "cypher" && terms?.difficulty === thing.level + 5,
  ),
  "craft.requirements": refusal("needs-trained"),
  "craft.materials": roll("craft", ({ materials }) => materials.length > 1),
  "craft.skill": roll("craft", (_, { modifiers }) =>
    modifiers.some(({ kind, applied }) => kind === "skill" && applied < 0),
  ),
  "craft.time": roll("craft", ({ minutes }, { characterId }, { characters }) =>
    characters.some(({ id, pending }) => id === characterId && minutes > 0 && pending === minutes),
  ),
  "craft.failure": roll("craft", (_, { cause }) => cause === "retry"),
  "craft.xp": roll("craft", ({ xp, status }) => xp && status === "finished"),
  "craft.tinker": roll("craft", ({ work, status }) => work === "tinker" && status === "finished"),
  "character.create": card("review", ({ guided, status }) => guided?.addsUp && status === "approved"),
  "character.advance": card("advance", ({ xp }) => xp),
  "character.cypher": card("use", ({ use }) => use.item.kind === "cypher" && use.spent),
  "character.artifact": card("use", ({ use }) => use.depletion && use.spent),
};
