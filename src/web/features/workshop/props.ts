import type { DecisionView } from "../../../contract/game/views.ts";
import type { ProjectCard } from "../../../contract/workshop/cards.ts";

/** An open project, with the decision that its commands name. */
export interface ProjectProps {
  readonly decision: DecisionView;
  readonly project: ProjectCard;
}

export interface ProjectDrawerProps extends ProjectProps {
  readonly onClose: () => void;
}
