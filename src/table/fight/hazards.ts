import { blowAt } from "../../referee/rolls/harm.ts";
import { close, ownDecision } from "../decisions.ts";
import { placeAmong } from "../lookup.ts";
import { type Handler, refused } from "../turn.ts";
import { dealWithheld, hit } from "./harm.ts";

// Harm that is the GM's to deal: what allows no defence, and a blow that was too deadly for a timer.

export const dealHarm: Handler<"harm"> = (turn, actor, body) => {
  const { characterIds } = body;
  const place = placeAmong(turn, actor, body, characterIds, "characterIds");
  if (refused(place)) return place;
  const hits = characterIds.map((characterId) =>
    hit(turn, place, {
      characterId,
      attacker: null,
      cause: "hazard",
      label: body.label,
      blow: blowAt(turn.sheet(characterId), body.harm),
    }),
  );
  return hits[0]?.id ?? null;
};

export const ruleLethal: Handler<"rule-lethal"> = (turn, actor, { decisionId, kill }) => {
  const decision = ownDecision(turn, actor, decisionId, "lethal");
  if (refused(decision)) return decision;
  close(turn, decision);
  return dealWithheld(turn, turn.card(decision.entryId, "hit"), !kill).id;
};
