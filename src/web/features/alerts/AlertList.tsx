import { useQuery } from "@tanstack/react-query";
import { AtSign, Bell, BellRing, Clock, Hourglass, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { Alerts } from "../../../contract/site/alerts.ts";
import { paths } from "../../client/paths.ts";
import { request } from "../../client/request.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { useFormat } from "../../ui/format.ts";
import { List, Section } from "../../ui/List.tsx";
import styles from "./AlertList.module.css";
import { canPush } from "./subscribe.ts";
import { useSettings } from "./use-settings.ts";

type Alert = Alerts["alerts"][number];

const ICONS = { turn: Hourglass, deadline: Clock, whisper: Lock, mention: AtSign, nudge: BellRing } as const;

const pileOf = ({ kind, sceneId }: Alert): string => `${kind} ${sceneId}`;

/** Each goes away by itself, once it is read or answered. Those of a kind in one scene share a row. */
export function AlertList({ refreshMs }: { refreshMs: number }): ReactNode {
  const { t } = useTranslation();
  const { data } = useQuery({
    queryKey: ["alerts"],
    queryFn: () => request<Alerts>("GET", "/alerts"),
    refetchInterval: refreshMs,
    gcTime: 0,
  });
  if (!data?.alerts.length) return null;
  // They come newest first, so each pile keeps its oldest: the one to start reading at.
  const oldest = new Map(data.alerts.map((alert) => [pileOf(alert), alert]));
  return (
    <Section title={t("alerts.title")}>
      <List>
        {[...oldest].map(([pile, alert]) => (
          <AlertRow key={pile} alert={alert} count={data.alerts.filter((other) => pileOf(other) === pile).length} />
        ))}
      </List>
    </Section>
  );
}

function AlertRow({ alert, count }: { alert: Alert; count: number }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { kind, at, gameId, gameName, sceneId, entryId } = alert;
  const Icon = ICONS[kind];
  return (
    <li className={styles.row}>
      <Link href={kind === "nudge" ? paths.game(gameId) : paths.entry(gameId, sceneId, entryId)}>
        <Icon size={20} aria-hidden />
        <div>
          <b>
            {count > 1 ? t("alerts.times", { what: t(`alerts.kind.${kind}`), times: count }) : t(`alerts.kind.${kind}`)}
          </b>
          <p className="soft">
            {gameName} · {format.when(at)}
          </p>
        </div>
      </Link>
    </li>
  );
}

/** Leads to the settings until they are first saved, if there is any way to reach this person, and when pushes have lapsed. */
export function AlertOffer(): ReactNode {
  const { t } = useTranslation();
  const { data } = useSettings();
  if (!data) return null;
  const lapsed = data.pushEndpoint !== null && !data.subscribed;
  if (!lapsed && (data.choices !== null || !(data.canMail || canPush()))) return null;
  return (
    <LinkButton icon={Bell} href={paths.account}>
      {t(lapsed ? "alerts.pushLapsed" : "alerts.offer")}
    </LinkButton>
  );
}
