import { STATS, TRACK } from "../../../rules/index.ts";
import type { Old, Step } from "./step.ts";

// Format 1 kept only what an action did to Pools, the track and health. What it set out to do is read from the rest of
// its card. All such steps get the number 0, which leaves them in the order of their cards.

export const ledger: Step = {
  state: (state) => ({ ...state, steps: 0 }),
  entry: (card) => {
    if (card.kind === "correction") return withFigures(card);
    if (card.kind === "edit") return { ...card, applied: adjustments(card) };
    if (card.kind === "ruling") return { ...card, applied: timePassed(card.ruling) };
    if (card.kind === "task") {
      const costs = taskCosts(card);
      return {
        ...card,
        applied: [...others(card.applied), ...costs],
        consequences: [...others(card.consequences), ...taskOutcome(card)],
      };
    }
    return card.applied ? { ...card, applied: [...others(card.applied), ...stepsOf(card)] } : card;
  },
};

function isVital({ kind, what }: Old): boolean {
  return kind === "shift" && what !== "xp" && what !== "money";
}

function others(deltas: Old[]): Old[] {
  return deltas.filter((delta) => !isVital(delta) && delta.kind !== "health");
}

/** A step that did whatever some deltas did to a character. */
function vitals(characterId: string, aimed: Old, deltas: Old[]): Old {
  const did: Old = {};
  for (const { what, amount } of deltas.filter((delta) => isVital(delta) && delta.characterId === characterId))
    did[what] = (did[what] ?? 0) + amount;
  return { kind: "vitals", step: 0, characterId, aimed, did };
}

function health(npcId: string, sceneId: string, aimed: Old, did: number): Old {
  return { kind: "health", step: 0, npcId, sceneId, aimed: { to: null, raises: 0, ...aimed }, did };
}

function only(deltas: Old[], what: string): Old[] {
  return deltas.filter((delta) => delta.what === what);
}

function blow({ dealt, kind }: Old, { trackSteps }: Old, spare: boolean): Old {
  return { kind: "blow", points: dealt, against: kind, steps: trackSteps, spare };
}

function taskCosts({ characterId, terms, charges, applied, verdict, reopened }: Old): Old[] {
  if (reopened) return [];
  const costs = [...new Set<string>([terms.stat, ...Object.keys(charges)])].map((stat) =>
    vitals(characterId, { kind: "cost", stat, points: charges[stat]?.paid ?? 0 }, only(applied, stat)),
  );
  return verdict === null
    ? costs
    : [...costs, vitals(characterId, { kind: "strain", steps: 0 }, only(applied, "track"))];
}

function taskOutcome({
  characterId,
  sceneId,
  purpose,
  result,
  hits,
  consequences,
  verdict,
  reopened,
  terms,
}: Old): Old[] {
  if (verdict === null || reopened) return [];
  const success = result.outcome === "success" || result.outcome === "routine";
  if (purpose.kind === "defence" && purpose.wound)
    return [
      vitals(characterId, blow(purpose.wound, success ? { trackSteps: 0 } : purpose.strike.harm, false), consequences),
    ];
  if (purpose.kind === "first-aid" && success && !terms.sealed)
    return [vitals(purpose.patient.id, { kind: "heal", split: { [purpose.stat]: purpose.points } }, consequences)];
  if (purpose.kind !== "attack") return [];
  const harmless = purpose.team === "covering-fire" || purpose.damage === 0;
  return purpose.targets.map(({ npc, armor }: Old, index: number) => {
    const by = harmless ? 0 : Math.min(0, armor - (hits[index]?.damage ?? 0));
    return health(npc.id, sceneId, { by }, consequences.find(({ npcId }: Old) => npcId === npc.id)?.amount ?? 0);
  });
}

function stepsOf(card: Old): Old[] {
  const { kind, characterId, applied } = card;
  if (kind === "hit")
    return card.status === "withheld"
      ? []
      : [vitals(characterId, blow(card.wound, card.blow.harm, card.status === "spared"), applied)];
  if (kind === "ability" || kind === "use") return effects(card);
  if (kind === "recovery") return recovery(card);
  if (kind === "advance" && card.step.kind === "pools") {
    const pools = STATS.map((stat) => [stat, { by: card.step.points[stat], to: null, raises: card.step.points[stat] }]);
    return [vitals(characterId, { kind: "adjust", pools: Object.fromEntries(pools), track: null }, applied)];
  }
  // A clash between NPCs does not say by how much its damage passed the health that was left.
  return applied
    .filter((delta: Old) => delta.kind === "health")
    .map(({ npcId, sceneId, amount }: Old) => health(npcId, sceneId, { by: amount }, amount));
}

function effects({ kind, characterId, stat, price, target, restore, applied }: Old): Old[] {
  const shifts: Old[] = applied.filter(isVital);
  const [down, up] = [true, false].map((harm) =>
    shifts.filter(({ what, amount }) => (what === "track" ? amount > 0 : amount < 0) === harm),
  );
  const paid =
    kind === "ability"
      ? [
          vitals(characterId, { kind: "cost", stat, points: price.total }, only(down ?? [], stat)),
          vitals(characterId, { kind: "strain", steps: 0 }, only(down ?? [], "track")),
        ]
      : [];
  return restore
    ? [...paid, vitals(target.id, { kind: "heal", split: { [restore.stat]: restore.points } }, up ?? [])]
    : paid;
}

function recovery({ characterId, die, points, split, applied }: Old): Old[] {
  if (die === null) return [vitals(characterId, { kind: "trade" }, applied)];
  if (!split) return [];
  // Points were left over when the Pools had no room for them, and then nobody was asked for a split.
  const spent = split.might + split.speed + split.intellect;
  return [vitals(characterId, spent < points ? { kind: "rest", points } : { kind: "heal", split }, applied)];
}

function adjustments({ subject, sceneId, changes }: Old): Old[] {
  const change = (name: string): Old | undefined =>
    changes.find(({ field, item }: Old) => field === name && item === null);
  const by = (name: string): number => (change(name)?.to ?? 0) - (change(name)?.from ?? 0);
  const adjustment = (now: string, max: string): Old => ({
    by: by(now),
    to: change(now)?.to === 0 ? 0 : null,
    raises: by(max),
  });
  if (change("health") || change("maxHealth"))
    return [health(subject.id, sceneId, adjustment("health", "maxHealth"), by("health"))];

  const stats = STATS.filter((stat) => change(`pools.${stat}`) || change(`maxPools.${stat}`));
  const track = change("track");
  if (stats.length === 0 && !track) return [];
  const steps = track ? TRACK.indexOf(track.to) - TRACK.indexOf(track.from) : 0;
  const emptied = (end: string): number => stats.filter((stat) => change(`pools.${stat}`)?.[end] === 0).length;
  const follows = !track || (track.from !== "dead" && steps === emptied("to") - emptied("from"));
  const aimed = {
    kind: "adjust",
    pools: Object.fromEntries(stats.map((stat) => [stat, adjustment(`pools.${stat}`, `maxPools.${stat}`)])),
    track: follows ? null : track.to,
  };
  const did = { ...Object.fromEntries(stats.map((stat) => [stat, by(`pools.${stat}`)])), track: steps };
  return [{ kind: "vitals", step: 0, characterId: subject.id, aimed, did }];
}

/** It does not say whose time it was. */
function timePassed({ kind, from, to }: Old): Old[] {
  return kind === "clock" && to > from
    ? [{ kind: "time-passed", minutes: to - from, spent: [], anyones: to - from }]
    : [];
}

function withFigures(card: Old): Old {
  return {
    ...card,
    shifts: card.shifts.map((shift: Old) => ({ ...shift, from: null, to: null })),
    health: card.health.map((line: Old) => ({ ...line, from: null, to: null, elsewhere: false })),
    conditions: card.conditions.map((line: Old) => ({ ...line, elsewhere: false })),
    clock: null,
    dependents: [],
    foes: [],
    actionsTaken: [],
  };
}
