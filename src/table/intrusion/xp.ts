import type { Refusal } from "../../contract/common/refusals.ts";
import { INTRUSION_XP } from "../../rules/index.ts";
import { close, ownDecision, ownerOf } from "../decisions.ts";
import type { Place, XpCard } from "../entry.ts";
import { shift } from "../ledger/apply.ts";
import { approvedCharacter, checkCharacters, isPresent, placeAmong } from "../lookup.ts";
import { get } from "../state.ts";
import { type Handler, refused, type Turn } from "../turn.ts";

/** intrusion.gift */
export const giveXp: Handler<"give-xp"> = (turn, actor, { decisionId, characterId, reason }) => {
  const decision = ownDecision(turn, actor, decisionId, "gift");
  if (refused(decision)) return decision;
  const recipient = approvedCharacter(turn, actor, characterId);
  if (refused(recipient)) return recipient;
  const fromId = ownerOf(decision);
  if (recipient.memberId === get(turn.state.characters, fromId).memberId)
    return { code: "gift-to-self", field: "characterId" };

  close(turn, decision);
  const source = get(turn.state.open, decision.entryId);
  if (source.kind === "intrusion") turn.write({ ...source, giftedTo: characterId });
  return grant(turn, placeOfGift(turn, source, fromId, characterId), {
    fromId,
    characterIds: [characterId],
    amount: INTRUSION_XP.gift,
    reason,
  });
};

/** Where the intrusion was told, if both are there to read it. Otherwise the two are told apart, and learn nothing of it. */
function placeOfGift({ state }: Turn, source: Place, fromId: string, toId: string): Place {
  const { sceneId, audience } = source;
  const pair = [fromId, toId];
  if (sceneId !== state.logId && !pair.every((id) => isPresent(state, id, sceneId)))
    return { sceneId: state.logId, audience: pair };
  return audience === "everyone" || audience.includes(toId) ? source : { sceneId, audience: pair };
}

/** intrusion.discovery */
export const awardXp: Handler<"award-xp"> = (turn, actor, { sceneId, audience, characterIds, amount, reason }) => {
  const logged: Place = { sceneId: turn.state.logId, audience: audience === "everyone" ? audience : characterIds };
  const place: Place | Refusal =
    sceneId === null || sceneId === turn.state.logId
      ? (checkCharacters(turn, actor, characterIds, "characterIds") ?? logged)
      : placeAmong(turn, actor, { sceneId, audience }, characterIds, "characterIds");
  return refused(place) ? place : grant(turn, place, { fromId: null, characterIds, amount, reason });
};

function grant(turn: Turn, place: Place, xp: Pick<XpCard, "fromId" | "characterIds" | "amount" | "reason">): string {
  const applied = xp.characterIds.flatMap((id) => shift(turn, id, "xp", xp.amount));
  return turn.write({ ...turn.stamp(place), ...xp, kind: "xp", voided: false, applied }).id;
}
