import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PageSummary, PartView } from "../../../contract/codex/page.ts";
import { isBlank } from "../../client/drafts/text.ts";
import { paths } from "../../client/paths.ts";
import { nameOf, useNames } from "../../client/people.ts";
import { useGame, useTable } from "../../client/table.tsx";
import { useWhoReads } from "../../kit/codex/readers.ts";
import { useFormat } from "../../ui/format.ts";
import { Prose } from "../story/prose/Prose.tsx";
import styles from "./Codex.module.css";

// What there is to read of a page, alike on the site and in the book.

/** "Persona · en el códice de todos". */
export function usePageSubtitle(): (page: PageSummary) => string {
  const { t } = useTranslation();
  const { list } = useFormat();
  const { view } = useTable("members", "characters", "npcs");
  const knowers = ({ knownTo, authorId }: PageSummary): string | null => {
    if (knownTo === null || knownTo === "everyone") return knownTo && t("codex.knownTo.everyone");
    // Its author is named already.
    if (authorId !== null && knownTo.every((id) => id === authorId)) return null;
    const names = knownTo.map((id) => nameOf(view, id)).filter(Boolean);
    return names.length === 0 ? t("codex.knownTo.nobody") : t("codex.knownTo.some", { names: list(names) });
  };
  return (page) => {
    const isObject = view.npcs.some(({ id, kind }) => id === page.id && kind === "object");
    const kind = isObject ? t("creatures.kinds.object") : t(`pages.kind.${page.kind}`);
    const author = page.authorId && t("pages.by", { name: nameOf(view, page.authorId) });
    return [kind, author, knowers(page)].filter(Boolean).join(" · ");
  };
}

/** Its picture, and its NPC's description. */
export function PageOpening({ page }: { page: PageSummary }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const description = useGame((game) => game.view.npcs.find(({ id }) => id === page.id)?.description);
  const url = page.pictureId && paths.picture(view.id, page.pictureId);
  return (
    <>
      {url && (
        <figure className={page.isNpc ? styles.portrait : styles.picture}>
          <a href={url} target="_blank" rel="noopener">
            <img src={url} alt={t("codex.pictureOf", { name: page.name })} />
          </a>
        </figure>
      )}
      {description && <p className="story">{description}</p>}
    </>
  );
}

interface PartTextProps {
  readonly page: PageSummary;
  readonly part: PartView;
  readonly menu?: ReactNode;
  readonly children?: ReactNode;
}

/** A part, in violet and under its readers' names unless everyone reads it. */
export function PartText({ page, part, menu, children }: PartTextProps): ReactNode {
  const { t } = useTranslation();
  const whoReads = useWhoReads();
  const name = useNames();
  const { document, readers, secret, authorId } = part;
  const blank = isBlank({ document, note: "" });
  // A blank part only makes its page known, which is of interest to whoever chooses its readers.
  if (blank && readers === null) return null;
  return (
    <div data-part={part.id} className={secret ? styles.secret : styles.part}>
      {menu}
      {secret && (
        <p className={`eyebrow ${styles.readers}`}>
          <EyeOff size={15} aria-hidden />
          {readers === null ? t("codex.part.notForAll") : whoReads(readers, authorId)}
        </p>
      )}
      {authorId !== page.authorId && (
        <p className="soft">{t("codex.part.by", { name: authorId ? name(authorId) : t("scene.audience.theGm") })}</p>
      )}
      {blank ? <p className="soft">{t("codex.part.blank")}</p> : <Prose document={document} note="" />}
      {children}
    </div>
  );
}
