import type { Roller } from "../../../src/referee/rolls/roll.ts";
import { holdsIn } from "../../../src/referee/rolls/teamwork.ts";
import { commit } from "./commit.ts";
import { TITLES } from "./details.ts";
import { type Movers, on } from "./mover.ts";
import { type Asked, ableToAct, castOf, idsOf, open, owed, type Seat } from "./seat.ts";

/** The unanswered attacks on others, each with a character who might take it off them. */
function threats(seat: Seat): (Asked<"strike"> & { readonly roller: Roller })[] {
  return open<"strike">("defence")(seat).flatMap((asked) =>
    seat.characters
      .filter(({ id, status }) => status === "approved" && id !== asked.card.characterId)
      .map((character) => ({ ...asked, roller: { view: seat.view, sceneId: asked.card.sceneId, character } })),
  );
}

export const TEAMWORK = {
  "draw-attack": on(20, threats, ({ decisionId, card, roller }, { chance }) => {
    const reaction = { decisionId, characterId: roller.character.id };
    if (!card.determined || card.drawnFromId !== null) return reaction;
    const committed = commit(chance, roller, { kind: "draw", entryId: card.id, npcId: card.attacker.id });
    return committed && { ...reaction, commitment: committed.commitment };
  }),
  interpose: on(15, threats, ({ decisionId, roller }) => ({ decisionId, characterId: roller.character.id })),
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
