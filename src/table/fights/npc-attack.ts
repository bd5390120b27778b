import type { Refusal } from "../../contract/common/refusals.ts";
import type { Blow, Harm, NpcAction } from "../../contract/fights/fight.ts";
import { declaredModifiers } from "../../referee/effects/npc-modifiers.ts";
import { canBeAttacked } from "../../referee/options/roster.ts";
import { levelFor, termsAgainst } from "../../referee/rolls/foes.ts";
import { asDefence, type Bearing, type Modifier, type Stat, situationModifiers } from "../../rules/index.ts";
import { endConditions, spendModifier } from "../ledger/apply.ts";
import type { Intent } from "../model/cards.ts";
import type { Delta } from "../model/deltas.ts";
import { checkLiving } from "../model/lookup.ts";
import { participant } from "../model/participant.ts";
import { find, type Npc } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { viewNpc } from "../view/holders.ts";

/** defence.roll: one strike for each PC, who each defend by themselves. */
export function strikesOf(
  tx: Transaction,
  gm: Viewer,
  sceneId: string,
  npc: Npc,
  attack: Extract<NpcAction, { kind: "attack" }>,
  path: string,
): Intent[] | Refusal {
  const field = `${path}.characterIds`;
  const characterIds = [...new Set(attack.characterIds)];
  const stranger = checkLiving(tx, gm, characterIds, field, sceneId);
  if (stranger) return stranger;
  const inFight = find(tx.state.fights, sceneId) !== undefined;
  const outsider = characterIds.find((id) => !canBeAttacked(participant(tx, id, sceneId), inFight));
  if (outsider) return { code: "not-in-fight", field, params: { name: tx.sheet(outsider).name } };

  const { label, blow, second } = attack;
  const harmOf = ({ damage, kind, trackSteps, inflicts }: Blow, minimum = 0): Harm => ({
    damage: Math.max(minimum, damage ?? npc.damage),
    kind,
    trackSteps,
    inflicts,
  });
  const modifiersOn = ({ stat }: Blow): Modifier[] => [
    ...asDefence(situationModifiers(attack.situations, attack.ranged)),
    ...declaredModifiers(npc, "attack", stat),
  ];
  const terms = termsAgainst(viewNpc(tx.state, npc, gm), "attacking", label, blow.stat);
  const strike = {
    attacker: { id: npc.id, name: npc.name },
    terms: { ...terms, difficulty: levelFor(npc, "attacking", label) },
    modifiers: modifiersOn(blow),
    opposed: null,
    area: attack.area,
    surprise: attack.surprise,
    follows: false,
    determined: npc.determined,
    harm: harmOf(blow, attack.minimum),
    minimum: attack.minimum,
    next: second && {
      stat: second.stat,
      harm: harmOf(second),
      modifiers: modifiersOn(second),
      onlyOnHit: second.onlyOnHit,
    },
  };
  const applied = spend(tx, npc, "attack", second ? [blow.stat, second.stat] : [blow.stat]);
  return characterIds.map((characterId, index) => ({
    kind: "strike",
    strike: { ...strike, characterId, applied: index === 0 ? applied : [] },
  }));
}

/** team.pincer hinders the next action, and team.covering-fire the next attack. */
export function spend(tx: Transaction, npc: Npc, bearing: Bearing, stats: readonly Stat[] = []): Delta[] {
  const once = npc.modifiers.filter(
    (modifier) => modifier.lasts === "next-task" && stats.some((stat) => (modifier.stat ?? stat) === stat),
  );
  return [
    ...endConditions(tx, npc.id, ({ kind }) => kind === "pincered" || (kind === "pinned" && bearing === "attack")),
    ...once.flatMap(({ id }) => spendModifier(tx, npc.id, id)),
  ];
}
