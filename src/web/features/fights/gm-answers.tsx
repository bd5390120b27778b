import { Skull, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { DecisionView } from "../../../contract/game/views.ts";
import { fightAt, standingIn } from "../../../referee/fights/combatants.ts";
import { paths } from "../../client/paths.ts";
import { nameOf } from "../../client/people.ts";
import { useCommand, useWholeTable } from "../../client/table.tsx";
import type { AnswerProps } from "../../kit/decisions/answer.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { EndFightDrawer } from "./GmFightBar.tsx";
import { useDrafted } from "./plan/use-drafted.ts";

const CommandDrawer = lazy(async () => (await import("../../kit/forms/CommandDrawer.tsx")).CommandDrawer);

export function TurnAnswer({ decision: { entry } }: { decision: DecisionView }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const { sceneId } = entry;
  const { compose } = useDrafted(sceneId);
  const fight = fightAt(view, sceneId);
  const won = fight?.foesStand === false;
  const onlyObjects = fight && standingIn(view, fight).every(({ kind }) => kind === "object");
  const end = (won || onlyObjects) && (
    <DrawerButton
      look={won ? "primary" : "secondary"}
      opens={(onClose) => <EndFightDrawer sceneId={sceneId} onClose={onClose} />}
    >
      {t("desk.fight.end")}
    </DrawerButton>
  );
  return (
    <>
      {won && end}
      <LinkButton
        look={won ? "secondary" : "primary"}
        icon={Swords}
        href={paths.entry(view.id, sceneId, entry.id)}
        onClick={() => compose(true)}
      >
        {t("desk.fight.write")}
      </LinkButton>
      {!won && end}
    </>
  );
}

/** No timer kills a character, and no slip of the thumb. */
export function LethalAnswer({ view, decision: { id: decisionId, entry } }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const { send, busy, problems } = useCommand();
  if (entry.kind !== "hit") return null;
  const name = nameOf(view, entry.characterId);
  const kill = (onClose: () => void): ReactNode => (
    <CommandDrawer
      title={t("decisions.lethal.title", { name })}
      action={t("decisions.lethal.confirm", { name })}
      icon={Skull}
      onSend={(send) => send("rule-lethal", { decisionId, kill: true })}
      onClose={onClose}
    >
      <p>{t("decisions.lethal.text")}</p>
    </CommandDrawer>
  );
  return (
    <>
      <div className="columns">
        <Button look="primary" busy={busy} onClick={() => send("rule-lethal", { decisionId, kill: false })}>
          {t("decisions.lethal.spare")}
        </Button>
        <DrawerButton look="danger" icon={Skull} opens={kill}>
          {t("decisions.lethal.kill")}
        </DrawerButton>
      </div>
      <Problems problems={problems} />
    </>
  );
}
