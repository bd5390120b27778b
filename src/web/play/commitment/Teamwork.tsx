import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useHoldText } from "../../fight/hold-text.ts";
import { nameOf } from "../../game/people.ts";
import { Fold } from "../../ui/Form.tsx";
import { useFormat } from "../../ui/format.ts";
import { Notice } from "../../ui/Notice.tsx";
import { TeamFields } from "./TeamFields.tsx";
import { holdsAbout, teamOptions } from "./team-options.ts";
import type { Committing } from "./use-committing.ts";

// Teamwork is folded away at the foot of a form, and comes to its head once an ally is holding a roll.

export function TeamNews(committing: Committing): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const holdText = useHoldText();
  const { roller, frame, chosen } = committing;
  const holds = frame ? holdsAbout(roller, frame) : [];
  const teamwork = chosen?.plan.teamwork;
  const partners = teamwork?.partners ?? [];
  const names = format.list(partners.map(({ characterId }) => nameOf(roller.view, characterId)));
  const news = [
    ...holds.filter((held) => !partners.includes(held)).map((held) => holdText(roller.view, held)),
    teamwork?.option === "gang-up" && !teamwork.holds && t("team.third"),
    partners.length > 0 && t("team.partners", { count: partners.length, names }),
  ];
  const text = news.filter(Boolean).join(" ");
  return (
    <>
      {text && (
        <Notice tone="waiting" icon={Users}>
          {text}
        </Notice>
      )}
      {holds.length > 0 && <TeamFields {...committing} />}
    </>
  );
}

export function TeamFold(committing: Committing): ReactNode {
  const { t } = useTranslation();
  const { roller, frame, picks } = committing;
  if (!frame || holdsAbout(roller, frame).length > 0) return null;
  if (!picks.team && teamOptions(roller, frame).length === 0) return null;
  return (
    <Fold label={t(frame.attack ? "team.fold.attack" : "team.fold.task")} open={picks.team !== null}>
      <TeamFields {...committing} />
    </Fold>
  );
}
