import type { CommandInput } from "../../../src/contract/game/commands.ts";
import type { NpcView } from "../../../src/contract/game/views.ts";
import { unnamedCompanions } from "../../../src/referee/options/companions.ts";
import { type Movers, on } from "./mover.ts";
import { TITLES } from "./samples.ts";
import { castOf, idsOf, npcsAt, open, owed, type Seat, scenesInPlay } from "./seat.ts";

/** The companions of the characters that the member plays. */
function own({ view, characters }: Seat): NpcView[] {
  return view.npcs.filter(({ companionOf }) => characters.some(({ id }) => id === companionOf));
}

/** Those that owe an action in a fight, and at times any other in any scene. */
function turns(seat: Seat): Omit<CommandInput<"companion-act">, "deed">[] {
  const { view, chance } = seat;
  const inTurn = owed("companion-action")(seat).map(({ decisionId, card }) => ({
    decisionId,
    sceneId: card.sceneId,
    npcId: view.decisions.find(({ id }) => id === decisionId)?.companionId ?? "",
  }));
  const idle = chance.some(0.02, own(seat)).flatMap(({ id }) => {
    const scene = chance.perhaps(1, scenesInPlay(seat));
    return scene ? [{ sceneId: scene.sceneId, npcId: id }] : [];
  });
  return [...inTurn, ...idle];
}

function deed(seat: Seat, sceneId: string): CommandInput<"companion-act">["deed"] {
  const { chance } = seat;
  const targetId = chance.perhaps(0.75, idsOf(npcsAt(seat, sceneId)));
  if (targetId !== null)
    return chance.maybe(0.8) ? { kind: "attack", targetId } : { kind: "move", targetId, closer: chance.maybe(0.8) };
  const allyId = chance.perhaps(0.4, idsOf(castOf(seat, sceneId)));
  if (allyId !== null) return { kind: "help", allyId, task: chance.pick(TITLES) };
  return chance.maybe(0.6) ? { kind: "task", title: chance.pick(TITLES) } : { kind: "pass" };
}

export const COMPANIONS = {
  "set-companion": on(
    15,
    ({ view }) => view.npcs,
    ({ id, companionOf }, seat) => {
      const enough = seat.view.npcs.filter((npc) => npc.companionOf).length >= 2;
      const characterId = seat.chance.perhaps(companionOf ? 0.3 : 1, idsOf(castOf(seat)));
      return enough && !companionOf ? null : { npcId: id, characterId };
    },
  ),
  "name-companion": on(
    20,
    (seat) =>
      seat.characters.flatMap((character) => {
        const named = own(seat).flatMap((npc) => (npc.companionOf === character.id ? npc.companion?.source : []));
        return unnamedCompanions(character, named).map(({ source }) => ({
          characterId: character.id,
          source: source.name,
        }));
      }),
    (given) => ({ ...given, name: "Chispa" }),
  ),
  "order-companion": on(3, own, ({ id }, { chance }) => ({
    npcId: id,
    orders: { defend: chance.maybe(0.5), fallback: chance.pick(["attack", "pass"]) },
  })),
  "companion-act": on(200, turns, (turn, seat) => ({ ...turn, deed: deed(seat, turn.sceneId) })),
  "companion-defend": on(200, owed("companion-defence"), ({ decisionId }, { chance }) => ({
    decisionId,
    all: chance.maybe(0.5),
  })),
  "rate-companion": on(60, open("companion-task"), ({ decisionId }, { chance }) => ({
    decisionId,
    difficulty: chance.between(0, 8),
    secret: chance.maybe(0.3),
  })),
} satisfies Partial<Movers>;
