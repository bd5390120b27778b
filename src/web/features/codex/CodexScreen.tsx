import { BookOpenText, Plus, Skull } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { PageIndex } from "../../kit/codex/PageIndex.tsx";
import { usePages } from "../../kit/codex/queries.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Empty, Loaded } from "../../ui/States.tsx";
import { Unfinished } from "./Unfinished.tsx";
import { NewPage } from "./writing/lazy.ts";

/** Every page that the viewer knows of. */
export function CodexScreen(): ReactNode {
  const { t } = useTranslation();
  const { view, gm, reader } = useTable();
  const newPage = (close: () => void): ReactNode => <NewPage onClose={close} />;
  // They are not at the foot, which is the bar's.
  const actions = (
    <div className="fitted">
      <LinkButton icon={Skull} href={paths.section(view.id, "npcs")}>
        {t("frame.pages.npcs")}
      </LinkButton>
      {!reader && (
        <DrawerButton look="primary" icon={Plus} opens={newPage}>
          {t("codex.create")}
        </DrawerButton>
      )}
    </div>
  );
  return (
    <Screen title={t("frame.pages.codex")} back={paths.game(view.id)}>
      {actions}
      {!reader && <Unfinished what="page" draft="page.new" opens={newPage} />}
      <Loaded query={usePages()}>
        {(pages) =>
          pages.length === 0 ? (
            <Empty
              icon={BookOpenText}
              title={t("pages.none")}
              text={t(gm ? "codex.noneGm" : reader ? "codex.noneReader" : "codex.nonePlayer")}
            />
          ) : (
            <PageIndex listId={`pages ${view.id}`} pages={pages} to={({ id }) => paths.page(view.id, id)} />
          )
        }
      </Loaded>
    </Screen>
  );
}
