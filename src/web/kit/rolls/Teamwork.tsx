import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { nameOf } from "../../client/people.ts";
import { Fold } from "../../ui/Form.tsx";
import { useFormat } from "../../ui/format.ts";
import { Notice } from "../../ui/Notice.tsx";
import { holdText } from "./hold-text.ts";
import { holdsAbout, TeamFields, type TeamOption, teamKey, teamOptions } from "./TeamFields.tsx";
import type { Committing } from "./use-committing.ts";

// Teamwork is folded away at the foot of a form, but what an ally is holding for comes to its head.

function optionsOf({ roller, frame, picks }: Committing): {
  awaited: TeamOption[];
  rest: TeamOption[];
  atHead: boolean;
} {
  const options = frame ? teamOptions(roller, frame) : [];
  const awaited = options.filter((option) => option.awaited);
  const atHead = awaited.some(({ team }) => teamKey(team) === teamKey(picks.team));
  return { awaited, rest: options.filter((option) => !option.awaited), atHead };
}

export function TeamNews(committing: Committing): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { roller, frame, chosen } = committing;
  const holds = frame ? holdsAbout(roller, frame) : [];
  const { awaited, atHead } = optionsOf(committing);
  const teamwork = chosen?.plan.teamwork;
  const partners = teamwork?.partners ?? [];
  const names = format.list(partners.map(({ characterId }) => nameOf(roller.view, characterId)));
  const news = [
    ...holds.filter((held) => !partners.includes(held)).map((held) => holdText(roller.view, held, t)),
    teamwork?.option === "gang-up" && !teamwork.holds && t("teamwork.third"),
    partners.length > 0 && t("teamwork.partners", { count: partners.length, names }),
  ];
  const text = news.filter(Boolean).join(" ");
  return (
    <>
      {text && (
        <Notice tone="waiting" icon={Users}>
          {text}
        </Notice>
      )}
      {awaited.length > 0 && <TeamFields {...committing} options={awaited} active={atHead} />}
    </>
  );
}

export function TeamFold(committing: Committing): ReactNode {
  const { t } = useTranslation();
  const { frame, picks } = committing;
  const { rest, atHead } = optionsOf(committing);
  // A choice that no longer fits stays here, to say why and to be taken back.
  const active = picks.team !== null && !atHead;
  if (!frame || (rest.length === 0 && !active)) return null;
  return (
    <Fold label={t(frame.attack ? "teamwork.fold.attack" : "teamwork.fold.task")} open={active}>
      <TeamFields {...committing} options={rest} active={active} />
    </Fold>
  );
}
