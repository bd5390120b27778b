import { Box, PawPrint, Skull } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { NpcView } from "../../../contract/game/views.ts";
import { fightingFirst } from "../../../referee/fights/combatants.ts";
import { paths } from "../../client/paths.ts";
import { useNames } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { usePages } from "../../kit/codex/queries.ts";
import { NameList, type NameRow } from "../../kit/lists/NameList.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { capital } from "../../ui/format.ts";
import { Section } from "../../ui/List.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Empty, Loading } from "../../ui/States.tsx";
import { portraitUrl } from "../pictures/pictures.tsx";
import { NpcDrawer } from "./lazy-drawer.ts";

const ImportNpcDrawer = lazy(
  async () => (await import("./ImportNpcDrawer.tsx")).ImportNpcDrawer,
  ["characters", "corrections", "creatures", "editor", "forms", "gmFight", "imports", "intrusions", "items", "world"],
);

/** The children are the GM's alone, and come before the list. */
export function NpcsScreen({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("npcs");
  const footer = gm && (
    <div className="fitted">
      <DrawerButton opens={(close) => <ImportNpcDrawer onClose={close} />}>{t("characters.files.npc")}</DrawerButton>
      <DrawerButton look="primary" opens={(close) => <NpcDrawer onClose={close} />}>
        {t("creatures.create")}
      </DrawerButton>
    </div>
  );
  return (
    <Screen title={t("frame.pages.npcs")} back={paths.section(view.id, "codex")} footer={footer}>
      {gm && children}
      {view.npcs.length === 0 ? (
        <Empty icon={Skull} title={t("creatures.none")} text={t(gm ? "creatures.noneGm" : "creatures.nonePlayer")} />
      ) : gm ? (
        <Section title={t("frame.pages.npcs")}>
          <NpcList />
        </Section>
      ) : (
        <NpcList />
      )}
    </Screen>
  );
}

/** A line for each, which leads to its page. */
function NpcList(): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("npcs", "fights");
  const nameOf = useNames();
  const pages = usePages();
  // If the pages cannot be had, nothing is known to be archived.
  if (pages.isPending) return <Loading />;
  const archivedIds = new Set(pages.data?.filter(({ archived }) => archived).map(({ id }) => id));

  function rowOf(npc: NpcView): NameRow {
    const { id, kind, level, health, fallen, companionOf, secrets } = npc;
    const facts = [
      level === null ? t(`creatures.kinds.${kind}`) : t("creatures.chips.level", { level }),
      fallen ? t(`creatures.chips.fallen.${kind}`) : health && t("creatures.chips.health", health),
      companionOf && t("companions.bond.of", { name: nameOf(companionOf) }),
    ];
    return {
      icon: kind === "object" ? Box : companionOf ? PawPrint : Skull,
      picture: portraitUrl(view, npc),
      detail: capital(facts.filter(Boolean).join(" · ")),
      secret: secrets?.known === false ? t("pages.onlyYou") : undefined,
      to: `${paths.page(view.id, id)}?npcs`,
    };
  }

  return (
    <NameList
      listId={`npcs ${view.id}`}
      label={t("pages.filter")}
      items={fightingFirst(view).map((npc) => ({ ...npc, archived: archivedIds.has(npc.id) }))}
      kinds={[
        { label: t("creatures.list.creatures"), holds: ({ kind }) => kind === "creature" },
        { label: t("creatures.list.objects"), holds: ({ kind }) => kind === "object" },
        { label: t("creatures.list.companions"), holds: ({ companionOf }) => companionOf !== undefined },
        { label: t("creatures.list.hidden"), holds: ({ secrets }) => secrets?.known === false },
        { label: t("creatures.list.fallen"), holds: ({ fallen }) => fallen },
      ]}
      orders={[
        { label: t("creatures.list.usual") },
        "byName",
        { label: t("creatures.list.byLevel"), compare: (one, other) => (other.level ?? 0) - (one.level ?? 0) },
      ]}
      rowOf={rowOf}
    />
  );
}
