import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { myCharacters, nameOf } from "../game/people.ts";
import { Button } from "../ui/Button.tsx";
import { Chip } from "../ui/Chip.tsx";
import { useFormat } from "../ui/format.ts";
import type { AnswerProps } from "./answers/answer.ts";
import { TimeLeft } from "./TimeLeft.tsx";

/** Somebody else's decision. The GM can apply its default now, and a player can take their proposal back. */
export function Waiting({ view, decision, command }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { id: decisionId, kind, characterIds, blocking, deadline, entry } = decision;
  const names = format.list(characterIds.map((id) => nameOf(view, id)));
  const whom = characterIds.length === 0 ? "gm" : "players";
  const proposed = entry.kind === "proposal" && myCharacters(view).some(({ id }) => id === entry.characterId);
  const hasDefault = kind === "offer" || kind === "reroll" || kind === "ally-reroll" || kind === "intrusion";
  return (
    <div className="row">
      <Chip tone={blocking ? "waiting" : "plain"} icon={Hourglass}>
        {t(`decisions.${blocking ? "waiting" : "pending"}.${whom}`, { names })}
      </Chip>
      <TimeLeft deadline={deadline} pausedAt={view.header.pausedAt} />
      {proposed && (
        <Button look="quiet" busy={command.busy} onClick={() => command.send("drop-proposal", { decisionId })}>
          {t("decisions.withdraw")}
        </Button>
      )}
      {view.me.role === "gm" && hasDefault && (
        <Button look="quiet" busy={command.busy} onClick={() => command.send("settle-decision", { decisionId })}>
          {t("decisions.settle", { outcome: t(`decisions.default.${kind}`) })}
        </Button>
      )}
    </div>
  );
}
