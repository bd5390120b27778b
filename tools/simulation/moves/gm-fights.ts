import { Harm } from "../../../src/contract/creatures/attack.ts";
import { type FightView, Opening, Side } from "../../../src/contract/fights/fight.ts";
import type { CommandInput } from "../../../src/contract/game/commands.ts";
import type { NpcView, SceneView } from "../../../src/contract/game/views.ts";
import { arrivalId } from "../../../src/referee/fights/arrivals.ts";
import { npcsIn } from "../../../src/referee/fights/combatants.ts";
import { actorsIn, reservesFor, type Timing } from "../../../src/referee/options/npcs.ts";
import { companionsAt, guardsIn, recruitsIn, targetsIn } from "../../../src/referee/options/roster.ts";
import { DISTANCES, type Distance, type Effect, SITUATIONS, STATS } from "../../../src/rules/index.ts";
import type { Chance } from "../model/chance.ts";
import { holders } from "./characters.ts";
import { type Movers, on } from "./mover.ts";
import { withEffects } from "./random-effects.ts";
import { affliction, document, harm, INTRUSION, npc, WORDS } from "./samples.ts";
import { audienceIn, castOf, idsOf, npcsAt, open, type Seat, scenesInPlay } from "./seat.ts";

/** Short fights, so that a game has several. */
const ROUNDS = 3;

const fights = ({ view }: Seat): FightView[] => view.fights;

/** How the GM runs a fight. */
export const GM_FIGHTS = {
  "start-fight": on(60, scenesInPlay, ({ scene, sceneId }, seat) => {
    const { chance, view } = seat;
    const free = idsOf(recruitsIn(view, scene));
    const ready = free.length > 0 && !view.fights.some(({ id }) => id === sceneId);
    if (!ready || !chance.maybe((free.length / (view.members.length - 1)) ** 4)) return null;
    const prepared = chance.perhaps(0.5, view.encounters);
    return {
      sceneId,
      characterIds: chance.several(0.85, free),
      foes: prepared?.foes ?? foes(seat, sceneId),
      encounterId: prepared?.id ?? null,
      opening: chance.perhaps(0.4, Opening.options) ?? "asked",
    };
  }),
  "save-encounter": on(2, scenesInPlay, ({ sceneId }, seat) => ({
    encounterId: seat.chance.perhaps(0.4, idsOf(seat.view.encounters)),
    encounter: { name: WORDS, notes: "", foes: foes(seat, sceneId) },
  })),
  "remove-encounter": on(
    1,
    ({ view }) => view.encounters,
    ({ id }) => ({ encounterId: id }),
  ),
  "add-foes": on(1, fights, ({ id }, seat) => ({ sceneId: id, foes: foes(seat, id) })),
  "npc-turn": on(200, open("npc-turn"), ({ decisionId, card: { sceneId } }, seat) => {
    const { chance } = seat;
    if (awaitsAnswers(seat, sceneId)) return null;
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
  "npc-act": on(5, scenesInPlay, ({ sceneId }, seat) => {
    const chosen = actions(seat, sceneId, "now");
    return chosen.length > 0 ? { sceneId, actions: chosen } : null;
  }),
  "close-window": on(3, fights, ({ id, round }) => ({ sceneId: id, round })),
  "extend-window": on(1, fights, ({ id }, { chance }) => ({ sceneId: id, hours: chance.between(1, 48) })),
  "end-fight": on(300, fights, ({ id, round, deadline }, seat) => {
    const decided = deadline === null && (round >= ROUNDS || npcsAt(seat, id).length === 0);
    return (decided && !awaitsAnswers(seat, id)) || seat.chance.maybe(0.003)
      ? { sceneId: id, keep: seat.chance.some(0.2, idsOf(npcsAt(seat, id))) }
      : null;
  }),
  "set-distance": on(2, fights, (fight, { chance }) => {
    const foe = chance.perhaps(1, fight.foes);
    const characterId = chance.perhaps(0.5, fight.fighters)?.characterId ?? null;
    return foe && { npcId: foe.npcId, characterId, distance: distance(chance) };
  }),
  "set-side": on(8, fights, (fight, { chance, view }) => {
    const npcIds = chance.some(0.3, npcsIn(view, fight)).map(({ npc: { id } }) => id);
    return npcIds.length > 0 ? { sceneId: fight.id, npcIds, side: chance.pick(Side.options) } : null;
  }),
  grant: on(3, fights, ({ id, fighters }, seat) => {
    const characterId = seat.chance.perhaps(1, idsOf(castOf(seat, id)));
    const fighting = fighters.some((each) => each.characterId === characterId && !each.escaped);
    const what = fighting ? seat.chance.pick(["action", "reach"]) : "enlist";
    return characterId === null ? null : { sceneId: id, characterId, what };
  }),
  afflict: on(2, scenesInPlay, ({ sceneId, cast }, seat) => ({
    sceneId,
    holderId: seat.chance.pick([...cast, ...idsOf(npcsAt(seat, sceneId))]),
    affliction: affliction(seat.chance),
  })),
  "lift-condition": on(
    3,
    (seat) => holders(seat).flatMap(({ id, conditions }) => conditions.map((each) => ({ id, conditionId: each.id }))),
    ({ id, conditionId }) => ({ holderId: id, conditionId }),
  ),
  harm: on(2, scenesInPlay, ({ sceneId, cast }, seat) => ({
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

type Action = CommandInput<"npc-act">["actions"][number];

/** She seldom overtakes her own proposal to play out the rest. */
function awaitsAnswers({ view, chance }: Seat, sceneId: string): boolean {
  return (
    view.decisions.some(({ kind, entry }) => kind === "play-out" && entry.sceneId === sceneId) && chance.maybe(0.9)
  );
}

function distance(chance: Chance): Distance {
  return chance.perhaps(0.3, DISTANCES) ?? "immediate";
}

/** A new group, and at times allies, neutrals, and NPCs that exist and are fighting nobody. */
function foes({ chance, view }: Seat, sceneId: string): CommandInput<"add-foes">["foes"] {
  const existing = chance
    .some(0.3, reservesFor(view, sceneId))
    .map(({ id }) => ({ npcId: id, distance: distance(chance) }));
  const group = { npc: npc(chance), count: chance.between(1, 3), distance: distance(chance) };
  const others = chance.some(0.15, ["party", "neutral"] as const).map((side) => ({ ...group, npc: npc(chance), side }));
  return { existing, groups: [...(existing.length > 1 ? [] : [group]), ...others] };
}

/** An action for each of some of a scene's NPCs that are able to act. */
function actions(seat: Seat, sceneId: string, timing: Timing): Action[] {
  const scene = seat.view.scenes.find(({ id }) => id === sceneId);
  const actors = seat.chance.some(timing === "turn" ? 0.9 : 0.5, actorsIn(seat.view, sceneId, timing));
  if (!scene) return [];
  const targets = idsOf([...targetsIn(seat.view, scene), ...companionsAt(seat.view, scene)]);
  // At times they all fall on one, who can then defend against all.
  const prey = seat.chance.perhaps(0.35, targets);
  return actors.map((actor) => action(seat, scene, actor, prey === null ? targets : [prey]));
}

function action(seat: Seat, scene: SceneView, { id: npcId }: NpcView, targets: readonly string[]): Action {
  const { chance, view } = seat;
  const actor = { npcId, interceptorId: chance.perhaps(0.4, idsOf(guardsIn(view, scene))) };

  if (targets.length > 0 && chance.maybe(0.75)) {
    const area = chance.maybe(0.12);
    return {
      ...actor,
      kind: "attack",
      characterIds: chance.several(area ? 0.7 : 0, targets),
      area,
      minimum: area ? chance.between(0, 2) : 0,
      ranged: chance.maybe(0.3),
      situations: chance.some(0.02, SITUATIONS),
      blow: chance.maybe(0.6) ? {} : { ...harm(chance), stat: chance.pick(STATS), effects: onHit(chance) },
      second: chance.maybe(0.12) ? { ...harm(chance), stat: "might", onlyOnHit: chance.maybe(0.7) } : null,
      surprise: chance.perhaps(0.12, ["unaware", "hits"]),
    };
  }
  const others = idsOf(npcsAt(seat, scene.id)).filter((id) => id !== npcId);
  const targetId = chance.perhaps(0.3, others);
  if (targetId !== null) return { ...actor, kind: "clash", targetId, winnerId: chance.perhaps(0.9, [npcId, targetId]) };
  if (chance.maybe(0.4)) return { ...actor, kind: "move", distance: chance.pick(DISTANCES) };
  return { ...actor, kind: chance.pick(["flee", "surrender", "other"]), label: WORDS };
}

function onHit(chance: Chance): Effect[] {
  const { effects = [] } = withEffects(chance, 0.5, ["hit"]);
  return effects.filter((effect) => Harm.shape.effects.safeParse([effect]).success);
}
