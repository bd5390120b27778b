import type { ProjectCard } from "../../contract/workshop/cards.ts";
import { ask, close, decisionsOn } from "../model/decisions.ts";
import type { Delta, ProjectDelta } from "../model/deltas.ts";
import type { Transaction } from "../model/transaction.ts";

/** Writes a project's card, and asks anew whoever has to take it further, if anyone does. */
export function saveProject(tx: Transaction, project: ProjectCard): void {
  close(tx, ...decisionsOn(tx.state, project.id));
  tx.write(project);
  if (project.status === "proposed") ask(tx, "project-review", project.id, []);
  if (project.status === "approved") ask(tx, "project", project.id, [project.characterId]);
}

export function openProject(tx: Transaction, projectId: string): ProjectCard | null {
  return decisionsOn(tx.state, projectId).length > 0 ? tx.card(projectId, "project") : null;
}

export function tryProject(tx: Transaction, project: ProjectCard): Delta[] {
  saveProject(tx, { ...project, attempts: project.attempts + 1 });
  return tx.did({ kind: "project-tried", projectId: project.id });
}

export function finishProject(tx: Transaction, project: ProjectCard): Delta[] {
  saveProject(tx, { ...project, status: "finished" });
  return tx.did({ kind: "project-finished", project });
}

export function reverseProject(tx: Transaction, delta: ProjectDelta): void {
  if (delta.kind === "project-tried") {
    const project = openProject(tx, delta.projectId);
    if (project) saveProject(tx, { ...project, attempts: project.attempts - 1 });
  } else {
    saveProject(tx, delta.project);
    tx.did({ kind: "project-reopened", project: delta.project });
  }
}
