import type { Attack } from "../../contract/characters/sheet.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { AttackOrder } from "../../contract/fights/fight.ts";
import type { NpcView } from "../../contract/game/views.ts";
import {
  type Distance,
  damageUnder,
  rangeUnder,
  reaches,
  type Stat,
  situationModifiers,
  weaponModifiers,
} from "../../rules/index.ts";
import { hasCondition } from "../effects/running.ts";
import { combatantIn, distanceTo, fightOf, isFighting, stanceOf } from "../fights/combatants.ts";
import { fold } from "../text/fold.ts";
import type { Particulars, Roller } from "./roll.ts";
import { surroundingsOf } from "./surroundings.ts";
import { plainTerms, revealedLevel, termsAgainst } from "./terms.ts";
import { shotsLeft, type Weapon, weaponOf } from "./weapons.ts";

const FIELD = "attack.targetIds";

/** Gravity changes how far a weapon carries, but not an ability. */
function reachOf(roller: Roller, { kind, range }: Attack): Distance {
  return kind === "ability" ? range : rangeUnder(range, surroundingsOf(roller).gravity);
}

/** gravity.low */
export function weighed(roller: Roller, weapon: Weapon): Weapon {
  const { gravity, trained } = surroundingsOf(roller);
  return weapon.weighty || weapon.weight === "heavy"
    ? { ...weapon, damage: damageUnder(weapon.damage, gravity, trained) }
    : weapon;
}

export function isRanged({ kind, range }: Attack): boolean {
  return kind === "ranged" || (kind === "ability" && range !== "immediate");
}

/** fight.range: why this character cannot attack an NPC with a weapon, waivers apart; null if they can. */
export function targetRefusal(roller: Roller, npc: NpcView, weapon: Attack, readied = false): Refusal | null {
  const { view, sceneId, character } = roller;
  const about = { field: FIELD, params: { name: npc.name } };
  if (npc.fallen) return { code: "target-fallen", ...about };
  const fight = fightOf(view, sceneId, character.id);
  const target = combatantIn(fight, npc.id);
  // Outside a fight nobody keeps distances, but one that is going on cannot be sniped at from outside.
  if (!target)
    return isFighting(view, npc.id) || (fight && npc.kind === "creature") ? { code: "not-in-fight", ...about } : null;
  const stance = stanceOf(fight, npc.id);
  const near = !stance || readied || reaches(reachOf(roller, weapon), distanceTo(stance, character.id));
  return near && target.status !== "fled" ? null : { code: "out-of-reach", ...about };
}

/** fight.attack. With no target yet, as when it is held ready, it is framed with what the weapon alone gives. */
export function attackFrame(roller: Roller, order: AttackOrder, readied = false): Particulars | Refusal {
  const { view, character } = roller;
  const carried = weaponOf(character, order.weapon);
  if ("code" in carried) return carried;
  const weapon = weighed(roller, carried);
  const ids = [...new Set(order.targetIds)];
  if (shotsLeft(character, weapon) === 0)
    return { code: "no-ammunition", field: "attack.weapon", params: { name: weapon.ammunition ?? "" } };
  if (weapon.damage === 0 && order.damageEffort > 0) return { code: "harmless", field: "attack.damageEffort" };

  const rival = view.characters.find(
    ({ id, status }) => ids.includes(id) && id !== character.id && status === "approved",
  );
  if (ids.length > 1 && (rival || !weapon.area)) return { code: "one-target", field: FIELD };
  const npcs = ids.flatMap((id) => view.npcs.filter((npc) => npc.id === id && npc.secrets?.known !== false));
  if (!rival && npcs.length < ids.length) return { code: "not-found", field: FIELD };

  const refusals = npcs.flatMap((npc) => targetRefusal(roller, npc, weapon, readied) ?? []);
  const unbound = hasCondition(character.effects, "unbound");
  const refusal = refusals.find(({ code }) => code !== "out-of-reach" || !unbound);
  if (refusal) return refusal;

  const ranged = isRanged(weapon);
  const { gravity } = surroundingsOf(roller);
  const distance = reachOf(roller, weapon);
  const stat = statOf(weapon, order, npcs);
  const [only] = weapon.area ? [] : npcs;
  const levels = npcs.map((npc) => revealedLevel(npc, "attacked", weapon.name));
  const hardest = levels.length === 0 || levels.includes(null) ? null : Math.max(...levels.map(Number));
  return {
    terms: only ? termsAgainst(only, "attacked", weapon.name, stat) : plainTerms(weapon.name, stat, hardest),
    applying: ({ skills }) => skills.map(({ name }) => name).filter((name) => fold(name) === fold(weapon.skill ?? "")),
    own: [...weaponModifiers(weapon), ...situationModifiers(order.situations, ranged)],
    opposed: rival ? 0 : null,
    attack: {
      weapon,
      ranged,
      lightened: carried.damage - weapon.damage,
      reach: gravity === "normal" || distance === weapon.range ? null : { distance, gravity },
      order: { ...order, targetIds: ids },
      waivesReach: refusals.length > 0,
    },
  };
}

function statOf(weapon: Attack, { meleeStat }: AttackOrder, npcs: readonly NpcView[]): Stat {
  if (weapon.kind !== "melee") return weapon.kind === "ranged" ? "speed" : weapon.pool;
  // fight.object
  return npcs.some(({ kind }) => kind === "object") ? "might" : meleeStat;
}
