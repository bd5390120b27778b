import { type Protection, protections } from "../../../src/referee/options/protection.ts";
import { holdsIn } from "../../../src/referee/rolls/teamwork.ts";
import { commit } from "./commit.ts";
import { type Movers, on } from "./mover.ts";
import { TITLES } from "./samples.ts";
import { ableToAct, castOf, idsOf, owed, type Seat } from "./seat.ts";

/** What the options offer on the unanswered attacks on allies, and at times what they do not. */
function offered(way: Protection["ways"][number]): (seat: Seat) => Protection[] {
  return ({ view, characters, chance }) =>
    view.decisions
      .flatMap((decision) => protections(view, decision, characters))
      .filter(({ ways }) => ways.includes(way) || chance.maybe(0.1));
}

export const TEAMWORK = {
  "draw-attack": on(20, offered("draw"), ({ decision, strike, character, ways }, { view, chance }) => {
    const reaction = { decisionId: decision.id, characterId: character.id };
    if (!strike.determined || strike.drawnFromId !== null || !ways.includes("draw")) return reaction;
    const roller = { view, sceneId: strike.sceneId, character };
    const committed = commit(chance, roller, { kind: "draw", entryId: strike.id, npcId: strike.attacker.id });
    return committed && { ...reaction, commitment: committed.commitment };
  }),
  interpose: on(15, offered("interpose"), ({ decision, character }) => ({
    decisionId: decision.id,
    characterId: character.id,
  })),
  help: on(70, ableToAct(0.3), ({ roller, turn }, seat) => {
    const { chance } = seat;
    const asking = holdsIn(roller).find((held) => held.for === "help");
    const allies = idsOf(castOf(seat, turn.sceneId)).filter((id) => id !== turn.characterId);
    const allyId = asking?.characterId ?? chance.perhaps(0.1, allies);
    const skills = chance.some(0.3, roller.character.sheet.skills).map(({ name }) => name);
    return allyId === null ? null : { ...turn, allyId, task: chance.pick(TITLES), skills };
  }),
  "release-hold": on(3, owed("held"), ({ decisionId }) => ({ decisionId })),
  "decline-join": on(10, owed("join"), ({ decisionId, characterId }) => ({ decisionId, characterId })),
} satisfies Partial<Movers>;
