import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type AnswerProps, EachAsked } from "../../kit/decisions/answer.tsx";
import { Button } from "../../ui/Button.tsx";
import { useOpenDrawer } from "../../ui/drawers.tsx";
import { lazy } from "../../ui/lazy.tsx";

const TakeDrawer = lazy(async () => (await import("./TakeDrawer.tsx")).TakeDrawer);

export function OfferAnswer(props: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  const { decision, command } = props;
  if (decision.entry.kind !== "offer") return null;
  const { terms } = decision.entry;
  return (
    <EachAsked {...props}>
      {(character) => (
        <>
          <Button
            look="primary"
            icon={Dices}
            onClick={() =>
              open((onClose) => (
                <TakeDrawer decision={decision} terms={terms} character={character} onClose={onClose} />
              ))
            }
          >
            {t("decisions.ask.offer.action")}
          </Button>
          <Button
            busy={command.busy}
            onClick={() => command.send("pass-task", { decisionId: decision.id, characterId: character.id })}
          >
            {t("decisions.pass")}
          </Button>
        </>
      )}
    </EachAsked>
  );
}
