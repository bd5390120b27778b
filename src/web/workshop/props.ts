import type { ProjectCard } from "../../contract/project.ts";
import type { DecisionView } from "../../contract/views.ts";

/** An open project, with the decision that its commands name. */
export interface ProjectProps {
  readonly decision: DecisionView;
  readonly project: ProjectCard;
}

export interface ProjectDrawerProps extends ProjectProps {
  readonly onClose: () => void;
}
