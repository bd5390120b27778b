import type { Blow, Harm, NpcAction } from "../../contract/fight.ts";
import { influenceModifier } from "../../contract/plan/attempt.ts";
import { levelFor, modifiersFrom, termsAgainst } from "../../contract/plan/foes.ts";
import type { Refusal } from "../../contract/refusals.ts";
import {
  asDefence,
  type Bearing,
  canAct,
  clash,
  type Modifier,
  type Stat,
  situationModifiers,
} from "../../rules/index.ts";
import { ask } from "../decisions.ts";
import { conditionsOf, endConditions, spendModifier } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import { checkCharacters, visibleNpc } from "../lookup.ts";
import { fightIn, find, get, type Npc } from "../state.ts";
import { refused, type Turn } from "../turn.ts";
import { viewNpc } from "../view/holders.ts";
import type { Viewer } from "../view/viewer.ts";
import type { Intent } from "./cards.ts";
import { isStunned } from "./conditions.ts";
import { deedCard, perform } from "./deeds.ts";
import { reveal } from "./roster.ts";

/** Declares the NPCs' actions in order. Those of an NPC that a guard may stop wait for that guard, and no others do. */
export function act(turn: Turn, gm: Viewer, sceneId: string, actions: readonly NpcAction[]): Refusal | null {
  const blocked = new Map<string, { guardId: string; modifiers: Modifier[]; intents: Intent[] }>();
  for (const [index, { npcId, interceptorId }] of actions.entries()) {
    const field = `actions.${index}`;
    const problem =
      actorRefusal(turn, gm, sceneId, npcId, field) ?? guardRefusal(turn, gm, sceneId, interceptorId, field);
    if (problem) return problem;
    const modifiers = declaredModifiers(get(turn.state.npcs, npcId), "deed", "speed");
    if (interceptorId !== null && !blocked.has(npcId))
      blocked.set(npcId, { guardId: interceptorId, modifiers, intents: [] });
  }

  for (const [index, action] of actions.entries()) {
    reveal(turn, action.npcId, sceneId);
    const intents = intentsOf(turn, gm, sceneId, action, `actions.${index}`);
    if (refused(intents)) return intents;
    const waiting = blocked.get(action.npcId);
    if (waiting) waiting.intents.push(...intents);
    else for (const intent of intents) perform(turn, sceneId, intent);
  }

  for (const [npcId, { guardId, modifiers, intents }] of blocked) {
    const card = deedCard(
      turn,
      sceneId,
      [get(turn.state.npcs, npcId)],
      { kind: "blocked", guardId, modifiers },
      [],
      intents,
    );
    ask(turn, "intercept", card.id, [guardId], { fight: fightIn(turn.state, guardId, sceneId) });
  }
  return null;
}

function actorRefusal(turn: Turn, gm: Viewer, sceneId: string, npcId: string, path: string): Refusal | null {
  const field = `${path}.npcId`;
  const npc = visibleNpc(turn, gm, npcId, field);
  if (refused(npc)) return npc;
  const params = { name: npc.name };
  const here = npc.foe ? npc.foe.sceneId === sceneId : !find(turn.state.fights, sceneId) || npc.kind === "object";
  if (!here) return { code: "not-in-fight", field, params };
  const able = npc.health > 0 && (npc.foe?.status ?? "fighting") === "fighting" && !isStunned(turn, npcId);
  return able ? null : { code: "npc-cannot-act", field, params };
}

function guardRefusal(turn: Turn, gm: Viewer, sceneId: string, guardId: string | null, path: string): Refusal | null {
  if (guardId === null) return null;
  const field = `${path}.interceptorId`;
  const stranger = checkCharacters(turn, gm, [guardId], field, sceneId);
  if (stranger) return stranger;
  const { track, name } = turn.sheet(guardId);
  const guarding =
    canAct(track) &&
    fightIn(turn.state, guardId, sceneId) &&
    conditionsOf(turn, guardId).some(({ kind }) => kind === "guard");
  return guarding ? null : { code: "not-guarding", field, params: { name } };
}

function intentsOf(turn: Turn, gm: Viewer, sceneId: string, action: NpcAction, path: string): Intent[] | Refusal {
  const npc = get(turn.state.npcs, action.npcId);
  if (action.kind === "attack") return strikesOf(turn, gm, sceneId, npc, action, path);
  if (action.kind !== "clash") return [{ kind: "deed", action, won: false, applied: spend(turn, npc, "deed", null) }];

  const target = visibleNpc(turn, gm, action.targetId, `${path}.targetId`);
  if (refused(target)) return target;
  if (target.id === npc.id) return { code: "invalid-input", field: `${path}.targetId` };
  if (target.health === 0) return { code: "target-fallen", field: `${path}.targetId`, params: { name: target.name } };
  reveal(turn, target.id, sceneId);
  // What would ease a PC's roll against an NPC takes as much off its level against another.
  const level = (of: Npc, bearing: Bearing): number =>
    levelFor(of, bearing === "attack" ? "attacking" : "attacked") +
    modifiersFrom(of.conditions, bearing).reduce((sum, { amount }) => sum + amount, 0);
  const winner = clash(level(npc, "attack"), level(target, "against"));
  if (winner === "tie" && action.winnerId !== npc.id && action.winnerId !== target.id)
    return { code: "needs-winner", field: `${path}.winnerId` };
  const won = winner === "tie" ? action.winnerId === npc.id : winner === "attacker";
  return [{ kind: "deed", action, won, applied: spend(turn, npc, "attack", null) }];
}

function strikesOf(
  turn: Turn,
  gm: Viewer,
  sceneId: string,
  npc: Npc,
  attack: Extract<NpcAction, { kind: "attack" }>,
  path: string,
): Intent[] | Refusal {
  const field = `${path}.characterIds`;
  const characterIds = [...new Set(attack.characterIds)];
  const stranger = checkCharacters(turn, gm, characterIds, field, sceneId);
  if (stranger) return stranger;
  for (const id of characterIds) {
    const { track, name } = turn.sheet(id);
    if (track === "dead") return { code: "target-fallen", field, params: { name } };
    if (find(turn.state.fights, sceneId) && !fightIn(turn.state, id, sceneId))
      return { code: "not-in-fight", field, params: { name } };
  }

  const { label, blow, second } = attack;
  const harmOf = ({ damage, kind, trackSteps, inflicts }: Blow): Harm => ({
    damage: damage ?? npc.damage,
    kind,
    trackSteps,
    inflicts,
  });
  const terms = termsAgainst(viewNpc(turn.state, npc, gm), "attacking", label, blow.stat);
  const strike = {
    attacker: { id: npc.id, name: npc.name },
    terms: { ...terms, difficulty: levelFor(npc, "attacking", label) },
    modifiers: [
      ...asDefence(situationModifiers(attack.situations, attack.ranged)),
      ...declaredModifiers(npc, "attack", blow.stat),
    ],
    opposed: null,
    area: attack.area,
    surprise: attack.surprise,
    follows: false,
    determined: npc.determined,
    harm: harmOf(blow),
    minimum: attack.minimum,
    next: second && { stat: second.stat, harm: harmOf(second), onlyOnHit: second.onlyOnHit },
  };
  const applied = spend(turn, npc, "attack", blow.stat);
  return characterIds.map((characterId, index) => ({
    kind: "strike",
    strike: { ...strike, characterId, applied: index === 0 ? applied : [] },
  }));
}

/** As they fall on the PC's roll. They are fixed now, whatever happens to the NPC before that roll. */
function declaredModifiers({ conditions, modifiers }: Npc, bearing: Bearing, stat: Stat): Modifier[] {
  const lasting = modifiers
    .filter((modifier) => (modifier.stat ?? stat) === stat)
    .map(({ influence }) => influenceModifier(influence));
  return [...modifiersFrom(conditions, bearing), ...lasting];
}

/** team.pincer hinders the next action, and team.covering-fire the next attack. */
function spend(turn: Turn, npc: Npc, bearing: Bearing, stat: Stat | null): Delta[] {
  const once = npc.modifiers.filter(
    (modifier) => stat !== null && modifier.lasts === "next-task" && (modifier.stat ?? stat) === stat,
  );
  return [
    ...endConditions(turn, npc.id, ({ kind }) => kind === "pincered" || (kind === "pinned" && bearing === "attack")),
    ...once.flatMap(({ id }) => spendModifier(turn, npc.id, id)),
  ];
}
