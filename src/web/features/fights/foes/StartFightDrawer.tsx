import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Encounter, Opening } from "../../../../contract/fights/fight.ts";
import { recruitsIn } from "../../../../referee/options/roster.ts";
import { useWholeTable } from "../../../client/table.tsx";
import type { SceneForm } from "../../../kit/forms/CommandDrawer.tsx";
import { CharacterPills } from "../../../kit/forms/choices.tsx";
import { Choice } from "../../../ui/Choice.tsx";
import { byName, Checkbox, SelectField } from "../../../ui/Field.tsx";
import { LongText } from "../../../ui/LongText.tsx";
import styles from "./Foes.module.css";
import { FoesDrawer } from "./FoesDrawers.tsx";

const OPENINGS = ["asked", "rolled", "ambush"] as const satisfies Opening[];

interface StartProps extends SceneForm {
  readonly encounter?: Encounter;
  readonly onStarted?: () => void;
}

export function StartFightDrawer({ encounter: given, onStarted, ...form }: StartProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const { scene } = form;
  const recruits = recruitsIn(view, scene);
  const [characterIds, setCharacterIds] = useState(recruits.map(({ id }) => id));
  const [opening, setOpening] = useState<Opening>("asked");
  const [encounter, setEncounter] = useState(given);
  const [reusable, setReusable] = useState(false);
  const encounterId = encounter && !reusable ? encounter.id : null;
  return (
    <FoesDrawer
      {...form}
      title={t("desk.fight.start")}
      subtitle={scene.name}
      action={t(characterIds.length === 0 ? "forms.choose" : "gmFight.start.action")}
      disabled={characterIds.length === 0}
      start={encounter?.foes}
      forecastWith={characterIds}
      ambush={opening === "ambush"}
      onSend={async (send, foes) => {
        const done = await send("start-fight", { sceneId: scene.id, characterIds, foes, opening, encounterId });
        if (done) onStarted?.();
        return done;
      }}
    >
      {view.encounters.length > 0 && (
        <SelectField
          name="encounterId"
          label={t("gmFight.start.encounter")}
          none={t("gmFight.start.improvised")}
          options={byName(view.encounters)}
          value={encounter?.id ?? null}
          onChange={(chosen) => setEncounter(view.encounters.find(({ id }) => id === chosen))}
        />
      )}
      {encounter?.notes && <LongText className={styles.notes}>{encounter.notes}</LongText>}
      {encounter && (
        <Checkbox name="reusable" label={t("gmFight.start.reusable")} value={reusable} onChange={setReusable} />
      )}
      <CharacterPills
        name="characterIds"
        label={t("gmFight.start.who")}
        characters={recruits}
        value={characterIds}
        onChange={setCharacterIds}
      />
      <Choice
        name="opening"
        label={t("gmFight.start.opening")}
        hint={t(`gmFight.start.hints.${opening}`)}
        options={OPENINGS.map((value) => ({ value, label: t(`gmFight.start.openings.${value}`) }))}
        value={opening}
        onChange={setOpening}
      />
    </FoesDrawer>
  );
}
