import { canTradeRecovery, evenSplit, STATS } from "../../../src/rules/index.ts";
import { commit } from "./commit.ts";
import { type Movers, on } from "./mover.ts";
import { ableToAct, castOf, idsOf, owed } from "./seat.ts";

export const RECOVERY = {
  recover: on(6, ableToAct(0.4), ({ roller: { character }, turn }, { chance }) => ({
    ...turn,
    step: character.sheet.recoveries,
    trade: chance.maybe(canTradeRecovery(character.sheet) ? 0.7 : 0.03),
  })),
  "spend-recovery": on(100, owed<"recovery">("recovery"), ({ decisionId, roller, card }, { chance }) => {
    const { pools, maxPools } = roller.character.sheet;
    const even = evenSplit(pools, maxPools, card.points);
    return { decisionId, split: chance.maybe(0.7) ? even : { ...even, [chance.pick(STATS)]: chance.between(0, 6) } };
  }),
  "examine-patient": on(2, ableToAct(0.3), ({ turn: { sceneId, characterId } }, seat) => ({
    sceneId,
    characterId,
    patientId: seat.chance.pick([characterId, ...idsOf(castOf(seat, sceneId))]),
  })),
  "first-aid": on(5, ableToAct(0.3), ({ roller, turn }, seat) => {
    const { chance } = seat;
    const patientId = chance.pick([turn.characterId, ...idsOf(castOf(seat, turn.sceneId))]);
    const aid = { patientId, stat: chance.pick(STATS), points: chance.between(1, 6) };
    const committed = commit(chance, roller, { kind: "first-aid", ...aid });
    return committed && { ...turn, ...aid, ...committed };
  }),
} satisfies Partial<Movers>;
