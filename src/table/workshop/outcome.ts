import { LIMITS } from "../../contract/common/limits.ts";
import type { CraftPurpose, ProjectCard } from "../../contract/workshop/cards.ts";
import { type Approved, levelsNeeded, tidied } from "../../referee/rolls/project.ts";
import { makeItem } from "../character/inventory.ts";
import { net, shift } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import { changeOne, shiftItem } from "../ledger/goods.ts";
import { finishProject, openProject } from "../ledger/projects.ts";
import { carrierOf } from "../state.ts";
import type { TaskCard } from "../task/card.ts";
import type { Followed } from "../task/consequences.ts";
import type { Turn } from "../turn.ts";

export interface Craft extends CraftPurpose {
  /** craft.xp: what is off the sheet while the die is not final; null once it is. */
  readonly setAside: number | null;
}

export function craftOf(project: Approved): Craft {
  const { minutes, xp } = project.terms;
  const { id: projectId, goal } = project;
  const materials = levelsNeeded(project);
  return { kind: "craft", projectId, work: goal.work, materials, minutes, xp, status: "waiting", setAside: xp };
}

/** A die that was final is in question again, after a re-rate or an intrusion. */
export function setXpAside(turn: Turn, card: TaskCard): TaskCard {
  const { purpose, characterId } = card;
  if (purpose.kind !== "craft" || purpose.setAside !== null) return card;
  // A success that is in question has already paid.
  const due = purpose.xp + net(card.consequences, characterId, "xp");
  const taken = shift(turn, characterId, "xp", -Math.min(due, turn.sheet(characterId).xp));
  const setAside = 0 - net(taken, characterId, "xp");
  return { ...card, purpose: { ...purpose, setAside }, applied: [...card.applied, ...taken] };
}

/** The die is final. The XP comes back whatever it shows, so that paying is one more consequence of success. */
export function releaseXp(turn: Turn, card: TaskCard): TaskCard {
  const { purpose } = card;
  if (purpose.kind !== "craft" || purpose.setAside === null) return card;
  const applied = [...card.applied, ...shift(turn, card.characterId, "xp", purpose.setAside)];
  return { ...card, purpose: { ...purpose, setAside: null }, applied };
}

/** craft.failure, craft.xp */
export function craftFollows(turn: Turn, { characterId }: TaskCard, purpose: Craft, success: boolean): Followed {
  const project = openProject(turn, purpose.projectId);
  if (!success || !project) return { purpose: { ...purpose, status: success ? "moot" : "unfinished" } };
  return {
    purpose: { ...purpose, status: "finished" },
    consequences: [
      ...shift(turn, characterId, "xp", -purpose.xp),
      ...deliver(turn, project),
      ...finishProject(turn, project),
    ],
  };
}

function deliver(turn: Turn, { characterId, goal: { work, thing, itemId, aim } }: ProjectCard): Delta[] {
  if (work === "make") {
    const item = makeItem(turn, { ...tidied(thing), identified: true, appearance: "", depleted: false });
    return shiftItem(turn, characterId, item, item.quantity);
  }
  const carried = itemId === null ? undefined : carrierOf(turn.state, itemId);
  if (!carried) return [];
  const { item } = carried;
  if (work === "repair") return item.depleted ? changeOne(turn, carried.characterId, item, { depleted: false }) : [];
  // Where both do not fit, the item's own text is kept whole, and the aim is on the project's card.
  const text = `${item.text}\n\n${aim}`.trim();
  return text.length > LIMITS.text ? [] : changeOne(turn, carried.characterId, item, { text });
}
