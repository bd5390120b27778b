import { ChartColumn, Pencil, Plus, Swords, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { Encounter } from "../../../../contract/fights/fight.ts";
import { fightAt } from "../../../../referee/fights/combatants.ts";
import { isOpen } from "../../../../referee/options/scenes.ts";
import { paths } from "../../../client/paths.ts";
import { castOf } from "../../../client/people.ts";
import { useTable, useWholeTable } from "../../../client/table.tsx";
import { CommandDrawer } from "../../../kit/forms/CommandDrawer.tsx";
import { ToolsDrawer } from "../../../kit/forms/ToolsDrawer.tsx";
import { Chip } from "../../../ui/Chip.tsx";
import { DrawerButton, DrawerIconButton } from "../../../ui/Drawer.tsx";
import { Section } from "../../../ui/List.tsx";
import { LongText } from "../../../ui/LongText.tsx";
import { ForecastDrawer } from "../forecast/lazy.ts";
import { EncounterDrawer } from "./EncounterDrawer.tsx";
import styles from "./Foes.module.css";
import { StartFightDrawer } from "./StartFightDrawer.tsx";

/** The GM's prepared encounters. */
export function Encounters(): ReactNode {
  const { t } = useTranslation();
  const { encounters } = useTable("encounters").view;
  return (
    <Section title={t("gmFight.encounters.title")}>
      <div className="stack">
        {encounters.map((encounter) => (
          <EncounterCard key={encounter.id} encounter={encounter} />
        ))}
        <DrawerButton icon={Plus} opens={(close) => <EncounterDrawer onClose={close} />}>
          {t("gmFight.encounters.prepare")}
        </DrawerButton>
      </div>
    </Section>
  );
}

function EncounterCard({ encounter }: { encounter: Encounter }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const { id: encounterId, name, notes, foes } = encounter;
  const entrants = [
    ...foes.existing.map((each) => ({ ...each, count: 1, npc: view.npcs.find(({ id }) => id === each.npcId) })),
    ...foes.groups,
  ];
  const joining = { characterIds: castOf(view).map(({ id }) => id), foes };
  const discard = t("gmFight.encounters.discard", { name });
  return (
    <article className="card stack" aria-label={name}>
      <h3>{name}</h3>
      <div className="row">
        {entrants.map(({ npc, count, side = "foes" }, index) => (
          <Chip key={index} tone={side === "party" ? "accent" : "plain"}>
            {count > 1 && `${count} × `}
            {npc?.name}
            {side !== "foes" && ` · ${t(`gmFight.side.names.${side}`)}`}
          </Chip>
        ))}
      </div>
      {notes && <LongText className={styles.notes}>{notes}</LongText>}
      <div className={styles.tools}>
        <DrawerButton icon={Swords} opens={(close) => <WhereDrawer encounter={encounter} onClose={close} />}>
          {t("gmFight.encounters.start")}
        </DrawerButton>
        <DrawerIconButton
          icon={ChartColumn}
          label={t("gmFight.encounters.forecast", { name })}
          opens={(close) => <ForecastDrawer scene={{ id: view.logId }} joining={joining} onClose={close} />}
        />
        <DrawerIconButton
          icon={Pencil}
          label={t("creatures.edit", { name })}
          opens={(close) => <EncounterDrawer encounter={encounter} onClose={close} />}
        />
        <DrawerIconButton
          icon={Trash2}
          label={discard}
          opens={(close) => (
            <CommandDrawer
              title={discard}
              action={t("common.remove")}
              icon={Trash2}
              onSend={(send) => send("remove-encounter", { encounterId })}
              onClose={close}
            >
              <p>{t("gmFight.encounters.discardText")}</p>
            </CommandDrawer>
          )}
        />
      </div>
    </article>
  );
}

/** Asks for the scene, and goes there once the fight has started. */
function WhereDrawer({ encounter, onClose }: { encounter: Encounter; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("scenes", "fights");
  const [, navigate] = useLocation();
  const calm = view.scenes.filter((scene) => isOpen(scene) && !fightAt(view, scene.id));
  return (
    <ToolsDrawer
      title={encounter.name}
      subtitle={t(calm.length > 0 ? "gmFight.encounters.where" : "gmFight.encounters.nowhere")}
      tools={calm.map((scene) => ({
        icon: Swords,
        title: scene.name,
        detail: "",
        form: (
          <StartFightDrawer
            scene={scene}
            encounter={encounter}
            onStarted={() => navigate(paths.scene(view.id, scene.id))}
            onClose={onClose}
          />
        ),
      }))}
      onClose={onClose}
    />
  );
}
