import { useQuery } from "@tanstack/react-query";
import { BellRing, Waves } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Member } from "../../../contract/members/member.ts";
import type { Activity } from "../../../contract/site/activity.ts";
import { request } from "../../client/request.ts";
import { useTable } from "../../client/table.tsx";
import { useSubmit } from "../../client/use-submit.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { useFormat } from "../../ui/format.ts";
import { Section } from "../../ui/List.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { Loaded } from "../../ui/States.tsx";

/** For the GM: when each player last came and wrote, with those who are drifting away first. */
export function PlayerActivity(): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members");
  const query = useQuery({
    queryKey: ["activity", view.id, view.members],
    queryFn: () => request<Activity>("GET", `/games/${view.id}/activity`),
    placeholderData: (previous) => previous,
    gcTime: 0,
  });
  return (
    <Section title={t("members.activity.title")}>
      <Loaded query={query}>
        {({ players }) =>
          players.map((player) => {
            const member = view.members.find(({ id }) => id === player.memberId);
            return member && <PlayerCard key={member.id} member={member} player={player} onChange={query.refetch} />;
          })
        }
      </Loaded>
      <p className="soft">{t("members.activity.hint")}</p>
    </Section>
  );
}

interface PlayerCardProps {
  readonly member: Member;
  readonly player: Activity["players"][number];
  readonly onChange: () => Promise<unknown>;
}

function PlayerCard({ member: { id, name }, player, onChange }: PlayerCardProps): ReactNode {
  const { t } = useTranslation();
  const { when } = useFormat();
  const { view } = useTable();
  const { submit, busy, problems } = useSubmit();
  const { lastVisitAt, lastPostAt, missed, drifting, nudgedAt } = player;

  async function nudge(): Promise<void> {
    await submit("POST", `/games/${view.id}/nudges`, { memberId: id });
    await onChange();
  }

  return (
    <article className="card stack" aria-label={name}>
      <div>
        <div className="row">
          <h3>{name}</h3>
          {drifting && (
            <Chip tone="waiting" icon={Waves}>
              {t("members.activity.drifting")}
            </Chip>
          )}
        </div>
        <p className="soft">{t("members.activity.visit", { when: when(lastVisitAt) })}</p>
        <p className="soft">
          {lastPostAt === null ? t("members.activity.noPost") : t("members.activity.post", { when: when(lastPostAt) })}
        </p>
        <p className="soft">{t("members.activity.missed", { missed })}</p>
      </div>
      {nudgedAt === null ? (
        <Button look={drifting ? "primary" : "quiet"} icon={BellRing} busy={busy} onClick={nudge}>
          {t("members.activity.nudge", { name })}
        </Button>
      ) : (
        <p role="status">{t("members.activity.nudged", { when: when(nudgedAt) })}</p>
      )}
      <Problems problems={problems} />
    </article>
  );
}
