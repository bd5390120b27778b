import { useQuery } from "@tanstack/react-query";
import { AtSign, Clock, Hourglass, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Alerts } from "../../contract/alerts.ts";
import { request } from "../api/request.ts";
import { paths } from "../paths.ts";
import { LinkButton } from "../ui/Button.tsx";
import { Section } from "../ui/List.tsx";

const ICONS = { turn: Hourglass, deadline: Clock, whisper: Lock, mention: AtSign } as const;

/** Each goes away by itself, once it is read or answered. */
export function AlertList({ refreshMs }: { refreshMs: number }): ReactNode {
  const { t } = useTranslation();
  const { data } = useQuery({
    queryKey: ["alerts"],
    queryFn: () => request<Alerts>("GET", "/alerts"),
    refetchInterval: refreshMs,
    gcTime: 0,
  });
  if (!data?.alerts.length) return null;
  return (
    <Section title={t("alerts.title")}>
      {data.alerts.map(({ kind, gameId, gameName, sceneId, entryId }) => (
        <LinkButton key={`${kind} ${entryId}`} icon={ICONS[kind]} href={paths.entry(gameId, sceneId, entryId)}>
          {t(`alerts.kind.${kind}`)} · {gameName}
        </LinkButton>
      ))}
    </Section>
  );
}
