import { levelsNeeded, obstacles, pickMaterials } from "../../referee/rolls/project.ts";
import { shift } from "../ledger/apply.ts";
import { shiftItem } from "../ledger/goods.ts";
import { tryProject } from "../ledger/projects.ts";
import { spendTime } from "../ledger/time.ts";
import { decisionsOn, ownDecision, ownerOf } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { placeAs } from "../model/lookup.ts";
import { get } from "../model/state.ts";
import { refused } from "../model/transaction.ts";
import { afterKeeping } from "../rolls/action.ts";
import { attempt } from "../rolls/attempt.ts";
import { rollerOf } from "../rolls/commit.ts";

/** An attempt takes its materials and its time, and sets its XP aside, before the die. */
export const workProject: Handler<"work-project"> = (tx, actor, body) => {
  const decision = ownDecision(tx, actor, body.decisionId, "project");
  if (refused(decision)) return decision;
  const characterId = ownerOf(decision);
  const card = tx.card(decision.entryId, "project");
  const { terms, audience } = card;
  if (!terms) throw new Error(`The project ${card.id} was approved without terms`);
  const sceneId = body.sceneId ?? card.sceneId;
  const present = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(present)) return present;

  return afterKeeping(tx, characterId, () => {
    // The die that was just kept may have finished it.
    if (decisionsOn(tx.state, card.id).length === 0) return { code: "decision-closed" };
    const project = { ...card, terms };
    const roller = rollerOf(tx, characterId, sceneId);
    const [obstacle] = obstacles(roller, project);
    if (obstacle) return obstacle;

    const { picked } = pickMaterials(roller.character.items ?? [], levelsNeeded(project), body.materialIds);
    const { items } = get(tx.state.characters, characterId);
    const applied = [
      ...tryProject(tx, project),
      ...items.flatMap((item) =>
        shiftItem(tx, characterId, item, 0 - picked.filter(({ id }) => id === item.id).length),
      ),
      ...spendTime(tx, characterId, terms.minutes),
      ...shift(tx, characterId, "xp", -terms.xp),
    ];
    return attempt(
      tx,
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
