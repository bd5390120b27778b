import { BookDashed, MessageCircle, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { PageView } from "../../../contract/codex/page.ts";
import { paths } from "../../client/paths.ts";
import { useGame, useTable } from "../../client/table.tsx";
import { PAGE_ICONS } from "../../kit/codex/kinds.ts";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { Section } from "../../ui/List.tsx";
import { Empty } from "../../ui/States.tsx";
import { NpcFigures } from "../creatures/NpcFigures.tsx";
import styles from "./Codex.module.css";
import { PageOpening } from "./PageText.tsx";
import { Part } from "./Part.tsx";
import { Unfinished } from "./Unfinished.tsx";
import { NewPart } from "./writing/lazy.ts";

interface PageBodyProps {
  readonly page: PageView;
  /** With the means to change it, which a card leaves out. */
  readonly whole?: boolean;
}

/** A page as the viewer knows it. */
export function PageBody({ page, whole = false }: PageBodyProps): ReactNode {
  const { t } = useTranslation();
  const npc = useGame(({ view }) => view.npcs.find(({ id }) => id === page.id));
  const newPart = (close: () => void): ReactNode => <NewPart page={page} onClose={close} />;
  return (
    <>
      <PageOpening page={page} />
      {page.parts.map((part) => (
        <Part key={part.id} page={page} part={part} withTools={whole} />
      ))}
      {whole && page.editable && (
        <>
          <Unfinished what="part" draft={`page.${page.id}`} opens={newPart} />
          <DrawerButton icon={Plus} opens={newPart}>
            {t("codex.part.add")}
          </DrawerButton>
        </>
      )}
      {npc && <NpcFigures npc={npc} withTools={whole} />}
      <AppearsIn {...page.appearsIn} />
    </>
  );
}

export function NoPage(): ReactNode {
  const { t } = useTranslation();
  return <Empty icon={BookDashed} title={t("codex.missing")} text={t("codex.missingText")} />;
}

function AppearsIn({ scenes, pages }: PageView["appearsIn"]): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("scenes");
  if (scenes.length + pages.length === 0) return null;
  return (
    <Section title={t("codex.appearsIn")}>
      <ul className={styles.appearances}>
        {scenes.map(({ sceneId, count, entryId }) => (
          <li key={sceneId}>
            <MessageCircle size={18} aria-hidden />
            <Link href={paths.entry(view.id, sceneId, entryId)}>
              {view.scenes.find(({ id }) => id === sceneId)?.name ?? t("frame.log")}
            </Link>
            {count > 1 && <span className="soft">{t("codex.times", { total: count })}</span>}
          </li>
        ))}
        {pages.map(({ id, name, kind }) => {
          const Icon = PAGE_ICONS[kind];
          return (
            <li key={id}>
              <Icon size={18} aria-hidden />
              <Link href={paths.page(view.id, id)}>{name}</Link>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
