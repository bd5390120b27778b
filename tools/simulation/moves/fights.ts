import type { AttackOrder } from "../../../src/contract/fights/fight.ts";
import type { CommandInput } from "../../../src/contract/game/commands.ts";
import type { Commitment } from "../../../src/contract/rolls/task.ts";
import { batchOf } from "../../../src/referee/options/batches.ts";
import type { Roll, Roller } from "../../../src/referee/rolls/roll.ts";
import { holdsIn } from "../../../src/referee/rolls/teamwork.ts";
import { weaponsOf } from "../../../src/referee/rolls/weapons.ts";
import { SITUATIONS } from "../../../src/rules/index.ts";
import { anyCommitment, commit } from "./commit.ts";
import { usableIds } from "./items.ts";
import { type Movers, on } from "./mover.ts";
import { affliction, WORDS } from "./samples.ts";
import { type Acting, ableToAct, castOf, idsOf, inTurn, npcsAt, owed, type Seat } from "./seat.ts";

/** What the players do in a fight. */
export const FIGHTS = {
  "roll-initiative": on(200, owed("initiative"), ({ decisionId, roller }, { chance }) => {
    const committed = commit(chance, roller, { kind: "initiative" });
    return committed && { decisionId, commitment: committed.commitment };
  }),
  attack: on(220, ableToAct(0.015), ({ roller, turn }, seat) => {
    const attack = attackOrder(seat, roller);
    const committed = attack.targetIds.length > 0 ? commit(seat.chance, roller, { kind: "attack", attack }) : null;
    return committed && { ...turn, attack, ...committed };
  }),
  "answer-attack-effect": on(150, owed("attack-effect"), ({ decisionId }, { chance }) => ({
    decisionId,
    effect: chance.maybe(0.5),
  })),
  manoeuvre: on(45, inTurn, (acting, seat) => ({ ...acting.turn, manoeuvre: manoeuvre(seat, acting) })),
  chase: on(8, ableToAct(0.1), ({ roller, turn }, seat) => {
    const npcId = seat.chance.perhaps(1, idsOf(npcsAt(seat, turn.sceneId)));
    if (npcId === null) return null;
    const goal = seat.chance.pick(["catch", "catch", "escape"]);
    const committed = commit(seat.chance, roller, { kind: "chase", npcId, goal });
    return committed && { ...turn, npcId, goal, ...committed };
  }),
  defend: on(200, owed<"strike">("defence"), ({ decisionId, roller, card }, seat) =>
    react(seat, decisionId, roller, { kind: "defence", strike: card }),
  ),
  "defend-all": on(400, owed("defence"), ({ decisionId, roller }, { chance, view }) => {
    const defences = view.decisions
      .filter(({ id }) => id === decisionId)
      .flatMap((decision) => batchOf(view, decision))
      .flatMap(({ id, entry }) => {
        const committed = entry.kind === "strike" && commit(chance, roller, { kind: "defence", strike: entry });
        return committed ? [{ decisionId: id, commitment: committed.commitment }] : [];
      });
    return defences.length > (chance.maybe(0.03) ? 0 : 1) ? { defences } : null;
  }),
  intercept: on(200, owed<"deed">("intercept"), ({ decisionId, roller, card: { id, npcs, deed } }, seat) => {
    const modifiers = deed.kind === "blocked" ? deed.modifiers : [];
    return react(seat, decisionId, roller, { kind: "intercept", entryId: id, npcId: npcs[0]?.id ?? "", modifiers });
  }),
} satisfies Partial<Movers>;

/** Rolls against an NPC's action, or at times lets it happen. */
function react(
  { chance }: Seat,
  decisionId: string,
  roller: Roller,
  roll: Roll,
): { decisionId: string; commitment: Commitment | null } | null {
  const committed = chance.maybe(0.06) ? { commitment: null } : commit(chance, roller, roll);
  return committed && { decisionId, commitment: committed.commitment };
}

function attackOrder(seat: Seat, roller: Roller): AttackOrder {
  const { chance } = seat;
  const { attacks } = roller.character.sheet;
  const pincer = holdsIn(roller).find((held) => held.for === "pincer");
  const closing = attacks.filter(({ kind, area }) => !area && pincer?.ranged === (kind === "melee"));
  const granted = chance.perhaps(
    0.4,
    weaponsOf(roller.character).filter(({ order }) => order.kind === "granted"),
  );
  const chosen = chance.perhaps(0.9, closing) ?? chance.perhaps(0.85, attacks);
  const weapon: AttackOrder["weapon"] =
    granted?.order ?? (chosen ? { kind: "attack", name: chosen.name } : otherWeapon(seat, roller));
  return {
    weapon,
    targetIds: targets(seat, roller, (granted?.weapon ?? chosen)?.area ?? false),
    meleeStat: chance.pick(["might", "speed"]),
    situations: chance.some(0.02, SITUATIONS),
    damageEffort: chance.maybe(0.15) ? 1 : 0,
  };
}

function otherWeapon({ chance }: Seat, roller: Roller): AttackOrder["weapon"] {
  const effect = { range: "short", inflicts: affliction(chance) } as const;
  const itemId = chance.perhaps(0.4, usableIds(roller));
  if (itemId !== null)
    return { ...effect, kind: "item", itemId, stat: "intellect", damage: 4, harms: "might", area: false };
  const ability = chance.perhaps(0.6, roller.character.sheet.abilities);
  return ability ? { ...effect, kind: "ability", name: ability.name } : { kind: "unarmed" };
}

/** Mostly the foe that an ally is holding a roll against, if there is one. */
function targets(seat: Seat, roller: Roller, area: boolean): string[] {
  const { chance } = seat;
  const rivals = idsOf(castOf(seat, roller.sceneId)).filter((id) => id !== roller.character.id);
  const awaited = holdsIn(roller).flatMap(({ npc }) => npc?.id ?? []);
  const one = chance.perhaps(0.03, rivals) ?? chance.perhaps(0.85, awaited);
  if (one !== null) return [one];
  const foes = idsOf(npcsAt(seat, roller.sceneId));
  return foes.length === 0 ? [] : chance.several(area ? 0.8 : 0, foes);
}

function manoeuvre(seat: Seat, { roller }: Acting): CommandInput<"manoeuvre">["manoeuvre"] {
  const { chance } = seat;
  const npcId = chance.perhaps(0.4, idsOf(npcsAt(seat, roller.sceneId)));
  if (npcId !== null)
    return chance.maybe(0.5) ? { kind: "distract", npcId } : { kind: "move", npcId, closer: chance.maybe(0.6) };
  if (chance.maybe(0.7)) return { kind: chance.maybe(0.7) ? "guard" : "pass" };
  const ready = {
    attack: attackOrder(seat, roller),
    commitment: anyCommitment(chance, roller),
    reroll: chance.maybe(0.5),
  };
  return { kind: "wait", trigger: WORDS, ready: chance.maybe(0.7) ? ready : null };
}
