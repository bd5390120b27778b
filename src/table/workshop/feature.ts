import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import type { ProjectCard, WORKSHOP_CARDS } from "../../contract/workshop/cards.ts";
import type { WORKSHOP_COMMANDS } from "../../contract/workshop/commands.ts";
import type { Goal } from "../../contract/workshop/project.ts";
import { levelsNeeded, obstacles, pickMaterials, tidied, usualTerms } from "../../referee/rolls/project.ts";
import { checkItems, makeItem, receive } from "../items/stock.ts";
import { shift } from "../ledger/apply.ts";
import { changeOne, shiftItem } from "../ledger/goods.ts";
import { finishProject, openProject, saveProject, tryProject } from "../ledger/projects.ts";
import { spendTime } from "../ledger/time.ts";
import { get } from "../model/by-id.ts";
import type { Place } from "../model/cards.ts";
import { answering, decisionsOf, decisionsOn, ownerOf, visibleDecision } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { Feature, Followed } from "../model/feature.ts";
import { understands } from "../model/goods.ts";
import { carrierOf, placeAmong, placeAs } from "../model/lookup.ts";
import type { Character } from "../model/state.ts";
import type { Craft, TaskCard } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { afterKeeping, attempt } from "../rolls/action.ts";
import { rollerOf } from "../rolls/commit.ts";
import { pick } from "../view/entry.ts";

export const WORKSHOP: Feature<typeof WORKSHOP_COMMANDS, typeof WORKSHOP_CARDS> = {
  handlers: {
    "propose-project"(tx, actor, body) {
      const place = placeAs(tx, actor, body, body.characterId);
      const project = refused(place) ? place : draft(tx, place, body);
      if (refused(project)) return project;
      saveProject(tx, project);
      return project.id;
    },
    "set-up-project"(tx, actor, body) {
      const place = placeAmong(tx, actor, body, [body.characterId], "characterId");
      const project = refused(place) ? place : draft(tx, place, body);
      return refused(project) ? project : approve(tx, project, body);
    },
    "approve-project"(tx, actor, body) {
      const project = projectOf(tx, actor, body.decisionId);
      if (refused(project)) return project;
      const { thing } = body;
      if (thing && project.goal.itemId !== null) return { code: "invalid-input", field: "thing" };
      return approve(tx, thing ? { ...project, goal: { ...project.goal, thing } } : project, body);
    },
    /** craft.requirements, craft.tinker: the GM may deny it. What earlier attempts took stays spent. */
    "drop-project"(tx, actor, { decisionId, note }) {
      const project = projectOf(tx, actor, decisionId);
      if (refused(project)) return project;
      const own = actor.owns(project.characterId);
      if (!own && !actor.gm) return { code: "forbidden" };
      if (isHeld(tx, project)) return { code: "project-held" };
      saveProject(tx, { ...project, status: own ? "abandoned" : "denied", note });
      return null;
    },
    /** An attempt takes its materials and its time, and sets its XP aside, before the die. */
    "work-project": answering("project", (tx, decision, body, actor) => {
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
    }),
  },
  cards: {
    project: {
      view: (card) => pick(card, "kind", "characterId", "goal", "terms", "attempts", "status", "note"),
      words: ({ goal, note }) => [goal.thing.name, goal.thing.text, note],
    },
  },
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
