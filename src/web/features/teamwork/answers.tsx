import { Dices, HandHelping } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterWithSheet } from "../../client/people.ts";
import { type AnswerProps, EachAsked, useOpenAct } from "../../kit/decisions/answer.tsx";
import { Button } from "../../ui/Button.tsx";
import { useOpenDrawer } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";

const HelpDrawer = lazy(
  async () => (await import("./HelpDrawer.tsx")).HelpDrawer,
  ["commitment", "forms", "refusals", "teamwork"],
);

export function HeldAnswer({ decision, command }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Button icon={Dices} busy={command.busy} onClick={() => command.send("release-hold", { decisionId: decision.id })}>
      {t("decisions.release")}
    </Button>
  );
}

/** team.help, team.complement: outside a fight, the allies of one who holds a roll are asked. */
export function JoinAnswer(props: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  const openAct = useOpenAct();
  const { view, decision, command } = props;
  const held = decision.entry;
  const scene = view.scenes.find(({ id }) => id === held.sceneId);
  if (held.kind !== "held") return null;
  const join = (character: CharacterWithSheet): void => {
    if (!scene) return;
    if (held.for !== "help") openAct({ scene, characterId: character.id, joining: held });
    else open((onClose) => <HelpDrawer scene={scene} character={character} held={held} onClose={onClose} />);
  };
  return (
    <EachAsked {...props}>
      {(character) => (
        <>
          <Button look="primary" icon={HandHelping} disabled={!scene} onClick={() => join(character)}>
            {t(held.for === "help" ? "forms.act.help.title" : "decisions.complement")}
          </Button>
          <Button
            busy={command.busy}
            onClick={() => command.send("decline-join", { decisionId: decision.id, characterId: character.id })}
          >
            {t("decisions.declineJoin")}
          </Button>
        </>
      )}
    </EachAsked>
  );
}
