import { levelsNeeded, obstacles, pickMaterials } from "../../referee/rolls/project.ts";
import { decisionsOn, ownDecision, ownerOf } from "../decisions.ts";
import { shift } from "../ledger/apply.ts";
import { shiftItem } from "../ledger/goods.ts";
import { tryProject } from "../ledger/projects.ts";
import { spendTime } from "../ledger/time.ts";
import { placeAs } from "../lookup.ts";
import { get } from "../state.ts";
import { attempt } from "../task/attempt.ts";
import { rollerOf } from "../task/commit.ts";
import { afterKeeping } from "../task/keeping.ts";
import { type Handler, refused } from "../turn.ts";
import { isHeld } from "./projects.ts";

/** An attempt takes its materials and its time, and sets its XP aside, before the die. */
export const workProject: Handler<"work-project"> = (turn, actor, body) => {
  const decision = ownDecision(turn, actor, body.decisionId, "project");
  if (refused(decision)) return decision;
  const characterId = ownerOf(decision);
  const card = turn.card(decision.entryId, "project");
  const { terms, audience } = card;
  if (!terms) throw new Error(`The project ${card.id} was approved without terms`);
  const sceneId = body.sceneId ?? card.sceneId;
  const present = placeAs(turn, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(present)) return present;
  if (isHeld(turn, card)) return { code: "project-held" };

  return afterKeeping(turn, characterId, () => {
    // The die that was just kept may have finished it.
    if (decisionsOn(turn.state, card.id).length === 0) return { code: "decision-closed" };
    const project = { ...card, terms };
    const roller = rollerOf(turn, characterId, sceneId);
    const [obstacle] = obstacles(roller, project);
    if (obstacle) return obstacle;

    const { picked } = pickMaterials(roller.character.items ?? [], levelsNeeded(project), body.materialIds);
    const { items } = get(turn.state.characters, characterId);
    const applied = [
      ...tryProject(turn, project),
      ...items.flatMap((item) =>
        shiftItem(turn, characterId, item, 0 - picked.filter(({ id }) => id === item.id).length),
      ),
      ...spendTime(turn, characterId, terms.minutes),
      ...shift(turn, characterId, "xp", -terms.xp),
    ];
    return attempt(
      turn,
      {
        place: { sceneId, audience },
        characterId,
        roll: { kind: "craft", project },
        cause: project.attempts > 0 ? "retry" : null,
      },
      { commitment: body.commitment, team: body.team },
      { takesAction: false, applied },
    );
  });
};
