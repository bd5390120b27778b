import { BookOpenText } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../../client/paths.ts";
import { useGame, useTable } from "../../client/table.tsx";
import { usePage } from "../../kit/codex/queries.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Drawer, DrawerActions, useCloseOnLink } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Loaded } from "../../ui/States.tsx";
import { NoPage, PageBody } from "./PageBody.tsx";
import { usePageSubtitle } from "./PageText.tsx";

const CharacterDrawer = lazy(
  async () => (await import("../characters/CharacterDrawer.tsx")).CharacterDrawer,
  ["characters", "forms", "items", "uses"],
);

interface PageCardProps {
  readonly id: string;
  readonly onClose: () => void;
}

/** What the viewer knows of whoever spoke, or of what a link names, without leaving the story. */
export function PageCard({ id, onClose }: PageCardProps): ReactNode {
  const isCharacter = useGame(({ view }) => view.characters.some((character) => character.id === id));
  return isCharacter ? <CharacterDrawer characterId={id} onClose={onClose} /> : <KnownPage id={id} onClose={onClose} />;
}

function KnownPage({ id, onClose }: PageCardProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const subtitleOf = usePageSubtitle();
  const query = usePage(id);
  const page = query.data;
  useCloseOnLink(onClose);
  return (
    <Drawer title={page?.name ?? t("frame.pages.codex")} subtitle={page && subtitleOf(page)} onClose={onClose}>
      <Loaded query={query}>{(found) => (found ? <PageBody page={found} /> : <NoPage />)}</Loaded>
      {page && (
        <DrawerActions>
          <LinkButton icon={BookOpenText} href={paths.page(view.id, id)} onClick={onClose}>
            {t("codex.openPage")}
          </LinkButton>
        </DrawerActions>
      )}
    </Drawer>
  );
}
