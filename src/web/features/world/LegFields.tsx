import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { CharacterView } from "../../../contract/game/views.ts";
import type { Leg } from "../../../contract/world/surroundings.ts";
import { CharacterPills } from "../../kit/forms/choices.tsx";
import { type Bound, binder } from "../../ui/binder.ts";
import { Checkbox, Choice } from "../../ui/Choice.tsx";
import { DecimalField } from "../../ui/DecimalField.tsx";
import { TextField } from "../../ui/Field.tsx";
import { Fold } from "../../ui/Form.tsx";
import { TerrainField } from "./TerrainField.tsx";

const KM = { min: LIMITS.leastKm, max: LIMITS.km } as const;

export const BLANK_LEG: Leg = {
  label: "",
  km: Number.NaN,
  overland: false,
  terrain: "normal",
  highGravity: false,
  mountedIds: [],
  transport: null,
};

export function isMeasured({ km, transport }: Leg): boolean {
  return ![km, ...Object.values(transport ?? {})].some(Number.isNaN);
}

export function LegFields({
  travellers,
  name,
  value,
  onChange,
}: Bound<Leg> & { travellers: readonly CharacterView[] }): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  const transport = field("transport");
  const pace = transport.value && binder(transport.value, transport.onChange, transport.name);
  return (
    <>
      <div className="columns">
        <DecimalField label={t("world.travel.leg.km")} {...KM} {...field("km")} />
        {!pace && <TerrainField {...field("terrain")} />}
      </div>
      {!pace && (
        <Choice
          label={t("world.travel.leg.way")}
          options={[
            { value: false, label: t("world.travel.leg.road") },
            { value: true, label: t("world.travel.leg.overland") },
          ]}
          {...field("overland")}
        />
      )}
      <Fold label={t("world.travel.leg.more")}>
        <Checkbox
          name={transport.name}
          label={t("world.travel.leg.vehicle")}
          hint={t("world.travel.leg.vehicleHint")}
          value={pace !== null}
          onChange={(on) => transport.onChange(on ? { kmPerDay: Number.NaN, kmPerHour: Number.NaN } : null)}
        />
        {pace ? (
          <div className="columns">
            <DecimalField label={t("world.travel.leg.perDay")} {...KM} {...pace("kmPerDay")} />
            <DecimalField label={t("world.travel.leg.perHour")} {...KM} {...pace("kmPerHour")} />
          </div>
        ) : (
          <>
            <CharacterPills
              label={t("world.travel.leg.mounted")}
              hint={t("world.travel.leg.mountedHint")}
              characters={travellers}
              {...field("mountedIds")}
            />
            <Checkbox label={t("surroundings.gravity.high")} {...field("highGravity")} />
          </>
        )}
        <TextField label={t("world.travel.leg.label")} {...field("label")} />
      </Fold>
    </>
  );
}
