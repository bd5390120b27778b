import { Archive, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "wouter";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { usePage } from "../../kit/codex/queries.ts";
import { Chip } from "../../ui/Chip.tsx";
import { DrawerIconButton } from "../../ui/Drawer.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Loaded } from "../../ui/States.tsx";
import { NoPage, PageBody } from "./PageBody.tsx";
import { usePageSubtitle } from "./PageText.tsx";
import { PageTools } from "./writing/lazy.ts";

/** A whole page, with all that the viewer may do to it. With `?npcs`, its arrow leads back to the NPCs. */
export function PageScreen({ pageId }: { pageId: string }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const [search] = useSearchParams();
  const subtitleOf = usePageSubtitle();
  const query = usePage(pageId);
  const page = query.data;
  return (
    <Screen
      title={page?.name ?? t("frame.pages.codex")}
      subtitle={page && subtitleOf(page)}
      badge={page?.archived && <Chip icon={Archive}>{t("codex.archived")}</Chip>}
      back={paths.section(view.id, search.has("npcs") ? "npcs" : "codex")}
      tools={
        page?.editable && (
          <DrawerIconButton
            icon={Pencil}
            label={t("codex.page.options")}
            opens={(close) => <PageTools page={page} onClose={close} />}
          />
        )
      }
    >
      <Loaded query={query}>{(found) => (found ? <PageBody page={found} whole /> : <NoPage />)}</Loaded>
    </Screen>
  );
}
