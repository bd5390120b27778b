import type { CommandBody } from "../../contract/commands.ts";
import { poolInput } from "../../contract/plan/attempt.ts";
import { findNamed } from "../../contract/plan/skills.ts";
import type { Refusal } from "../../contract/refusals.ts";
import { type PerStat, priceTask, trackSteps } from "../../rules/index.ts";
import { type Holder, holderOf, roomForModifier } from "../character/modifiers.ts";
import type { Place } from "../entry.ts";
import { takeAction } from "../fight/action.ts";
import { addModifier, net, shift } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import { checkCharacters, placeAs } from "../lookup.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import type { Viewer } from "../view/viewer.ts";

/** An ability that needs no roll: paid for, shown, and perhaps leaving points restored or a lasting modifier. */
export const useAbility: Handler<"use-ability"> = (turn, actor, body) => {
  const own = placeAs(turn, actor, body, body.characterId);
  if (refused(own)) return own;
  const target = targetOf(turn, actor, body);
  if (refused(target)) return target;
  return takeAction(turn, body, (spent) => use(turn, body, own, target, spent));
};

function use(
  turn: Turn,
  body: CommandBody<"use-ability">,
  own: Place,
  target: Holder,
  spent: readonly Delta[],
): string | Refusal {
  const { characterId, restore, lasting } = body;
  const sheet = turn.sheet(characterId);
  const ability = findNamed(sheet.abilities, body.ability);
  if (!ability) return { code: "not-on-sheet", field: "ability", params: { name: body.ability } };
  const left = sheet.pools[ability.pool];
  const price = priceTask({ ...poolInput(sheet, turn.state.settings, ability.pool), abilityCost: ability.cost });
  if (price.total > left) return { code: "pool-too-low", field: "ability", params: { left } };
  if (price.total > 0 && price.total === left && !body.emptyPool)
    return { code: "would-empty-pool", field: "emptyPool" };

  // Whoever it falls on sees it.
  const audience =
    own.audience === "everyone" || target.npc ? own.audience : [...new Set([...own.audience, target.id])];
  const place = { sceneId: own.sceneId, audience };
  // The dead are past healing.
  const healed = restore && turn.sheet(target.id).track !== "dead" ? restore : null;
  const before = new Map([characterId, ...(healed ? [target.id] : [])].map((id) => [id, turn.sheet(id).pools]));
  const applied = [
    ...spent,
    ...shift(turn, characterId, ability.pool, -price.total),
    ...(healed ? shift(turn, target.id, healed.stat, healed.points) : []),
    ...(lasting ? addModifier(turn, target.id, { ...lasting, id: turn.world.newId(), place }) : []),
    ...moveTracks(turn, before),
  ];
  return turn.write({
    ...turn.stamp(place),
    kind: "ability",
    voided: false,
    characterId,
    ability: ability.name,
    note: body.note,
    stat: ability.pool,
    price,
    target: { id: target.id, name: target.name },
    restore,
    lasting,
    track: net(applied, characterId, "track") > 0 ? turn.sheet(characterId).track : null,
    applied,
  }).id;
}

function targetOf(
  turn: Turn,
  actor: Viewer,
  { characterId, targetId, sceneId, restore, lasting }: CommandBody<"use-ability">,
): Holder | Refusal {
  const target = holderOf(turn, actor, targetId ?? characterId, "targetId");
  if (refused(target)) return target;
  if (target.npc && restore) return { code: "invalid-input", field: "targetId" };
  const absent = target.npc ? null : checkCharacters(turn, actor, [target.id], "targetId", sceneId);
  return absent ?? (lasting && roomForModifier(turn, target.id, "lasting")) ?? target;
}

/** damage.track, once the action is over. */
function moveTracks(turn: Turn, before: ReadonlyMap<string, PerStat>): Delta[] {
  return [...before].flatMap(([id, pools]) => shift(turn, id, "track", trackSteps(pools, turn.sheet(id).pools)));
}
