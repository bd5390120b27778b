import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../contract/game/views.ts";
import type { Thing } from "../../../contract/workshop/project.ts";
import { USUAL_DEPLETION } from "../../../referee/rolls/project.ts";
import {
  type Binder,
  binder,
  byName,
  Checkbox,
  NumberField,
  SelectField,
  TextArea,
  TextField,
} from "../../ui/Field.tsx";

const KINDS: readonly Thing["kind"][] = ["other", "cypher", "artifact", "oddity", "material"];

/** What decides how hard it is. */
export function ThingFields({ bind }: { bind: Binder<Thing> }): ReactNode {
  const { t } = useTranslation();
  const kinds = KINDS.map((value) => ({ value, label: t(`words.itemKind.${value}`) }));
  return (
    <>
      <TextField {...bind("name")} label={t("items.field.name")} />
      <div className="columns">
        <SelectField {...bind("kind")} label={t("items.field.kind")} options={kinds} />
        <NumberField {...bind("level")} label={t("items.field.level")} />
      </div>
    </>
  );
}

/** The rest of what it will be on the sheet. */
export function ThingDetails({ bind }: { bind: Binder<Thing> }): ReactNode {
  const { t } = useTranslation();
  const kind = bind("kind").value;
  const depletion = bind("depletion");
  const die = binder(depletion.value ?? USUAL_DEPLETION, depletion.onChange, depletion.name);
  return (
    <>
      <TextArea {...bind("text")} label={t("items.field.text")} />
      <NumberField {...bind("quantity")} label={t("items.field.quantity")} />
      {kind === "cypher" && <Checkbox {...bind("occultic")} label={t("items.field.occultic")} />}
      {kind === "artifact" && <p className="soft">{t("items.field.depletion")}</p>}
      {kind === "artifact" && (
        <div className="columns">
          <NumberField {...die("atMost")} label={t("items.field.atMost")} />
          <NumberField {...die("sides")} label={t("items.field.sides")} />
        </div>
      )}
    </>
  );
}

interface SceneSelectProps {
  readonly scenes: readonly SceneView[];
  readonly value: string;
  readonly onChange: (sceneId: string) => void;
}

/** Fills a command's `sceneId`, if there is a choice. */
export function SceneSelect({ scenes, ...field }: SceneSelectProps): ReactNode {
  const { t } = useTranslation();
  const options = byName(scenes);
  return scenes.length > 1 && <SelectField name="sceneId" label={t("workshop.scene")} options={options} {...field} />;
}
