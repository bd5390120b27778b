import { figured } from "../../../src/referee/effects/figures.ts";
import { canTradeRecovery, evenSplit, STATS } from "../../../src/rules/index.ts";
import { commit } from "./commit.ts";
import { type Movers, on } from "./mover.ts";
import { type Acting, ableToAct, castOf, idsOf, owed, type Seat } from "./seat.ts";

/** Mostly those with an effect that the rest may end. */
function resting(seat: Seat): Acting[] {
  return ableToAct(1)(seat).filter(({ roller, turn }) =>
    seat.chance.maybe(turn.decisionId === null && roller.character.effects.length > 0 ? 1 : 0.1),
  );
}

export const RECOVERY = {
  recover: on(40, resting, ({ roller: { character }, turn }, { chance }) => ({
    ...turn,
    step: character.sheet.recoveries,
    extra: chance.maybe(character.extraRecoveriesLeft ? 0.6 : 0.02),
    trade: chance.maybe(canTradeRecovery(character.sheet) ? 0.7 : 0.03),
  })),
  "spend-recovery": on(100, owed<"recovery">("recovery"), ({ decisionId, roller, card }, { chance }) => {
    const { pools, maxPools } = figured(roller.character);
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
