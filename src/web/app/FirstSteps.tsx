import { Plus, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../client/paths.ts";
import { useTable } from "../client/table.tsx";
import { NewSceneButton } from "../features/story/NewSceneButton.tsx";
import { LinkButton } from "../ui/Button.tsx";
import { Section } from "../ui/List.tsx";

/** What a new GM or a new player has yet to do. Each step goes once it is done. */
export function FirstSteps(): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable();
  const invite = gm && view.members.filter(({ gone }) => !gone).length === 1;
  const scene = gm && view.scenes.length === 0;
  const character = !gm && !view.characters.some(({ memberId }) => memberId === view.me.id);
  if (!invite && !scene && !character) return null;
  return (
    <Section title={t("frame.steps.title")}>
      {invite && (
        <Step step="invite">
          <LinkButton look="primary" icon={UserPlus} href={paths.section(view.id, "players")}>
            {t("frame.steps.inviteAction")}
          </LinkButton>
        </Step>
      )}
      {scene && (
        <Step step="scene">
          <NewSceneButton look="primary" />
        </Step>
      )}
      {character && (
        <Step step="character">
          <LinkButton look="primary" icon={Plus} href={paths.newCharacter(view.id)}>
            {t("characters.create")}
          </LinkButton>
        </Step>
      )}
    </Section>
  );
}

function Step({ step, children }: { step: "invite" | "scene" | "character"; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="card stack">
      <div>
        <h3>{t(`frame.steps.${step}`)}</h3>
        <p className="soft">{t(`frame.steps.${step}Text`)}</p>
      </div>
      {children}
    </div>
  );
}
