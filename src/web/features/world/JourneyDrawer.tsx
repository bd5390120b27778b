import { CalendarClock, Plus, Route, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { CharacterView, SceneView } from "../../../contract/game/views.ts";
import type { Leg } from "../../../contract/world/surroundings.ts";
import { isOpen, livingIn } from "../../../referee/options/scenes.ts";
import { planJourney } from "../../../referee/rolls/surroundings.ts";
import { useTable } from "../../client/table.tsx";
import { useTimeText, useWording } from "../../kit/entries/wording.ts";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { CharacterPills } from "../../kit/forms/choices.tsx";
import { useClockText } from "../../kit/game/clock.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { DecimalField } from "../../ui/DecimalField.tsx";
import { type Bound, binder, byName, Checkbox, SelectField, TextField } from "../../ui/Field.tsx";
import { Fold } from "../../ui/List.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { paceText } from "./JourneyCard.tsx";
import styles from "./Travel.module.css";
import { TerrainField } from "./terrain.tsx";

interface JourneyDrawerProps {
  readonly first: SceneView;
  /** Told of the scene in which it was recorded. */
  readonly onMade?: (sceneId: string) => void;
  readonly onClose: () => void;
}

/** travel.journey: the GM sees each leg's pace and the arrival before she confirms. */
export function JourneyDrawer({ first, onMade, onClose }: JourneyDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("header", "scenes", "characters");
  const wording = useWording();
  const clockText = useClockText();
  const timeText = useTimeText();
  const [label, setLabel] = useState("");
  const [sceneId, setSceneId] = useState(first.id);
  const [chosenIds, setChosenIds] = useState<string[] | null>(null);
  const [typed, setTyped] = useState([BLANK_LEG]);
  const [passTime, setPassTime] = useState(true);

  const cast = livingIn(view.characters, (view.scenes.find(({ id }) => id === sceneId) ?? first).cast);
  const travellers = cast.filter(({ id }) => chosenIds?.includes(id) ?? true);
  const characterIds = travellers.map(({ id }) => id);
  const legs = typed.map((leg) => ({ ...leg, mountedIds: leg.mountedIds.filter((id) => characterIds.includes(id)) }));
  const measured = legs.filter(isMeasured);
  const journey = planJourney(travellers, measured);
  const missing = travellers.length === 0 ? "forms.choose" : legs.every(isMeasured) ? null : "world.travel.incomplete";
  // Time that a traveller already has pending passes with the journey's.
  const earlier = Math.max(0, ...travellers.map(({ pending }) => pending ?? 0));
  return (
    <CommandDrawer
      title={t("world.travel.plan")}
      subtitle={t("world.clock.now", { date: clockText(view.header.clock) })}
      action={t(missing ?? "world.travel.confirm")}
      icon={Route}
      disabled={missing !== null}
      onSend={async (send) => {
        const done = await send("travel", { sceneId, label, characterIds, legs, passTime });
        if (done) onMade?.(sceneId);
        return done;
      }}
      onClose={onClose}
    >
      <TextField name="label" label={t("world.travel.label")} value={label} onChange={setLabel} />
      <SelectField
        name="sceneId"
        label={t("world.travel.scene")}
        options={byName(view.scenes.filter(isOpen))}
        value={sceneId}
        onChange={setSceneId}
      />
      <CharacterPills
        name="characterIds"
        label={t("world.travel.travellers")}
        characters={cast}
        value={characterIds}
        onChange={setChosenIds}
      />
      {legs.map((leg, index) => {
        const number = index + 1;
        const planned = journey.legs[measured.indexOf(leg)];
        return (
          <fieldset key={index} aria-label={t("world.travel.leg.title", { number })} className={styles.leg}>
            <div className={styles.head}>
              <span className="eyebrow">{t("world.travel.leg.title", { number })}</span>
              {legs.length > 1 && (
                <IconButton
                  icon={X}
                  label={t("world.travel.leg.remove", { number })}
                  onClick={() => setTyped(legs.toSpliced(index, 1))}
                />
              )}
            </div>
            <LegFields
              name={`legs.${index}`}
              travellers={travellers}
              value={leg}
              onChange={(next) => setTyped(legs.with(index, next))}
            />
            {planned && <b>{paceText(planned, timeText(planned.minutes), wording)}</b>}
          </fieldset>
        );
      })}
      {legs.length < LIMITS.legs && (
        <Button icon={Plus} onClick={() => setTyped([...legs, BLANK_LEG])}>
          {t("world.travel.leg.add")}
        </Button>
      )}
      <Choice
        name="passTime"
        label={t("world.travel.when")}
        hint={passTime ? undefined : t("world.travel.laterHint")}
        options={[
          { value: true, label: t("world.travel.now") },
          { value: false, label: t("world.travel.later") },
        ]}
        value={passTime}
        onChange={setPassTime}
      />
      {missing === null && (
        <Notice icon={CalendarClock}>
          {t("world.travel.arrival", {
            time: timeText(journey.minutes),
            date: clockText(view.header.clock + earlier + journey.minutes),
          })}
          {earlier > 0 && ` ${t("world.travel.earlier")}`}
        </Notice>
      )}
    </CommandDrawer>
  );
}

const KM = { min: LIMITS.leastKm, max: LIMITS.km } as const;

const BLANK_LEG: Leg = {
  label: "",
  km: Number.NaN,
  overland: false,
  terrain: "normal",
  highGravity: false,
  mountedIds: [],
  transport: null,
};

function isMeasured({ km, transport }: Leg): boolean {
  return ![km, ...Object.values(transport ?? {})].some(Number.isNaN);
}

function LegFields({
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
