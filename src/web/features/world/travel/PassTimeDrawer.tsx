import { CalendarClock } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "../../../client/table.tsx";
import { useTimeText } from "../../../kit/entries/time-text.ts";
import { CharacterPills } from "../../../kit/forms/CharacterPills.tsx";
import { CommandDrawer } from "../../../kit/forms/CommandDrawer.tsx";
import { useClockText } from "../../../kit/game/clock.ts";
import { Choice } from "../../../ui/Choice.tsx";
import { Notice } from "../../../ui/Notice.tsx";

/** travel.calendar: the GM clears some characters' pending time, and moves the clock or leaves it. */
export function PassTimeDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const clockText = useClockText();
  const timeText = useTimeText();
  const busy = view.characters.filter(({ pending }) => pending);
  const [characterIds, setCharacterIds] = useState(busy.map(({ id }) => id));
  const [moveClock, setMoveClock] = useState(true);
  const minutes = Math.max(0, ...busy.map(({ id, pending }) => (characterIds.includes(id) ? (pending ?? 0) : 0)));
  return (
    <CommandDrawer
      title={t("travel.pending.title")}
      subtitle={t("travel.pending.together")}
      action={t(minutes > 0 ? "travel.pending.pass" : "play.chooseWhom")}
      disabled={minutes === 0}
      onSend={(send) => send("pass-time", { characterIds, moveClock })}
      onClose={onClose}
    >
      <CharacterPills
        name="characterIds"
        label={t("play.forWhom")}
        characters={busy}
        value={characterIds}
        onChange={setCharacterIds}
      />
      <Choice
        name="moveClock"
        label={t("travel.when")}
        size="wide"
        options={[
          { value: true, label: t("travel.pending.moves", { time: timeText(minutes) }) },
          { value: false, label: t("travel.pending.stays") },
        ]}
        value={moveClock}
        onChange={setMoveClock}
      />
      <Notice icon={CalendarClock}>
        {t("gm.clock.after", { date: clockText(view.header.clock + (moveClock ? minutes : 0)) })}
      </Notice>
    </CommandDrawer>
  );
}
