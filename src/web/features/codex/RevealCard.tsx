import { type ReactNode, use } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { PAGE_ICONS } from "../../kit/codex/kinds.ts";
import { PageCardContext, useOpenPage } from "../../kit/codex/open-page.tsx";
import { usePage } from "../../kit/codex/queries.ts";
import { Card, type CardProps } from "../../kit/entries/Card.tsx";
import { Button } from "../../ui/Button.tsx";
import { Prose } from "../story/prose/Prose.tsx";
import styles from "./Codex.module.css";

export function RevealCard(props: CardProps<EntryOf<"reveal">>): ReactNode {
  const { t } = useTranslation();
  const { entry } = props;
  // The book has the whole page, in a chapter of its own.
  const onSite = use(PageCardContext) !== null;
  return (
    <Card {...props} icon={PAGE_ICONS[entry.page.kind]} detail={t(`pages.kind.${entry.page.kind}`)}>
      {!entry.voided && (onSite ? <Excerpt card={entry} /> : <p data-page={entry.page.id}>{t("codex.reveal.read")}</p>)}
    </Card>
  );
}

/** The card holds none of the part's words, so these are the part as it stands, while the viewer may read it. */
function Excerpt({ card }: { card: EntryOf<"reveal"> }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const openPage = useOpenPage();
  const { data: page } = usePage(card.page.id);
  const part = page?.parts.find(({ id }) => id === card.partId);
  if (page !== undefined && !part) return <p className="soft">{t("codex.reveal.gone")}</p>;
  return (
    <div className={styles.excerpt}>
      {page?.pictureId && <img src={paths.picture(view.id, page.pictureId)} alt="" loading="lazy" />}
      {part && (
        <div>
          <Prose document={part.document} note="" />
        </div>
      )}
      <Button look="quiet" onClick={() => openPage(card.page.id)}>
        {t("codex.reveal.read")}
      </Button>
    </div>
  );
}
