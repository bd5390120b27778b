import { planStep, withBenefit } from "../../referee/sheets/growth.ts";
import { ADVANCE, type PerStat, STATS } from "../../rules/index.ts";
import { ask, close, ownDecision } from "../decisions.ts";
import { affect, shift } from "../ledger/apply.ts";
import { grow } from "../ledger/growth.ts";
import type { Aimed } from "../ledger/steps.ts";
import { approvedCharacter } from "../lookup.ts";
import { type Handler, refused } from "../turn.ts";

// character.advance. Like the sheet that they change, these cards are for its player and the GM.

export const buyStep: Handler<"advance"> = (turn, actor, { characterId, step }) => {
  const character = approvedCharacter(turn, actor, characterId);
  if (refused(character)) return character;
  if (!turn.actAs(actor, characterId)) return { code: "forbidden" };
  const { tier } = character.sheet;
  const growth = planStep(character.sheet, step);
  if (refused(growth)) return growth;

  const applied = [
    ...shift(turn, characterId, "xp", -ADVANCE.xp),
    ...grow(turn, characterId, growth),
    ...(step.kind === "pools" ? affect(turn, characterId, raising(step.points)) : []),
  ];
  const reached = turn.sheet(characterId).tier;
  return turn.write({
    ...turn.stamp({ sceneId: turn.state.logId, audience: [characterId] }),
    kind: "advance",
    voided: false,
    characterId,
    step,
    xp: ADVANCE.xp,
    tier,
    reached: reached > tier ? reached : null,
    applied,
  }).id;
};

function raising(points: PerStat): Aimed {
  const pools = STATS.map((stat) => [stat, { by: points[stat], to: null, raises: points[stat] }]);
  return { kind: "adjust", pools: Object.fromEntries(pools), track: null };
}

export const offerBenefit: Handler<"offer-benefit"> = (turn, actor, { characterId, benefit }) => {
  const character = approvedCharacter(turn, actor, characterId);
  if (refused(character)) return character;
  const growth = benefit.onSheet ? withBenefit(character.sheet, benefit, "benefit.name") : null;
  if (refused(growth)) return growth;
  const card = turn.write({
    ...turn.stamp({ sceneId: turn.state.logId, audience: [characterId] }),
    kind: "benefit",
    voided: false,
    characterId,
    benefit,
    status: "open",
    applied: [],
  });
  ask(turn, "benefit", card.id, [characterId]);
  return card.id;
};

export const answerBenefit: Handler<"answer-benefit"> = (turn, actor, { decisionId, accept }) => {
  const decision = ownDecision(turn, actor, decisionId, "benefit");
  if (refused(decision)) return decision;
  const card = turn.card(decision.entryId, "benefit");
  close(turn, decision);
  if (!accept) return turn.write({ ...card, status: "declined" }).id;

  const { characterId, benefit } = card;
  const sheet = turn.sheet(characterId);
  if (sheet.xp < benefit.xp) return { code: "needs-xp", params: { xp: benefit.xp, left: sheet.xp } };
  const growth = benefit.onSheet ? withBenefit(sheet, benefit, "decisionId") : null;
  if (refused(growth)) return growth;
  const applied = [...shift(turn, characterId, "xp", -benefit.xp), ...(growth ? grow(turn, characterId, growth) : [])];
  return turn.write({ ...card, status: "bought", applied }).id;
};
