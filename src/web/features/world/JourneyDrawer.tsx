import { CalendarClock, Plus, Route, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { SceneView } from "../../../contract/game/views.ts";
import { planJourney } from "../../../referee/rolls/journey.ts";
import { livingCast } from "../../client/people.ts";
import { openScenes } from "../../client/scenes.ts";
import { useTable } from "../../client/table.tsx";
import { useTimeText, useWording } from "../../kit/entries/wording.ts";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { CharacterPills } from "../../kit/forms/choices.tsx";
import { useClockText } from "../../kit/game/clock.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { SelectField, TextField } from "../../ui/Field.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { BLANK_LEG, isMeasured, LegFields } from "./LegFields.tsx";
import { paceText } from "./leg-text.ts";
import styles from "./Travel.module.css";

interface JourneyDrawerProps {
  readonly first: SceneView;
  /** Told of the scene in which it was recorded. */
  readonly onMade?: (sceneId: string) => void;
  readonly onClose: () => void;
}

/** travel.journey: the GM sees each leg's pace and the arrival before she confirms. */
export function JourneyDrawer({ first, onMade, onClose }: JourneyDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const wording = useWording();
  const clockText = useClockText();
  const timeText = useTimeText();
  const [label, setLabel] = useState("");
  const [sceneId, setSceneId] = useState(first.id);
  const [chosenIds, setChosenIds] = useState<string[] | null>(null);
  const [typed, setTyped] = useState([BLANK_LEG]);
  const [passTime, setPassTime] = useState(true);

  const cast = livingCast(view, view.scenes.find(({ id }) => id === sceneId) ?? first);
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
        options={openScenes(view).map(({ id, name }) => ({ value: id, label: name }))}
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
