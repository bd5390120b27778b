import { LibraryBig, Plus, X } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Foes } from "../../../../contract/fights/fight.ts";
import { reservesFor } from "../../../../referee/options/npcs.ts";
import { useWholeTable } from "../../../client/table.tsx";
import { DifficultyRow } from "../../../kit/forms/DifficultyRow.tsx";
import { IconButton } from "../../../ui/Button.tsx";
import { Pill } from "../../../ui/Chip.tsx";
import { Group } from "../../../ui/Choice.tsx";
import { type Bound, binder, Checkbox, NumberField, TextField } from "../../../ui/Field.tsx";
import { CreaturePicker } from "../../creatures/lazy.ts";
import { withLevel } from "../../creatures/level.ts";
import { DistanceChoice } from "../fields/DistanceChoice.tsx";
import { useNpcName } from "../npc-actions/action-text.ts";
import styles from "./Foes.module.css";
import { BLANK_GROUP, type FoeGroup, meant, withCreatures } from "./groups.ts";
import { SideChoice } from "./SideDrawer.tsx";

interface FoesFieldsProps extends Bound<Foes> {
  /** With null they are for a later fight, and any NPC will do. */
  readonly sceneId: string | null;
}

/** Fills a command's `foes`. */
export function FoesFields({ sceneId, name, value, onChange }: FoesFieldsProps): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  const groups = field("groups");
  const [picking, setPicking] = useState(false);
  return (
    <>
      <ExistingFields
        sceneId={sceneId}
        {...field("existing")}
        onChange={(existing) => onChange(meant({ ...value, existing }))}
      />
      <Group name={name} label={t("gmFight.foes.groups")}>
        <div className="stack">
          {groups.value.map((group, index) => (
            <GroupFields
              key={index}
              name={`${groups.name}.${index}`}
              value={group}
              onChange={(changed) => groups.onChange(groups.value.with(index, changed))}
              onRemove={() => groups.onChange(groups.value.toSpliced(index, 1))}
            />
          ))}
          <div className="row">
            <Pill icon={Plus} onClick={() => groups.onChange([...groups.value, BLANK_GROUP])}>
              {t("gmFight.foes.addGroup")}
            </Pill>
            <Pill icon={LibraryBig} onClick={() => setPicking(true)}>
              {t("creatures.fromLibrary")}
            </Pill>
          </div>
        </div>
      </Group>
      <Suspense>
        {picking && (
          <CreaturePicker
            several
            onTake={(npcs) => groups.onChange(withCreatures(groups.value, npcs))}
            onClose={() => setPicking(false)}
          />
        )}
      </Suspense>
    </>
  );
}

function ExistingFields({
  sceneId,
  name,
  value,
  onChange,
}: Bound<Foes["existing"]> & Pick<FoesFieldsProps, "sceneId">): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const npcName = useNpcName(sceneId ?? view.logId);
  const reserves = sceneId === null ? view.npcs.filter(({ fallen }) => !fallen) : reservesFor(view, sceneId);
  const ticked = (id: string): boolean => value.some(({ npcId }) => npcId === id);
  const npcs = view.npcs.filter((npc) => reserves.includes(npc) || ticked(npc.id));
  if (npcs.length === 0) return null;
  const toggle = (id: string): void =>
    onChange(ticked(id) ? value.filter(({ npcId }) => npcId !== id) : [...value, { npcId: id, distance: "immediate" }]);
  return (
    <>
      <Group name={name} label={t("gmFight.foes.existing")}>
        <div className="row">
          {npcs.map((npc) => (
            <Pill key={npc.id} pressed={ticked(npc.id)} onClick={() => toggle(npc.id)}>
              {npc.name}
            </Pill>
          ))}
        </div>
      </Group>
      {value.map((entrant, index) => (
        <div key={entrant.npcId} className={styles.group}>
          <SideChoice
            name={`${name}.${index}.side`}
            label={t("gmFight.side.of", { name: npcName(entrant.npcId) })}
            value={entrant.side ?? "foes"}
            onChange={(side) => onChange(value.with(index, { ...entrant, side }))}
          />
          <DistanceChoice
            name={`${name}.${index}.npcId`}
            label={t("gmFight.distanceOf", { name: npcName(entrant.npcId) })}
            value={entrant.distance}
            onChange={(distance) => onChange(value.with(index, { ...entrant, distance }))}
          />
        </div>
      ))}
    </>
  );
}

function GroupFields({ name, value, onChange, onRemove }: Bound<FoeGroup> & { onRemove: () => void }): ReactNode {
  const { t } = useTranslation();
  const group = binder(value, onChange, name);
  const { value: npc, onChange: setNpc, name: path } = group("npc");
  const field = binder(npc, setNpc, path);
  return (
    <div className={styles.group}>
      <div className={styles.named}>
        <TextField label={t("creatures.name")} placeholder={t("gmFight.foes.example")} {...field("name")} />
        <NumberField label={t("gmFight.foes.count")} {...group("count")} />
        <IconButton
          icon={X}
          label={npc.name ? t("common.removeNamed", { name: npc.name }) : t("common.remove")}
          onClick={onRemove}
        />
      </div>
      <DifficultyRow
        label={t("creatures.level")}
        least={1}
        {...field("level")}
        onChange={(level) => setNpc(withLevel(npc, level))}
      />
      <div className="columns">
        <NumberField
          label={t("gmFight.foes.health")}
          {...field("maxHealth")}
          onChange={(health) => setNpc({ ...npc, health, maxHealth: health })}
        />
        <NumberField label={t("gmFight.harm.damage")} {...field("damage")} />
        <NumberField label={t("words.armor")} {...field("armor")} />
      </div>
      <SideChoice
        name={`${name}.side`}
        value={value.side ?? "foes"}
        onChange={(side) => onChange({ ...value, side })}
      />
      <DistanceChoice {...group("distance")} />
      <Checkbox label={t("gmFight.foes.determined")} hint={t("gmFight.foes.determinedHint")} {...field("determined")} />
    </div>
  );
}
