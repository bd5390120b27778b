import type { Intrusion } from "../../contract/rolls/task.ts";
import { isOwnAction } from "../../referee/rolls/frame.ts";
import { REROLL_XP } from "../../rules/index.ts";
import { isMoot } from "../fight/blows.ts";
import { countAction } from "../fight/conditions.ts";
import { offerIntrusion } from "../intrusion/intrude.ts";
import { labelOf } from "../items/cards.ts";
import { useUpItem } from "../items/use-up.ts";
import { endConditions, note, spendModifier } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import { fightIn, find, get } from "../state.ts";
import type { Turn } from "../turn.ts";
import type { TaskCard } from "./card.ts";
import type { Prepared } from "./commit.ts";
import { deviceOf } from "./record.ts";
import { callsForReroll, redraw, roll, UNROLLED } from "./roll.ts";
import { conclude } from "./settle.ts";
import { truthOf } from "./truth.ts";

export interface Manner {
  /** What was already done for it, such as spending the action. */
  readonly applied?: readonly Delta[];
  /** It was committed in advance, with this answer to "reroll a failure?". */
  readonly advance?: { readonly reroll: boolean };
  readonly partnerDamaged?: boolean;
}

/** The die falls. Every roll in the game starts here. */
export function carryOut(
  turn: Turn,
  prepared: Prepared,
  { applied = [], advance, partnerDamaged = false }: Manner = {},
): TaskCard {
  const { task, plan } = prepared;
  const { place, characterId } = task;
  const { terms, purpose } = truthOf(turn, prepared);
  const weapon = prepared.frame.attack?.order.weapon;
  const used = weapon?.kind === "item" ? useUpItem(turn, weapon.itemId) : { use: null, applied: [] };
  const subject = get(turn.state.characters, characterId).items.find(({ id }) => id === deviceOf(terms));
  const windowId = fightIn(turn.state, characterId, place.sceneId)?.windowId ?? null;
  const first = roll(turn, {
    ...turn.stamp(place),
    ...UNROLLED,
    characterId,
    terms,
    purpose: purpose.kind === "attack" ? { ...purpose, partnerDamaged } : purpose,
    use: used.use,
    subject: subject ? labelOf(subject, characterId, 1) : null,
    effortReturned: task.effortReturned ?? 0,
    windowId,
    cause: task.cause ?? null,
    final: advance !== undefined || turn.unchosen,
    input: { ...plan.task, modifiers: [], sealed: terms.sealed },
    side: plan.side,
    claims: plan.claims,
    standing: plan.standing,
    applied: [...applied, ...used.applied, ...useUp(turn, prepared, windowId)],
  });
  const rerolls =
    advance?.reroll && callsForReroll(first, first) && !isMoot(turn, first) && turn.sheet(characterId).xp >= REROLL_XP;
  const card = conclude(turn, rerolls ? redraw(turn, first, characterId) : first);

  const routine = card.result.outcome === "routine";
  const intrusion = task.armed ?? disarm(turn, card);
  const routineId = routine ? card.id : null;
  // A task is intruded on once.
  if (routine)
    turn.emit({
      type: "character-changed",
      id: characterId,
      changes: { latestRoutineId: intrusion ? null : routineId },
    });
  if (intrusion) turn.as(null, () => offerIntrusion(turn, { place, characterId, intrusion, free: false, routineId }));
  return card;
}

/** Spends whatever was good for one roll. */
function useUp(turn: Turn, { task, frame, plan }: Prepared, windowId: string | null): Delta[] {
  const { characterId, place } = task;
  const { fighter } = get(turn.state.characters, characterId);
  const foe = frame.attack && frame.terms.npc;
  const isAction = !task.free && isOwnAction(frame);
  return [
    ...frame.lasting
      .filter(({ lasts }) => lasts === "next-task")
      .flatMap(({ holderId, id }) => spendModifier(turn, holderId, id)),
    ...endConditions(
      turn,
      characterId,
      ({ id, kind }) =>
        plan.teamwork.help.some((help) => help.id === id) || (kind === "unbound" && frame.attack?.waivesReach === true),
    ),
    ...(isAction ? countAction(turn, characterId, place.sceneId) : []),
    ...(fighter && foe && windowId
      ? note(turn, characterId, "fighter", { ...fighter, attacked: { windowId, npcId: foe.id } })
      : []),
  ];
}

/** An intrusion armed on an NPC springs on what a character sets out to do against it. */
function disarm(turn: Turn, { terms, purpose }: TaskCard): Intrusion | null {
  const aimed =
    purpose.kind === "attack"
      ? purpose.targets.map(({ npc }) => npc)
      : purpose.kind === "task" || purpose.kind === "chase"
        ? [terms.npc]
        : [];
  const npc = aimed.map((named) => named && find(turn.state.npcs, named.id)).find((each) => each?.armed);
  if (!npc?.armed) return null;
  turn.emit({ type: "npc-changed", id: npc.id, changes: { armed: null } });
  return { ...npc.armed, difficulty: npc.armed.difficulty ?? npc.level };
}
