import { LibraryBig, Plus, Swords, X } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Foes } from "../../../../contract/fights/fight.ts";
import { reservesFor } from "../../../../referee/options/npcs.ts";
import { recruitsIn } from "../../../../referee/options/roster.ts";
import { useWholeTable } from "../../../client/table.tsx";
import {
  CommandDrawer,
  type CommandDrawerProps,
  type SceneForm,
  type Send,
  type Sent,
} from "../../../kit/forms/CommandDrawer.tsx";
import { CharacterPills } from "../../../kit/forms/choices.tsx";
import { DifficultyRow } from "../../../kit/forms/DifficultyRow.tsx";
import { IconButton } from "../../../ui/Button.tsx";
import { Pill } from "../../../ui/Chip.tsx";
import { Group } from "../../../ui/Choice.tsx";
import { useOpenDrawer } from "../../../ui/Drawer.tsx";
import { type Bound, binder, Checkbox, NumberField, TextField } from "../../../ui/Field.tsx";
import type { Problem } from "../../../ui/problems.ts";
import { CreaturePicker } from "../../creatures/lazy.ts";
import { withLevel } from "../../creatures/level.ts";
import { DistanceChoice } from "../fields/HarmFields.tsx";
import { ForecastDrawer } from "../forecast/lazy.ts";
import { useNpcName } from "../npc-actions/action-text.ts";
import { NO_FOES } from "../plan/plan.ts";
import { usePlan } from "../plan/use-plan.ts";
import { withFoes } from "../plan/with-foes.ts";
import styles from "./Foes.module.css";
import { BLANK_GROUP, type FoeGroup, figureFaults, foesFaults, meant, withBlank, withCreatures } from "./groups.ts";
import { SideChoice } from "./SideDrawer.tsx";

interface FoesDrawerProps extends SceneForm, Omit<CommandDrawerProps, "onSend"> {
  readonly start?: Foes;
  /** Offers a forecast of the fight with these foes in it, and these characters besides any who already are. */
  readonly forecastWith?: readonly string[];
  readonly onSend: (send: Send, foes: Foes) => Sent;
}

function FoesDrawer({ scene, start = NO_FOES, forecastWith, onSend, children, ...drawer }: FoesDrawerProps): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  const [foes, setFoes] = useState(withBlank(start));
  const checking = (faultsOf: (foes: Foes) => Problem[]) => (): Problem[] => {
    setFoes(meant(foes));
    return faultsOf(foes);
  };
  const joining = { characterIds: forecastWith, foes: meant(foes) };
  const forecast = forecastWith && {
    label: t("forecast.title"),
    check: checking(figureFaults),
    run: () => open((onClose) => <ForecastDrawer scene={scene} joining={joining} onClose={onClose} />),
  };
  return (
    <CommandDrawer
      {...drawer}
      icon={Swords}
      check={checking(foesFaults)}
      aside={forecast}
      onSend={(send) => onSend(send, meant(foes))}
    >
      {children}
      <FoesFields sceneId={scene.id} value={foes} onChange={setFoes} />
    </CommandDrawer>
  );
}

export function StartFightDrawer(form: SceneForm): ReactNode {
  const { t } = useTranslation();
  const { scene } = form;
  const recruits = recruitsIn(useWholeTable().view, scene);
  const [characterIds, setCharacterIds] = useState(recruits.map(({ id }) => id));
  return (
    <FoesDrawer
      {...form}
      title={t("desk.fight.start")}
      subtitle={t("gmFight.start.detail")}
      action={t(characterIds.length === 0 ? "forms.choose" : "gmFight.start.action")}
      disabled={characterIds.length === 0}
      forecastWith={characterIds}
      onSend={(send, foes) => send("start-fight", { sceneId: scene.id, characterIds, foes })}
    >
      <CharacterPills
        name="characterIds"
        label={t("gmFight.start.who")}
        characters={recruits}
        value={characterIds}
        onChange={setCharacterIds}
      />
    </FoesDrawer>
  );
}

export function AddFoesDrawer({ npcId, ...form }: SceneForm & { npcId?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <FoesDrawer
      {...form}
      title={t("gmFight.addFoes.title")}
      subtitle={t("gmFight.addFoes.detail")}
      action={t("gmFight.addFoes.action")}
      forecastWith={[]}
      start={npcId ? { ...NO_FOES, existing: [{ npcId, distance: "immediate" }] } : NO_FOES}
      onSend={(send, foes) => send("add-foes", { sceneId: form.scene.id, foes })}
    />
  );
}

/** Those who arrive with the next NPC turn. */
export function NewcomersDrawer(form: SceneForm & Pick<CommandDrawerProps, "refused">): ReactNode {
  const { t } = useTranslation();
  const { plan, change } = usePlan(form.scene.id);
  return (
    <FoesDrawer
      {...form}
      title={t("gmFight.turn.newcomers")}
      subtitle={t("gmFight.turn.newcomersDetail")}
      action={t("gmFight.turn.keep")}
      start={plan.foes}
      onSend={(_, foes) => change((latest) => withFoes(latest, foes))}
    />
  );
}

interface FoesFieldsProps extends Omit<Bound<Foes>, "name"> {
  readonly sceneId: string;
}

/** Fills a command's `foes`. */
function FoesFields({ sceneId, value, onChange }: FoesFieldsProps): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, "foes");
  const groups = field("groups");
  const [picking, setPicking] = useState(false);
  return (
    <>
      <ExistingFields
        sceneId={sceneId}
        {...field("existing")}
        onChange={(existing) => onChange(meant({ ...value, existing }))}
      />
      <Group name="foes" label={t("gmFight.foes.groups")}>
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

function ExistingFields({ sceneId, name, value, onChange }: Bound<Foes["existing"]> & { sceneId: string }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const npcName = useNpcName(sceneId);
  const reserves = reservesFor(view, sceneId);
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
