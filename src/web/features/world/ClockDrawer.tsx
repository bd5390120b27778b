import { CalendarClock } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { dateOf, momentOf } from "../../../rules/index.ts";
import { useTable } from "../../client/table.tsx";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { useClockText } from "../../kit/game/clock.ts";
import { Choice } from "../../ui/Choice.tsx";
import { binder, NumberField } from "../../ui/Field.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { DATE_PARTS, dateFaults, minutesIn, SPAN_PARTS, SPANS, spanFaults } from "./clock.ts";

const MODES = ["pass", "set"] as const;
const PRESETS = ["minutes", "hour", "rest", "day"] as const;

/** travel.calendar. It counts from the time at which it opened, so that a second tap adds nothing. */
export function ClockDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const clockText = useClockText();
  const { header, characters } = useTable("header", "characters").view;
  const [from] = useState(header.clock);
  const [mode, setMode] = useState<(typeof MODES)[number]>("pass");
  const [span, setSpan] = useState(SPANS.minutes);
  const [date, setDate] = useState(dateOf(from));
  const clock = mode === "pass" ? from + minutesIn(span) : momentOf(date);
  const faults = mode === "pass" ? spanFaults(span, from) : dateFaults(date);
  return (
    <CommandDrawer
      title={t("world.clock.title")}
      subtitle={t("world.clock.now", { date: clockText(from) })}
      action={t(`world.clock.action.${mode}`)}
      check={() => faults}
      onSend={(send) => send("set-clock", { clock })}
      onClose={onClose}
    >
      <Choice
        name="mode"
        label={t("world.clock.mode")}
        options={MODES.map((value) => ({ value, label: t(`world.clock.modes.${value}`) }))}
        value={mode}
        onChange={setMode}
      />
      {mode === "pass" && (
        <Choice
          name="span"
          label={t("world.clock.howLong")}
          size="narrow"
          options={PRESETS.map((value) => ({ value, label: t(`world.clock.spans.${value}`) }))}
          value={PRESETS.find((preset) => minutesIn(SPANS[preset]) === minutesIn(span))}
          onChange={(preset) => setSpan(SPANS[preset])}
        />
      )}
      <div className="columns">
        {mode === "pass"
          ? SPAN_PARTS.map((part) => (
              <NumberField key={part} label={t(`world.clock.parts.${part}`)} {...binder(span, setSpan)(part)} />
            ))
          : DATE_PARTS.map((part) => (
              <NumberField key={part} label={t(`world.clock.parts.${part}`)} {...binder(date, setDate)(part)} />
            ))}
      </div>
      {faults.length === 0 && (
        <Notice icon={CalendarClock}>
          {t("world.clock.after", { date: clockText(clock) })}
          {clock > from && characters.some(({ pending }) => pending) && ` ${t("world.travel.pending.counted")}`}
        </Notice>
      )}
    </CommandDrawer>
  );
}
