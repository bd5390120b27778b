import { Drama, Gauge, Milestone, TrendingUp, UserRound } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../../../contract/characters/sheet.ts";
import { ADVANCE, ADVANCE_STEPS, RECOVERY_MINUTES, STATS, stepsBought, TRACK } from "../../../../rules/index.ts";
import { recoveryLength } from "../../../kit/game/clock.ts";
import { Choice, Group } from "../../../ui/Choice.tsx";
import { type Binder, binder, Checkbox, NumberField, SelectField, TextField } from "../../../ui/Field.tsx";
import { capital } from "../../../ui/format.ts";
import { IdentityFields, StatFields } from "./CommonFields.tsx";
import type { SheetPart } from "./SheetParts.tsx";

interface Figures {
  readonly sheet: Sheet;
  readonly field: Binder<Sheet>;
  /** Asks one number a Pool. */
  readonly full: boolean;
  /** Left out once it is in play, when its Pools are always asked for apart from their maximums. */
  readonly onFull: ((full: boolean) => void) | undefined;
}

/** A sheet's parts besides its lists: the `main` ones, without which there is no character, and the `rare`. */
export function useFigureParts({ sheet, field, full, onFull }: Figures): Record<"main" | "rare", SheetPart[]> {
  const { t } = useTranslation();
  const advances = field("advances");
  const advance = binder(advances.value, advances.onChange, advances.name);
  const shown = (value: number): string => (Number.isFinite(value) ? String(value) : "–");
  const identity: SheetPart = {
    icon: UserRound,
    title: t("characters.form.identity"),
    detail: sheet.name,
    owns: ["name", "description"],
    fields: <IdentityFields field={field} />,
  };
  const pools: SheetPart = {
    icon: Gauge,
    title: t("characters.form.stats"),
    detail: STATS.map(
      (stat) => `${t(`words.stat.${stat}`)} ${shown(sheet.pools[stat])}/${shown(sheet.maxPools[stat])}`,
    ).join(" · "),
    owns: ["maxPools", "pools", "edge", "track", "recoveries"],
    fields: (
      <>
        <div>
          <StatFields
            label={t(full ? "characters.form.pools" : "characters.form.maxPools")}
            each={full ? "poolOf" : "maxOf"}
            {...field("maxPools")}
          />
          {onFull && (
            <Checkbox
              name="notFull"
              label={t("characters.form.notFull")}
              value={!full}
              onChange={(hurt) => onFull(!hurt)}
            />
          )}
        </div>
        {!full && (
          <>
            <StatFields label={t("characters.form.currentPools")} each="currentOf" {...field("pools")} />
            <Choice
              label={t("characters.sheet.track")}
              size="wide"
              options={TRACK.map((value) => ({ value, label: t(`words.track.${value}`) }))}
              {...field("track")}
            />
            <SelectField
              label={t("characters.sheet.recoveries")}
              options={RECOVERY_MINUTES.map((_, used) => ({
                value: used,
                label: t("characters.form.recoveries", { used, next: recoveryLength(used, t) }),
              }))}
              {...field("recoveries")}
            />
          </>
        )}
        <StatFields label={t("words.edge")} each="edgeOf" {...field("edge")} />
      </>
    ),
  };
  const figures = [
    ["tier", t("characters.sheet.tier")],
    ["effort", t("words.effort")],
    ["xp", t("words.xp")],
  ] as const;
  const standing: SheetPart = {
    icon: Milestone,
    title: t("characters.form.standing"),
    detail: figures.map(([key, label]) => `${label} ${shown(sheet[key])}`).join(" · "),
    owns: ["tier", "effort", "xp"],
    fields: (
      <div className="columns">
        {figures.map(([key, label]) => (
          <NumberField key={key} label={label} {...field(key)} />
        ))}
      </div>
    ),
  };
  const concept: SheetPart = {
    icon: Drama,
    title: t("characters.form.concept"),
    detail: [sheet.descriptor, sheet.type, sheet.focus].filter(Boolean).join(" · "),
    owns: ["descriptor", "type", "focus"],
    fields: (["descriptor", "type", "focus"] as const).map((key) => (
      <TextField key={key} label={t(`characters.sheet.${key}`)} {...field(key)} />
    )),
  };
  const bought = { tier: shown(sheet.tier), bought: stepsBought(sheet).length, total: ADVANCE.stepsPerTier };
  const progress: SheetPart = {
    icon: TrendingUp,
    title: t("characters.form.progress"),
    detail: t("characters.growth.progress", bought),
    owns: ["advances", "cypherLimit"],
    fields: (
      <>
        <Group name={advances.name} label={t("characters.sheet.advances")}>
          {ADVANCE_STEPS.map((step) => (
            <Checkbox key={step} label={capital(t(`characters.growth.step.${step}`))} {...advance(step)} />
          ))}
        </Group>
        <NumberField label={t("characters.sheet.cypherLimit")} {...field("cypherLimit")} />
      </>
    ),
  };
  return { main: [identity, pools, standing], rare: [concept, progress] };
}
