import { BookOpenText, MessageCircle, Users } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { SceneView } from "../../../contract/game/views.ts";
import type { Away } from "../../../contract/site/away.ts";
import { paths } from "../../client/paths.ts";
import { nameOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { useFormat } from "../../ui/format.ts";
import { Fold, Section } from "../../ui/List.tsx";
import styles from "./Away.module.css";
import { lapsedLines, linesOf, NAMED } from "./news.ts";

/** Recaps shown unfolded. Any more are the earlier ones, and are left to `Recaps`. */
const TOLD = 3;

function toldIn(away: Away | undefined, scenes: readonly SceneView[]): SceneView[] {
  return scenes.filter(({ id, recap }) => recap && away?.recapIds.includes(id)).slice(-TOLD);
}

/** What changed for this member since their last visit, if anything did. */
export function Briefing({ away }: { away: Away }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { view } = useTable("scenes", "members", "characters", "npcs");
  const recaps = toldIn(away, view.scenes);
  const lines = away.characters.flatMap((news) =>
    linesOf(news, nameOf(view, news.id), t, format).map((line) => ({ ...line, key: news.id + line.text })),
  );
  lines.push(...lapsedLines(away.lapsed, t, format).map((line) => ({ ...line, key: line.text })));
  const people = [
    ...view.characters.map(({ id, name }) => ({ id, name, href: paths.character(view.id, id) })),
    ...view.npcs.map(({ id, name }) => ({ id, name, href: paths.page(view.id, id) })),
  ].filter(({ id }) => away.peopleIds.includes(id));
  const scenes = view.scenes
    .filter(({ id }) => away.sceneIds.includes(id))
    .map(({ id, name }) => ({ id, name, href: paths.scene(view.id, id) }));
  const pages = away.pages.map((page) => ({ ...page, href: paths.page(view.id, page.id) }));
  if ([recaps, lines, people, pages, scenes].every(({ length }) => length === 0)) return null;
  return (
    <Section title={t(away.lastVisitAt === null ? "away.catchUp" : "away.title")}>
      <div className="card stack">
        {recaps.map((scene) => (
          <Recap key={scene.id} scene={scene} />
        ))}
        <ul className={styles.lines}>
          {lines.map(({ key, icon: Icon, text, grave }) => (
            <li key={key} className={grave ? styles.grave : undefined}>
              <Icon size={18} aria-hidden />
              {text}
            </li>
          ))}
          {people.length > 0 && (
            <li>
              <Users size={18} aria-hidden />
              <Names label={t("away.people")} named={people} />
            </li>
          )}
          {pages.length > 0 && (
            <li>
              <BookOpenText size={18} aria-hidden />
              <Names label={t("away.pages")} named={pages} />
            </li>
          )}
          {scenes.length > 0 && (
            <li>
              <MessageCircle size={18} aria-hidden />
              <Names label={t("away.scenes")} named={scenes} />
            </li>
          )}
        </ul>
        {away.partial && away.characters.length > 0 && <p className="soft">{t("away.partial")}</p>}
      </div>
    </Section>
  );
}

function Names({
  label,
  named,
}: {
  label: string;
  named: readonly Record<"id" | "name" | "href", string>[];
}): ReactNode {
  const { t } = useTranslation();
  return (
    <span>
      {label}{" "}
      {named.slice(0, NAMED).map(({ id, name, href }, index) => (
        <Fragment key={id}>
          {index > 0 && ", "}
          <Link href={href}>{name}</Link>
        </Fragment>
      ))}
      {named.length > NAMED && `, ${t("away.more", { total: named.length - NAMED })}`}
    </span>
  );
}

/** The recaps that the briefing does not show. */
export function Recaps({ away }: { away: Away | undefined }): ReactNode {
  const { t } = useTranslation();
  const { scenes } = useTable("scenes").view;
  const told = toldIn(away, scenes);
  const rest = scenes.filter((scene) => scene.recap && !told.includes(scene));
  if (rest.length === 0) return null;
  return (
    <Fold label={t("away.recaps")}>
      {rest.map((scene) => (
        <Recap key={scene.id} scene={scene} />
      ))}
    </Fold>
  );
}

function Recap({ scene }: { scene: SceneView }): ReactNode {
  const { t } = useTranslation();
  return (
    <figure>
      <p className={styles.recap}>{scene.recap}</p>
      <figcaption className="soft">
        {t("away.recapOf")} · {scene.name}
      </figcaption>
    </figure>
  );
}
