import type { Refusal } from "../../contract/common/refusals.ts";
import { distanceTo } from "../../referee/rolls/foes.ts";
import { EXTRA_DAMAGE } from "../../rules/index.ts";
import { decisionsOf } from "../decisions.ts";
import { spendAction } from "../fight/action.ts";
import type { StrikeCard } from "../fight/cards.ts";
import { countAction, isUnder } from "../fight/conditions.ts";
import { land } from "../fight/strike.ts";
import { endConditions, note } from "../ledger/apply.ts";
import { fightIn, find, get } from "../state.ts";
import { afterKeeping } from "../task/keeping.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import { protectRefusal, strikeFor } from "./protect.ts";

export const interposeFor: Handler<"interpose"> = (turn, actor, body) => {
  const strike = strikeFor(turn, actor, body);
  return refused(strike)
    ? strike
    : afterKeeping(turn, body.characterId, () => interpose(turn, turn.card(strike.id, "strike"), body.characterId));
};

/** team.interpose. It refuses before it changes anything. */
export function interpose(turn: Turn, strike: StrikeCard, characterId: string): string | Refusal {
  const unable = protectRefusal(turn, strike, characterId);
  if (unable) return unable;
  const { fighter } = get(turn.state.characters, characterId);
  const fight = fightIn(turn.state, characterId, strike.sceneId);
  const [action] = fight ? decisionsOf(turn.state, characterId, "action") : [];
  if (fight && fighter?.interposedIn === fight.windowId) return { code: "already-interposed" };
  if (fight && !action) return { code: "no-action-left" };

  // With no map, "nearby" is as far from the attacker as the ally is.
  const foe = find(turn.state.npcs, strike.attacker.id)?.foe;
  const apart = foe ? distanceTo(foe, characterId) !== distanceTo(foe, strike.characterId) : false;
  if (apart && !isUnder(turn, characterId, "unbound")) {
    return { code: "out-of-reach", params: { name: turn.sheet(strike.characterId).name } };
  }
  const applied = [
    ...(action ? [...spendAction(turn, action), ...countAction(turn, characterId, strike.sceneId)] : []),
    ...endConditions(turn, characterId, ({ kind }) => apart && kind === "unbound"),
    ...(fight && fighter ? note(turn, characterId, "fighter", { ...fighter, interposedIn: fight.windowId }) : []),
  ];
  return land(turn, strike, {
    characterId,
    cause: "interposed",
    savedId: strike.characterId,
    extra: EXTRA_DAMAGE.interposing,
    applied,
  });
}
