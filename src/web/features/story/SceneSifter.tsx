import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../contract/game/views.ts";
import { useGame, useTable } from "../../client/table.tsx";
import { Sifter, type SifterProps } from "../../kit/lists/Sifter.tsx";

/** Filters and sorts the game's scenes. */
export function SceneSifter({ children }: Pick<SifterProps<SceneView>, "children">): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("scenes");
  const unread = useGame((game) => game.unread);
  return (
    <Sifter
      listId={`scenes ${view.id}`}
      label={t("lists.scenes.filter")}
      items={view.scenes}
      kinds={[
        { label: t("lists.scenes.open"), holds: ({ status }) => status === "open" },
        { label: t("lists.scenes.closed"), holds: ({ status }) => status !== "open" },
        { label: t("lists.scenes.unread"), holds: ({ id }) => Boolean(unread[id]), steady: true },
        { label: t("lists.scenes.hidden"), holds: ({ hidden }) => hidden },
      ]}
      orders={[
        { label: t("lists.scenes.inOrder") },
        { label: t("lists.scenes.lastFirst"), compare: (one, other) => other.order - one.order },
        "byName",
      ]}
    >
      {children}
    </Sifter>
  );
}
