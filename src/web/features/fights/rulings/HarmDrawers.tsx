import { HeartCrack, Star } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../../contract/common/limits.ts";
import type { Audience } from "../../../../contract/common/primitives.ts";
import type { Harm } from "../../../../contract/creatures/attack.ts";
import type { Affliction } from "../../../../contract/effects/shorthand.ts";
import { fightingFirst } from "../../../../referee/fights/combatants.ts";
import { livingIn } from "../../../../referee/options/scenes.ts";
import { fallDamage } from "../../../../rules/index.ts";
import { useTable } from "../../../client/table.tsx";
import { AudienceFold } from "../../../kit/forms/AudiencePicker.tsx";
import { CommandDrawer, type SceneForm } from "../../../kit/forms/CommandDrawer.tsx";
import { CharacterPills } from "../../../kit/forms/choices.tsx";
import { DecimalField } from "../../../ui/DecimalField.tsx";
import { byName, SelectField, TextField } from "../../../ui/Field.tsx";
import { useFormat } from "../../../ui/format.ts";
import { Fold } from "../../../ui/List.tsx";
import { AftermathFields, DamageFields } from "../../creatures/attacks/MannerFields.tsx";
import { AfflictionField } from "../../effects/AfflictionField.tsx";

/** In metres: past it, the damage would be more than a Pool can hold. */
const HIGHEST_FALL = 3 * LIMITS.pool;

/** Harm that allows no defence. */
export function HarmDrawer({ scene, characterId, onClose }: SceneForm & { characterId?: string }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters");
  const [characterIds, setCharacterIds] = useState(characterId ? [characterId] : []);
  const [label, setLabel] = useState("");
  const [harm, setHarm] = useState<Harm>({ damage: 1, kind: "ambient", trackSteps: 0, inflicts: null });
  const [audience, setAudience] = useState<Audience>("everyone");
  const [height, setHeight] = useState(Number.NaN);
  const { number } = useFormat();
  const fallText = (metres: number): string =>
    Number.isNaN(metres) ? "" : t("world.fall.label", { metres: number(metres) });
  // action.climb. A cause in her own words is kept.
  const fall = (metres: number): void => {
    setHeight(metres);
    if (label === fallText(height)) setLabel(fallText(metres));
    if (!Number.isNaN(metres)) setHarm({ ...harm, damage: fallDamage(metres), kind: "ambient" });
  };
  const nobody = characterIds.length === 0;
  return (
    <CommandDrawer
      title={t("gmFight.harm.title")}
      subtitle={t("gmFight.harm.detail")}
      action={t(nobody ? "forms.choose" : "gmFight.harm.action")}
      icon={HeartCrack}
      disabled={nobody}
      onSend={(send) => send("harm", { sceneId: scene.id, audience, characterIds, label, harm })}
      onClose={onClose}
    >
      <CharacterPills
        name="characterIds"
        label={t("gmFight.attack.whom")}
        characters={livingIn(view.characters, scene.cast)}
        value={characterIds}
        onChange={setCharacterIds}
      />
      <TextField
        name="label"
        label={t("gmFight.harm.cause")}
        placeholder={t("gmFight.harm.example")}
        value={label}
        onChange={setLabel}
      />
      <DamageFields name="harm" value={harm} onChange={setHarm} />
      <div>
        <Fold label={t("world.fall.fold")}>
          <DecimalField
            name="height"
            label={t("world.fall.height")}
            hint={t("world.fall.hint")}
            min={0}
            max={HIGHEST_FALL}
            value={height}
            onChange={fall}
          />
        </Fold>
        <Fold label={t("gmFight.harm.more")}>
          <AftermathFields name="harm" value={harm} onChange={setHarm} />
        </Fold>
        <AudienceFold scene={scene} value={audience} onChange={setAudience} except={characterIds} />
      </div>
    </CommandDrawer>
  );
}

/** damage.condition. Without a `holderId`, it asks for one. */
export function AfflictDrawer({ scene, holderId, onClose }: SceneForm & { holderId?: string }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters", "npcs", "fights");
  const holders = [
    ...livingIn(view.characters, scene.cast),
    ...fightingFirst(view).filter(({ secrets, fallen }) => secrets?.known && !fallen),
  ];
  const [chosenId, setChosenId] = useState(holderId ?? "");
  const [affliction, setAffliction] = useState<Affliction | null>({ kind: "dazed", rounds: 1 });
  return (
    <CommandDrawer
      title={t("gmFight.afflict.title")}
      subtitle={holders.find(({ id }) => id === holderId)?.name}
      action={t(chosenId ? "gmFight.afflict.action" : "forms.choose")}
      icon={Star}
      disabled={!chosenId}
      onSend={async (send) => affliction && send("afflict", { sceneId: scene.id, holderId: chosenId, affliction })}
      onClose={onClose}
    >
      {!holderId && (
        <SelectField
          name="holderId"
          label={t("gmFight.attack.whom")}
          options={[{ value: "", label: t("forms.choose") }, ...byName(holders)]}
          value={chosenId}
          onChange={setChosenId}
        />
      )}
      <AfflictionField
        name="affliction"
        label={t("gmFight.afflict.condition")}
        required
        value={affliction}
        onChange={setAffliction}
      />
    </CommandDrawer>
  );
}
