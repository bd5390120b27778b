import type { Refusal } from "../../contract/common/refusals.ts";
import type { Blow, Harm, NpcAction } from "../../contract/fights/fight.ts";
import { isSpentBy, whatBears } from "../../referee/effects/bearing.ts";
import { canBeAttacked } from "../../referee/options/roster.ts";
import { levelFor, termsAgainst } from "../../referee/rolls/foes.ts";
import { asDefence, type Modifier, situationModifiers } from "../../rules/index.ts";
import { countDown, endEffects } from "../ledger/effects.ts";
import type { Intent } from "../model/cards.ts";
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
  // They are fixed now, whatever happens to the NPC before the defence is rolled.
  const modifiersOn = ({ stat }: Blow): Modifier[] => [
    ...asDefence(situationModifiers(attack.situations, attack.ranged)),
    ...whatBears(npc.effects, { part: "attack", stat }),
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
  const blows = second ? [blow, second] : [blow];
  const applied = [
    ...countDown(tx, npc.id, "attack"),
    ...endEffects(tx, npc.id, (held) => blows.some(({ stat }) => isSpentBy(held, { part: "attack", stat }))),
  ];
  return characterIds.map((characterId, index) => ({
    kind: "strike",
    strike: { ...strike, characterId, applied: index === 0 ? applied : [] },
  }));
}
