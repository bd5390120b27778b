import { Footprints } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Roller } from "../../../referee/rolls/roll.ts";
import { metresCovered } from "../../../referee/rolls/surroundings.ts";
import { MOVE, TERRAINS, type Terrain } from "../../../rules/index.ts";
import { RuleChip } from "../../kit/rules/RuleChip.tsx";
import { type Bound, SelectField } from "../../ui/Field.tsx";
import { capital, useFormat } from "../../ui/format.ts";

/** terrain.move: how far a move that would cover `metres` on good ground goes here. */
export function Covered({ roller, metres }: { roller: Roller; metres: number }): ReactNode {
  const { t } = useTranslation();
  const { number } = useFormat();
  const covered = metresCovered(roller, metres);
  return (
    <div className="row">
      <RuleChip rule="terrain.move" icon={Footprints}>
        {t("world.move.covers", { metres: number(covered) })}
      </RuleChip>
      {covered < MOVE.shortMetres && <p className="soft">{t("world.move.slow", { whole: MOVE.shortMetres })}</p>}
    </div>
  );
}

export function TerrainField(field: Bound<Terrain>): ReactNode {
  const { t } = useTranslation();
  const options = TERRAINS.map((value) => ({ value, label: capital(t(`words.terrain.${value}`)) }));
  return <SelectField label={t("world.fields.terrain")} options={options} {...field} />;
}
