import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import { type Holder, holderOf, roomForModifier } from "../character/modifiers.ts";
import type { AbilityCard, Place, Stamp } from "../entry.ts";
import { addModifier, affect, net } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import { checkCharacters, withReader } from "../lookup.ts";
import { refused, type Turn } from "../turn.ts";
import type { Viewer } from "../view/viewer.ts";

// What an ability or an item that needs no roll may leave behind: points restored, or a lasting modifier.

type Effects = Pick<CommandBody<"use-ability">, "sceneId" | "characterId" | "targetId" | "restore" | "lasting">;
type Shared = "voided" | "characterId" | "target" | "restore" | "lasting" | "track" | "applied";

export function targetOf(turn: Turn, actor: Viewer, effects: Effects): Holder | Refusal {
  const { characterId, targetId, sceneId, restore, lasting } = effects;
  const target = holderOf(turn, actor, targetId ?? characterId, "targetId");
  if (refused(target)) return target;
  if (target.npc && restore) return { code: "invalid-input", field: "targetId" };
  const absent = target.npc ? null : checkCharacters(turn, actor, [target.id], "targetId", sceneId);
  return absent ?? (lasting && roomForModifier(turn, target.id, "lasting")) ?? target;
}

/** Pays, applies the effects, and answers with what the cards of both have in common. */
export function takeEffect(
  turn: Turn,
  { characterId, restore, lasting }: Effects,
  own: Place,
  target: Holder,
  pay: () => readonly Delta[],
): Stamp & Pick<AbilityCard, Shared> {
  // Whoever it falls on sees it.
  const place = target.npc ? own : withReader(own, target.id);
  const paid = pay();
  const healing = restore ? affect(turn, target.id, { kind: "heal", split: { [restore.stat]: restore.points } }) : [];
  const applied = [
    ...paid,
    ...healing,
    ...(lasting ? addModifier(turn, target.id, { ...lasting, id: turn.world.newId(), place }) : []),
  ];
  return {
    ...turn.stamp(place),
    voided: false,
    characterId,
    target: { id: target.id, name: target.name },
    restore: restore && { ...restore, restored: net(healing, target.id, restore.stat) },
    lasting,
    track: net(applied, characterId, "track") > 0 ? turn.sheet(characterId).track : null,
    applied,
  };
}
