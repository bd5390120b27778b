import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { TERRAINS, type Terrain } from "../../../rules/index.ts";
import type { Bound } from "../../ui/binder.ts";
import { SelectField } from "../../ui/Field.tsx";
import { capital } from "../../ui/format.ts";

export function TerrainField(field: Bound<Terrain>): ReactNode {
  const { t } = useTranslation();
  const options = TERRAINS.map((value) => ({ value, label: capital(t(`words.terrain.${value}`)) }));
  return <SelectField label={t("world.fields.terrain")} options={options} {...field} />;
}
