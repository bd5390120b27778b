import { Check, Hammer, Hourglass, PackagePlus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { DecisionView } from "../../../contract/game/views.ts";
import type { ProjectCard } from "../../../contract/workshop/cards.ts";
import { levelsNeeded, pickMaterials } from "../../../referee/rolls/project.ts";
import { nameOf, playable } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { useOpenDrawer } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";

const ApproveDrawer = lazy(
  async () => (await import("./ApproveDrawer.tsx")).ApproveDrawer,
  ["forms", "items", "workshop"],
);
const WorkDrawer = lazy(
  async () => (await import("./WorkDrawer.tsx")).WorkDrawer,
  ["commitment", "forms", "items", "teamwork", "workshop"],
);
const TextAnswerDrawer = lazy(async () => (await import("../../kit/decisions/TextAnswerDrawer.tsx")).TextAnswerDrawer);
const GiveItemsDrawer = lazy(
  async () => (await import("../items/GiveItemsDrawer.tsx")).GiveItemsDrawer,
  ["editor", "items"],
);

/** All that the viewer can do about an open project, and whom it waits for if that is someone else. */
export function ProjectControls({ decision, project }: ProjectProps): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  const { view, gm } = useTable("members", "characters");
  const { characterId, terms, attempts } = project;
  const name = nameOf(view, characterId);
  const character = playable(view).find(({ id }) => id === characterId);
  const approved = terms && { ...project, terms };
  const { missing } = pickMaterials(character?.items ?? [], approved ? levelsNeeded(approved) : []);
  const ending = character?.memberId === view.me.id ? "abandon" : "deny";

  const approve = (): void => open((onClose) => <ApproveDrawer {...{ decision, project, onClose }} />);
  const work = (): void =>
    open((onClose) => approved && character && <WorkDrawer {...{ decision, project: approved, character, onClose }} />);
  const supply = (): void =>
    open((onClose) => <GiveItemsDrawer characterId={characterId} levels={missing} onClose={onClose} />);
  const drop = (): void =>
    open((onClose) => (
      <TextAnswerDrawer
        decision={decision}
        name="note"
        label={t("workshop.why")}
        action={t(`workshop.confirm.${ending}`)}
        onSend={(send, note) => send("drop-project", { decisionId: decision.id, note })}
        onClose={onClose}
      />
    ));

  return (
    <div className="row">
      {!decision.mine && (
        <Chip tone={decision.blocking ? "waiting" : "plain"} icon={Hourglass}>
          {t(approved ? "decisions.pending.players" : "decisions.pending.gm", { names: name })}
        </Chip>
      )}
      {decision.mine && (
        <Button look="primary" icon={approved ? Hammer : Check} onClick={approved ? work : approve}>
          {t(approved ? (attempts > 0 ? "workshop.goOn" : "workshop.begin") : "decisions.ask.project-review.action")}
        </Button>
      )}
      {gm && missing.length > 0 && (
        <Button icon={PackagePlus} onClick={supply}>
          {t("workshop.supply")}
        </Button>
      )}
      {gm && approved && (
        <Button look="quiet" onClick={approve}>
          {t("workshop.changeTerms")}
        </Button>
      )}
      {gm && approved && !decision.mine && (
        <Button look="quiet" onClick={work}>
          {t("decisions.actFor", { name })}
        </Button>
      )}
      {(gm || character) && (
        <Button look="quiet" onClick={drop}>
          {t(`workshop.drop.${ending}`)}
        </Button>
      )}
    </div>
  );
}

/** An open project, with the decision that its commands name. */
interface ProjectProps {
  readonly decision: DecisionView;
  readonly project: ProjectCard;
}

export interface ProjectDrawerProps extends ProjectProps {
  readonly onClose: () => void;
}
