import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PageSummary } from "../../../contract/codex/page.ts";
import { paths } from "../../client/paths.ts";
import { nameOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { NameList, type NameRow } from "../lists/NameList.tsx";
import type { Order } from "../lists/sift.ts";
import { PAGE_ICONS, PAGE_KINDS } from "./kinds.ts";
import { useWhoReads } from "./readers.ts";

interface PageIndexProps {
  readonly listId?: string;
  readonly pages: readonly PageSummary[];
  readonly to: (page: PageSummary) => NameRow["to"];
}

/** Pages, a line each, to be filtered and sorted. */
export function PageIndex({ pages, to, ...list }: PageIndexProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members", "characters");
  const whoReads = useWhoReads();
  const latest = (field: "knownAt" | "changedAt"): Order<PageSummary> => ({
    label: t(`pages.latest.${field}`),
    compare: (one, other) => (other[field] ?? 0) - (one[field] ?? 0),
  });
  const rowOf = (page: PageSummary): NameRow => ({
    icon: PAGE_ICONS[page.kind],
    picture: page.pictureId ? paths.picture(view.id, page.pictureId) : undefined,
    detail: [t(`pages.kind.${page.kind}`), page.authorId && t("pages.by", { name: nameOf(view, page.authorId) })]
      .filter(Boolean)
      .join(" · "),
    secret: whoReads(page.knownTo ?? "everyone", page.authorId),
    to: to(page),
  });
  return (
    <NameList
      {...list}
      label={t("pages.filter")}
      items={pages}
      kinds={[
        ...PAGE_KINDS.map((kind) => ({
          label: t(`pages.kinds.${kind}`),
          holds: (page: PageSummary) => page.kind === kind,
        })),
        { label: t("pages.unrevealed"), holds: ({ knownTo }) => knownTo?.length === 0 },
        { label: t("pages.byPlayers"), holds: ({ authorId }) => authorId !== null },
      ]}
      orders={["byName", latest("knownAt"), latest("changedAt")]}
      rowOf={rowOf}
    />
  );
}
