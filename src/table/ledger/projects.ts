import type { ProjectCard } from "../../contract/workshop/cards.ts";
import { ask, close, decisionsOn } from "../decisions.ts";
import type { Turn } from "../turn.ts";
import type { Delta } from "./delta.ts";

export type ProjectDelta =
  | { readonly kind: "project-tried"; readonly projectId: string }
  /** `project` is as it was while open. */
  | { readonly kind: "project-finished" | "project-reopened"; readonly project: ProjectCard };

/** Writes a project's card, and asks anew whoever has to take it further, if anyone does. */
export function saveProject(turn: Turn, project: ProjectCard): void {
  close(turn, ...decisionsOn(turn.state, project.id));
  turn.write(project);
  if (project.status === "proposed") ask(turn, "project-review", project.id, []);
  if (project.status === "approved") ask(turn, "project", project.id, [project.characterId]);
}

export function openProject(turn: Turn, projectId: string): ProjectCard | null {
  return decisionsOn(turn.state, projectId).length > 0 ? turn.card(projectId, "project") : null;
}

export function tryProject(turn: Turn, project: ProjectCard): Delta[] {
  saveProject(turn, { ...project, attempts: project.attempts + 1 });
  return turn.did({ kind: "project-tried", projectId: project.id });
}

export function finishProject(turn: Turn, project: ProjectCard): Delta[] {
  saveProject(turn, { ...project, status: "finished" });
  return turn.did({ kind: "project-finished", project });
}

export function reverseProject(turn: Turn, delta: ProjectDelta): void {
  if (delta.kind === "project-tried") {
    const project = openProject(turn, delta.projectId);
    if (project) saveProject(turn, { ...project, attempts: project.attempts - 1 });
  } else {
    saveProject(turn, delta.project);
    turn.did({ kind: "project-reopened", project: delta.project });
  }
}
