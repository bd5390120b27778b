import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { SceneView } from "../../../contract/game/views.ts";
import { paths } from "../../client/paths.ts";
import { castOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { DiceDrawer } from "../../features/story/DiceDrawer.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";

/** Tells the GM why this scene has no character to offer a task to, and how to add one. */
export function NoCastNote(): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters");
  const submitted = view.characters.find(({ status }) => status === "submitted");
  if (castOf(view).length > 0) return <p className="soft">{t("story.noCast.elsewhere")}</p>;
  return (
    <p className="soft">
      {submitted ? t("story.noCast.submitted", { name: submitted.name }) : t("story.noCast.none")}{" "}
      <Link href={submitted ? paths.character(view.id, submitted.id) : paths.section(view.id, "players")}>
        {t(submitted ? "decisions.ask.sheet-review.action" : "home.game.steps.inviteAction")}
      </Link>
    </p>
  );
}

/** The one roll that needs no character. */
export function DiceButton({ scene }: { scene: SceneView }): ReactNode {
  const { t } = useTranslation();
  return (
    <DrawerButton icon={Dices} opens={(onClose) => <DiceDrawer scene={scene} characterId={null} onClose={onClose} />}>
      {t("forms.act.dice.title")}
    </DrawerButton>
  );
}
