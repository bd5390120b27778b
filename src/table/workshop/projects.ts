import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import type { ProjectCard } from "../../contract/workshop/cards.ts";
import type { Goal } from "../../contract/workshop/project.ts";
import { usualTerms } from "../../referee/rolls/project.ts";
import { checkItems, receive } from "../items/stock.ts";
import { saveProject } from "../ledger/projects.ts";
import type { Place } from "../model/cards.ts";
import { decisionsOf, visibleDecision } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { placeAmong, placeAs } from "../model/lookup.ts";
import { type Character, get, understands } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";

// A project from its proposal to its end, apart from the attempts at it.

export const proposeProject: Handler<"propose-project"> = (tx, actor, body) => {
  const place = placeAs(tx, actor, body, body.characterId);
  const project = refused(place) ? place : draft(tx, place, body);
  if (refused(project)) return project;
  saveProject(tx, project);
  return project.id;
};

export const setUpProject: Handler<"set-up-project"> = (tx, actor, body) => {
  const place = placeAmong(tx, actor, body, [body.characterId], "characterId");
  const project = refused(place) ? place : draft(tx, place, body);
  return refused(project) ? project : approve(tx, project, body);
};

export const approveProject: Handler<"approve-project"> = (tx, actor, body) => {
  const project = projectOf(tx, actor, body.decisionId);
  if (refused(project)) return project;
  const { thing } = body;
  if (thing && project.goal.itemId !== null) return { code: "invalid-input", field: "thing" };
  return approve(tx, thing ? { ...project, goal: { ...project.goal, thing } } : project, body);
};

/** craft.requirements, craft.tinker: the GM may deny it. What earlier attempts took stays spent. */
export const dropProject: Handler<"drop-project"> = (tx, actor, { decisionId, note }) => {
  const project = projectOf(tx, actor, decisionId);
  if (refused(project)) return project;
  const own = actor.readerIds.includes(project.characterId);
  if (!own && !actor.gm) return { code: "forbidden" };
  if (isHeld(tx, project)) return { code: "project-held" };
  saveProject(tx, { ...project, status: own ? "abandoned" : "denied", note });
  return null;
};

/** An attempt at it is waiting for the others. */
function isHeld(tx: Transaction, { id, characterId }: ProjectCard): boolean {
  return decisionsOf(tx.state, characterId, "held")
    .map(({ entryId }) => tx.card(entryId, "held").task.roll)
    .some((roll) => roll.kind === "craft" && roll.project.id === id);
}

function projectOf(tx: Transaction, actor: Viewer, decisionId: string): ProjectCard | Refusal {
  const decision = visibleDecision(tx, actor, decisionId);
  if (refused(decision)) return decision;
  const card = get(tx.state.open, decision.entryId);
  return card.kind === "project" ? card : { code: "decision-closed" };
}

function draft(tx: Transaction, place: Place, body: CommandBody<"propose-project">): ProjectCard | Refusal {
  const { characterId } = body;
  const open = Object.values(tx.state.open).filter(
    (card) => card.kind === "project" && card.characterId === characterId,
  );
  if (open.length >= LIMITS.projects) return { code: "too-many", params: { limit: LIMITS.projects } };
  const goal = goalOf(get(tx.state.characters, characterId), body.goal);
  if (refused(goal)) return goal;
  const blank = { terms: null, attempts: 0, status: "proposed", note: "" } as const;
  return { ...tx.stamp(place), ...blank, kind: "project", voided: false, characterId, goal };
}

function goalOf(character: Character, goal: Goal): ProjectCard["goal"] | Refusal {
  const { work, itemId, thing, aim } = goal;
  if (work === "tinker" && aim === "") return { code: "required", field: "goal.aim" };
  if (itemId === null) return thing ? { ...goal, thing } : { code: "required", field: "goal.thing" };

  const field = "goal.itemId";
  if (work === "make") return { code: "invalid-input", field };
  const item = character.items.find(({ id }) => id === itemId);
  if (!item) return { code: "item-gone", field };
  // Difficulty, materials and time would each give its level away.
  if (!understands(item, character.id)) return { code: "not-identified", field };
  const { kind, name, level } = item;
  return { ...goal, thing: { kind, name, level, text: "", quantity: 1, occultic: false, depletion: null } };
}

function approve(
  tx: Transaction,
  project: ProjectCard,
  { terms: changes, supply, note }: Pick<CommandBody<"approve-project">, "terms" | "supply" | "note">,
): string | Refusal {
  const { characterId } = project;
  const { minutes, ...terms } = { ...(project.terms ?? usualTerms(project.goal, changes.difficulty)), ...changes };
  if (minutes === null) return { code: "required", field: "terms.minutes" };
  const carried = get(tx.state.characters, characterId).items.length;
  const problem = supply.length > 0 && checkItems(supply, carried, "supply");
  if (problem) return problem;

  saveProject(tx, { ...project, terms: { ...terms, minutes }, status: "approved", note });
  if (supply.length > 0) receive(tx, project, characterId, supply, "gave", "");
  return project.id;
}
