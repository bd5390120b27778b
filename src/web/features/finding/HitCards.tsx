import { Gem, Lock, type LucideIcon, NotebookPen } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Excerpt, Hit, WorldHit } from "../../../contract/site/finding.ts";
import { paths } from "../../client/paths.ts";
import { nameOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { PAGE_ICONS } from "../../kit/codex/kinds.ts";
import { joined } from "../../kit/entries/brief.ts";
import { headline } from "../../kit/entries/kinds.ts";
import { useWording } from "../../kit/entries/wording.ts";
import { Chip } from "../../ui/Chip.tsx";
import { capital, useFormat } from "../../ui/format.ts";
import { LinkCard } from "../../ui/LinkCard.tsx";
import styles from "./Finding.module.css";
import { useSceneName } from "./Found.tsx";
import { landOn } from "./land.ts";

export function StoryHitCard({ hit }: { hit: Hit }): ReactNode {
  const { t } = useTranslation();
  const { when } = useFormat();
  const { view } = useTable();
  const sceneName = useSceneName();
  const wording = useWording();
  const { id, sceneId, at, whispered, speaker, card } = hit;
  return (
    <HitCard
      title={card && card.kind !== "post" ? capital(headline(card, wording)) : speaker || t("scene.writing.narrator")}
      href={paths.entry(view.id, sceneId, id)}
      within={`[data-entry="${id}"][aria-current]`}
      excerpt={hit}
      secret={whispered}
      place={joined([card && card.kind !== "post" && card.voided && t("cards.voided"), sceneName(sceneId), when(at)])}
    />
  );
}

export function WorldHitCard({ hit }: { hit: WorldHit }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members", "characters");
  const { subject, secret, partId, line } = hit;
  const shared = { excerpt: hit, secret, within: "main" };
  switch (subject.kind) {
    case "page":
      return (
        <HitCard
          {...shared}
          icon={PAGE_ICONS[subject.pageKind]}
          title={subject.name}
          href={paths.page(view.id, subject.id)}
          within={partId ? `main [data-part="${partId}"]` : "main"}
          place={t(subject.archived ? "finding.search.archived" : "finding.search.page")}
        />
      );
    case "item": {
      const { holderId, name } = subject;
      return (
        <HitCard
          {...shared}
          excerpt={{ ...hit, line: line || name }}
          icon={Gem}
          title={name || t("finding.search.item")}
          href={holderId === null ? paths.section(view.id, "stash") : paths.character(view.id, holderId)}
          place={
            holderId === null ? t("frame.pages.stash") : t("finding.search.carried", { name: nameOf(view, holderId) })
          }
        />
      );
    }
    case "notes":
      return (
        <HitCard
          {...shared}
          within="main textarea"
          icon={NotebookPen}
          title={t("frame.pages.notes")}
          href={paths.section(view.id, "notes")}
        />
      );
  }
}

interface HitCardProps {
  readonly icon?: LucideIcon;
  readonly title: string;
  readonly href: string;
  /** Selects what holds the line, on the screen that it leads to. */
  readonly within: string;
  readonly excerpt: Excerpt;
  readonly secret: boolean;
  readonly place?: string;
}

/** A match among the words around it, which leads to its line. */
function HitCard({
  icon: Icon,
  title,
  href,
  within,
  excerpt: { line, snippet },
  secret,
  place,
}: HitCardProps): ReactNode {
  const { t } = useTranslation();
  const follow = ({ currentTarget }: MouseEvent<HTMLAnchorElement>): void => landOn(currentTarget, within, line);
  return (
    <LinkCard
      title={title}
      href={href}
      onFollow={follow}
      mark={Icon && <Icon size={20} aria-hidden />}
      badge={
        secret && (
          <Chip tone="secret" icon={Lock}>
            {t("finding.search.whispered")}
          </Chip>
        )
      }
    >
      {snippet.length > 0 && (
        <p className={styles.snippet}>
          {snippet.map(({ text, matched }, at) => (matched ? <mark key={at}>{text}</mark> : text))}
        </p>
      )}
      {place && <p className="soft">{place}</p>}
    </LinkCard>
  );
}
