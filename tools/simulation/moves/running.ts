import type { FightView } from "../../../src/contract/fights/fight.ts";
import { arrivalId } from "../../../src/referee/fights/arrivals.ts";
import { fightOf } from "../../../src/referee/fights/combatants.ts";
import { holders } from "./characters.ts";
import { affliction, document, harm, INTRUSION, WORDS } from "./details.ts";
import { type Movers, on } from "./mover.ts";
import { actions, distance, foes } from "./npcs.ts";
import { audienceIn, castOf, idsOf, npcsAt, open, peopled, type Seat } from "./seat.ts";
import { recruitsIn } from "../../../src/referee/options/roster.ts";

/** Short fights, so that a game has several. */
const ROUNDS = 3;

const fights = ({ view }: Seat): FightView[] => view.fights;

/** How the GM runs a fight. */
export const RUNNING = {
  "start-fight": on(60, peopled, ({ scene, sceneId }, seat) => {
    const { chance, view } = seat;
    const free = idsOf(recruitsIn(view, scene));
    const ready = free.length > 0 && !view.fights.some(({ id }) => id === sceneId);
    return ready && chance.maybe((free.length / (view.members.length - 1)) ** 4)
      ? { sceneId, characterIds: chance.several(0.85, free), foes: foes(seat, sceneId) }
      : null;
  }),
  "add-foes": on(1, fights, ({ id }, seat) => ({ sceneId: id, foes: foes(seat, id) })),
  "npc-turn": on(200, open("npc-turn"), ({ decisionId, card: { sceneId } }, seat) => {
    const { chance } = seat;
    const arriving = chance.maybe(0.08) ? foes(seat, sceneId) : {};
    const cast = idsOf(castOf(seat, sceneId));
    const ambush = (arriving.groups ?? []).flatMap((_, group) =>
      chance.some(0.3, cast).map((id) => ({ kind: "attack" as const, npcId: arrivalId(group, 0), characterIds: [id] })),
    );
    return {
      decisionId,
      post: chance.maybe(0.3) ? { speaker: { kind: "narrator" }, document: document(WORDS) } : null,
      foes: arriving,
      actions: [...actions(seat, sceneId, "turn"), ...ambush],
      intrusions: chance.some(0.04, cast).map((characterId) => ({ characterId, intrusion: INTRUSION })),
    };
  }),
  "npc-act": on(5, peopled, ({ sceneId }, seat) => {
    const chosen = actions(seat, sceneId, "now");
    return chosen.length > 0 ? { sceneId, actions: chosen } : null;
  }),
  "close-window": on(3, fights, ({ id, round }) => ({ sceneId: id, round })),
  "extend-window": on(1, fights, ({ id }, { chance }) => ({ sceneId: id, hours: chance.between(1, 48) })),
  "end-fight": on(300, fights, ({ id, round, deadline }, seat) => {
    const decided = deadline === null && (round >= ROUNDS || npcsAt(seat, id).length === 0);
    return decided || seat.chance.maybe(0.003) ? { sceneId: id } : null;
  }),
  "set-distance": on(2, fights, (fight, { chance }) => {
    const foe = chance.perhaps(1, fight.foes);
    const characterId = chance.perhaps(0.5, fight.fighters)?.characterId ?? null;
    return foe && { npcId: foe.npcId, characterId, distance: distance(chance) };
  }),
  grant: on(3, fights, ({ id, fighters }, seat) => {
    const characterId = seat.chance.perhaps(1, idsOf(castOf(seat, id)));
    const fighting = fighters.some((each) => each.characterId === characterId && !each.escaped);
    const what = fighting ? seat.chance.pick(["action", "reach"]) : "enlist";
    return characterId === null ? null : { sceneId: id, characterId, what };
  }),
  afflict: on(2, peopled, ({ sceneId, cast }, seat) => ({
    sceneId,
    holderId: seat.chance.pick([...cast, ...idsOf(npcsAt(seat, sceneId))]),
    affliction: affliction(seat.chance),
  })),
  "lift-condition": on(
    3,
    (seat) => holders(seat).flatMap(({ id, conditions }) => conditions.map((each) => ({ id, conditionId: each.id }))),
    ({ id, conditionId }) => ({ holderId: id, conditionId }),
  ),
  harm: on(2, peopled, ({ sceneId, cast }, seat) => ({
    sceneId,
    audience: audienceIn(seat, sceneId),
    characterIds: seat.chance.several(0.3, cast),
    label: WORDS,
    harm: harm(seat.chance),
  })),
  "rule-lethal": on(60, open("lethal"), ({ decisionId }, { chance }) => ({ decisionId, kill: chance.maybe(0.4) })),
  "fire-wait": on(100, open("wait"), ({ decisionId, card }, seat) => ({
    decisionId,
    fire: seat.chance.maybe(0.85),
    npcId: seat.chance.perhaps(0.5, idsOf(npcsAt(seat, card.sceneId))),
  })),
} satisfies Partial<Movers>;
