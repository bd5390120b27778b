import { findNamed, skillsNamedIn } from "../../referee/rolls/skills.ts";
import { combinedSkill } from "../../rules/index.ts";
import { decisionsOf, decisionsOn, excuse, ownDecision } from "../decisions.ts";
import { manoeuvreCard, takeAction } from "../fight/action.ts";
import { condition } from "../fight/conditions.ts";
import { addCondition, endConditions } from "../ledger/apply.ts";
import { checkLiving, placeAs } from "../lookup.ts";
import { fightIn } from "../state.ts";
import { type Handler, refused } from "../turn.ts";
import { canSee } from "../view/viewer.ts";
import { hasItsHelpers, release } from "./hold.ts";

/** team.help. Given first or asked for first, it takes one visit from each. */
export const help: Handler<"help"> = (turn, actor, body) => {
  const { sceneId, characterId, allyId } = body;
  const open = placeAs(turn, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(open)) return open;
  const stranger =
    allyId === characterId
      ? ({ code: "invalid-input", field: "allyId" } as const)
      : checkLiving(turn, actor, [allyId], "allyId", sceneId);
  if (stranger) return stranger;

  const held = decisionsOf(turn.state, allyId, "held")
    .map(({ entryId }) => turn.card(entryId, "held"))
    .find((card) => card.sceneId === sceneId && canSee(turn.state, actor, card));
  if (held && held.for !== "help") return { code: "second-teamwork", field: "allyId" };

  const sheet = turn.sheet(characterId);
  const missing = body.skills.find((name) => !findNamed(sheet.skills, name));
  if (missing !== undefined) return { code: "not-on-sheet", field: "skills", params: { name: missing } };
  // An inability that the task names counts whether or not it is owned up to.
  const named = skillsNamedIn(sheet, `${body.task} ${held?.title ?? ""}`);
  const skills = sheet.skills.filter(
    (skill) =>
      body.skills.some((name) => findNamed([skill], name)) ||
      (skill.level === "inability" && named.includes(skill.name)),
  );
  const skill = combinedSkill(skills.map(({ level }) => level));
  if (skill === "inability") return { code: "cannot-help", field: "skills" };

  return takeAction(turn, body, (spent) => {
    const place = held ?? open;
    const helper = { id: characterId, name: sheet.name, skill };
    const turns = fightIn(turn.state, allyId, sceneId) ? 1 : null;
    const helped = condition(turn, place, "helped", { turns, note: body.task, helper });
    const applied = [
      ...spent,
      ...endConditions(turn, allyId, (other) => other.helper?.id === characterId),
      ...addCondition(turn, allyId, helped),
    ];
    const ally = { id: allyId, name: turn.sheet(allyId).name };
    const card = manoeuvreCard(turn, place, characterId, { kind: "help", ally, task: body.task, skill }, applied);
    if (!held) return card.id;
    for (const asked of decisionsOn(turn.state, held.id, "join")) excuse(turn, asked, characterId);
    const answered = turn.write({ ...held, helpIds: [...held.helpIds, helped.id] });
    if (hasItsHelpers(turn, answered)) release(turn, answered);
    return card.id;
  });
};

export const releaseHold: Handler<"release-hold"> = (turn, actor, { decisionId }) => {
  const decision = ownDecision(turn, actor, decisionId, "held");
  return refused(decision) ? decision : release(turn, turn.card(decision.entryId, "held"), true);
};

export const declineJoin: Handler<"decline-join"> = (turn, actor, { decisionId, characterId }) => {
  const decision = ownDecision(turn, actor, decisionId, "join", characterId);
  if (refused(decision)) return decision;
  excuse(turn, decision, characterId);
  return null;
};
