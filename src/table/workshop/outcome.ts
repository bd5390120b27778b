import { LIMITS } from "../../contract/common/limits.ts";
import type { ProjectCard } from "../../contract/workshop/cards.ts";
import { tidied } from "../../referee/rolls/project.ts";
import { makeItem } from "../items/stock.ts";
import { shift } from "../ledger/apply.ts";
import { changeOne, shiftItem } from "../ledger/goods.ts";
import { finishProject, openProject } from "../ledger/projects.ts";
import type { Delta } from "../model/deltas.ts";
import type { Followed } from "../model/feature.ts";
import { carrierOf } from "../model/state.ts";
import type { Craft, TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";

/** craft.failure, craft.xp */
export function craftFollows(tx: Transaction, { characterId }: TaskCard, purpose: Craft, success: boolean): Followed {
  const project = openProject(tx, purpose.projectId);
  if (!success || !project) return { purpose: { ...purpose, status: success ? "moot" : "unfinished" } };
  return {
    purpose: { ...purpose, status: "finished" },
    consequences: [
      ...shift(tx, characterId, "xp", -purpose.xp),
      ...deliver(tx, project),
      ...finishProject(tx, project),
    ],
  };
}

function deliver(tx: Transaction, { characterId, goal: { work, thing, itemId, aim } }: ProjectCard): Delta[] {
  if (work === "make") {
    const item = makeItem(tx, { ...tidied(thing), identified: true, appearance: "", depleted: false });
    return shiftItem(tx, characterId, item, item.quantity);
  }
  const carried = itemId === null ? undefined : carrierOf(tx.state, itemId);
  if (!carried) return [];
  const { item } = carried;
  if (work === "repair") return item.depleted ? changeOne(tx, carried.characterId, item, { depleted: false }) : [];
  // Where both do not fit, the item's own text is kept whole, and the aim is on the project's card.
  const text = `${item.text}\n\n${aim}`.trim();
  return text.length > LIMITS.text ? [] : changeOne(tx, carried.characterId, item, { text });
}
