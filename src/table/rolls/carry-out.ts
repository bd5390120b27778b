import type { RunningEffect } from "../../contract/effects/effect.ts";
import type { Intrusion } from "../../contract/rolls/task.ts";
import { conditionOf } from "../../referee/effects/running.ts";
import { canPay } from "../../referee/options/xp.ts";
import { isOwnAction } from "../../referee/rolls/frame.ts";
import { blowOf } from "../../referee/rolls/weapons.ts";
import { changeCombatant } from "../ledger/apply.ts";
import { countAction, endEffects } from "../ledger/effects.ts";
import { labelOf } from "../ledger/goods.ts";
import { find, get } from "../model/by-id.ts";
import { fightIn } from "../model/combatants.ts";
import type { Delta } from "../model/deltas.ts";
import type { TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";
import { deviceOf, isMoot } from "./card.ts";
import type { Prepared } from "./commit.ts";
import { payFor, setOff, settleEffects } from "./effects.ts";
import { callsForReroll, redraw, roll, UNROLLED } from "./roll.ts";
import { withSecrets } from "./secrets.ts";
import { conclude } from "./settle.ts";

export interface Manner {
  /** What was already done for it, such as spending the action. */
  readonly applied?: readonly Delta[];
  /** It was committed in advance, with this answer to "reroll a failure?". */
  readonly advance?: { readonly reroll: boolean };
  readonly partnerDamaged?: boolean;
}

/** The die falls. Every roll in the game starts here. */
export function carryOut(
  tx: Transaction,
  prepared: Prepared,
  { applied = [], advance, partnerDamaged = false }: Manner = {},
): TaskCard {
  const { task, plan } = prepared;
  const { place, characterId } = task;
  const effects = settleEffects(tx, prepared);
  const { terms, purpose } = withSecrets(tx, prepared, effects);
  const paid = payFor(tx, prepared);
  const { weapon, added, secret } = effects;
  const { ticked = [] } = prepared.commitment;
  const moves = plan.brought.joined.flatMap(({ used, source }) =>
    used && source.kind === "ability" ? source.name : [],
  );
  const blow = weapon &&
    plan.teamwork.option !== "covering-fire" && { ...blowOf(weapon, added), minimum: weapon.minimum };
  const attack = blow && { attack: { ...plan.task.attack, ...blow } };
  const subject = get(tx.state.characters, characterId).items.find(({ id }) => id === deviceOf(terms));
  const windowId = fightIn(tx.state, characterId, place.sceneId)?.windowId ?? null;
  const rolled = roll(tx, {
    characterId,
    ...tx.stamp(place),
    ...UNROLLED,
    terms,
    purpose: purpose.kind === "attack" ? { ...purpose, partnerDamaged } : purpose,
    use: paid.use,
    subject: subject ? labelOf(subject, characterId, 1) : null,
    effortReturned: task.effortReturned ?? 0,
    ...(task.offerId && { offerId: task.offerId }),
    ...(task.outcomes && { outcomes: task.outcomes }),
    windowId,
    cause: task.cause ?? null,
    final: advance !== undefined || tx.unchosen,
    input: { sealed: terms.sealed, ...plan.task, ...attack, modifiers: [] },
    sides: plan.sides,
    claims: [...plan.claims, ...effects.drawn],
    standing: plan.standing,
    ...(plan.xp > 0 && { xp: plan.xp }),
    ...(paid.spent.length > 0 && { spent: paid.spent }),
    ...(ticked.length > 0 && { ticked }),
    ...(moves.length > 0 && { moves }),
    ...(added.length > 0 && { added }),
    ...(secret.length > 0 && { secretModifiers: secret }),
    applied: [...applied, ...paid.applied, ...useUp(tx, prepared, windowId, effects.spends)],
  });
  const done = effects.joining.length > 0 ? setOff(tx, tx.write(rolled), effects) : null;
  const first = done ? { ...rolled, fallen: done.fallen, applied: [...rolled.applied, ...done.applied] } : rolled;
  const rerolls =
    advance?.reroll && callsForReroll(first, first) && !isMoot(tx, first) && canPay(tx.sheet(characterId), "reroll");
  const card = conclude(tx, rerolls ? redraw(tx, first, characterId) : first);

  const routine = card.result.outcome === "routine";
  const intrusion = task.armed ?? disarm(tx, card);
  const routineId = routine ? card.id : null;
  // A task is intruded on once.
  if (routine)
    tx.emit({
      type: "character-changed",
      id: characterId,
      changes: { latestRoutineId: intrusion ? null : routineId },
    });
  if (intrusion)
    tx.as(null, () => tx.features.offerIntrusion(tx, { place, characterId, intrusion, free: false, routineId }));
  return card;
}

/** Spends whatever was good for one roll. */
function useUp(
  tx: Transaction,
  { task, frame, plan }: Prepared,
  windowId: string | null,
  secretIds: readonly string[],
): Delta[] {
  const { characterId, place } = task;
  const foe = frame.attack && frame.terms.npc;
  const isAction = !task.free && isOwnAction(frame);
  const spentIds = [...plan.brought.spends, ...secretIds, ...plan.teamwork.help.map(({ id }) => id)];
  const isSpent = (held: RunningEffect): boolean =>
    spentIds.includes(held.id) || (conditionOf(held) === "unbound" && frame.attack?.waivesReach === true);
  return [
    ...[characterId, ...(frame.terms.npc ? [frame.terms.npc.id] : [])].flatMap((id) => endEffects(tx, id, isSpent)),
    ...(isAction ? countAction(tx, characterId, place.sceneId) : []),
    ...(foe && windowId ? changeCombatant(tx, characterId, { attacked: { windowId, npcId: foe.id } }) : []),
  ];
}

/** An intrusion armed on an NPC springs on what a character sets out to do against it. */
function disarm(tx: Transaction, { terms, purpose }: TaskCard): Intrusion | null {
  const aimed =
    purpose.kind === "attack"
      ? purpose.targets.map(({ npc }) => npc)
      : purpose.kind === "task" || purpose.kind === "chase"
        ? [terms.npc]
        : [];
  const npc = aimed.map((named) => named && find(tx.state.npcs, named.id)).find((each) => each?.armed);
  if (!npc?.armed) return null;
  tx.emit({ type: "npc-changed", id: npc.id, changes: { armed: null } });
  return { ...npc.armed, difficulty: npc.armed.difficulty ?? npc.level };
}
