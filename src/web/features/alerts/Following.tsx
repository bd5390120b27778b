import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { Bell } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Follow, Follows, Pace } from "../../../contract/site/told.ts";
import { paths } from "../../client/paths.ts";
import { queryClient } from "../../client/query-client.ts";
import { request } from "../../client/request.ts";
import { useTable } from "../../client/table.tsx";
import { useSubmit } from "../../client/use-submit.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Section } from "../../ui/List.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { Loaded } from "../../ui/States.tsx";
import { useSettings } from "./use-settings.ts";

const PACES: readonly Pace[] = ["at-once", "daily", "never"];

function useFollows(): UseQueryResult<Follows> {
  const { id, scenes } = useTable("scenes").view;
  return useQuery({
    // A new scene, or one of another kind, has another default.
    queryKey: ["follows", id, scenes.map((scene) => [scene.id, scene.kind])],
    queryFn: () => request<Follows>("GET", `/games/${id}/follows`),
    gcTime: 0,
  });
}

export function FollowScene({ sceneId }: { sceneId: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Loaded query={useFollows()}>
      {({ follows }) => {
        const follow = follows.find((each) => each.sceneId === sceneId);
        return (
          follow && (
            <>
              <PaceChoice follow={follow} label={t("told.follow.label")} hint={t(`told.follow.hint.${follow.pace}`)} />
              <Unreachable />
            </>
          )
        );
      }}
    </Loaded>
  );
}

/** Each member's own, for every scene that is open. */
export function FollowsSection(): ReactNode {
  const { t } = useTranslation();
  const open = useTable("scenes").view.scenes.filter(({ status }) => status === "open");
  const query = useFollows();
  if (open.length === 0) return null;
  return (
    <Section title={t("told.follow.title")}>
      <p className="soft">{t("told.follow.about")}</p>
      <Loaded query={query}>
        {({ follows }) => (
          <div className="card stack">
            {open.map(({ id, name }) => {
              const follow = follows.find(({ sceneId }) => sceneId === id);
              return follow && <PaceChoice key={id} follow={follow} label={name} />;
            })}
            <Unreachable />
          </div>
        )}
      </Loaded>
    </Section>
  );
}

function PaceChoice({ follow, ...texts }: { follow: Follow; label: string; hint?: string }): ReactNode {
  const { t } = useTranslation();
  const { id } = useTable("scenes").view;
  const { submit, problems } = useSubmit();

  async function choose(pace: Pace): Promise<void> {
    const sent = await submit<Follows>("POST", `/games/${id}/follows`, { ...follow, pace });
    if (!sent) return;
    await queryClient.cancelQueries({ queryKey: ["follows", id] });
    queryClient.setQueriesData({ queryKey: ["follows", id] }, sent.answer);
  }

  const options = PACES.map((value) => ({ value, label: t(`told.follow.pace.${value}`) }));
  return (
    <>
      <Choice name="pace" value={follow.pace} onChange={choose} options={options} {...texts} />
      <Problems problems={problems} />
    </>
  );
}

/** Following a scene does nothing for someone whom the site cannot reach. */
function Unreachable(): ReactNode {
  const { t } = useTranslation();
  const { data } = useSettings();
  if (!data || data.subscribed || data.emailConfirmed) return null;
  return (
    <LinkButton icon={Bell} href={paths.account}>
      {t("told.follow.turnOn")}
    </LinkButton>
  );
}
