import { CalendarClock, Hourglass, Route } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { isOpen, likeliestFirst, livingIn } from "../../../referee/options/scenes.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { useTimeText } from "../../kit/entries/wording.ts";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { CharacterPills } from "../../kit/forms/choices.tsx";
import { useClockText } from "../../kit/game/clock.ts";
import { RuleChip } from "../../kit/rules/RuleChip.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { capital } from "../../ui/format.ts";
import { List, Row, Section } from "../../ui/List.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { ClockDrawer } from "./ClockDrawer.tsx";
import { JourneyDrawer } from "./JourneyDrawer.tsx";
import styles from "./Travel.module.css";

/** The game's date, the time that characters have pending, and for the GM the way to a journey. */
export function TravelScreen(): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("header", "scenes", "characters");
  const clockText = useClockText();
  const timeText = useTimeText();
  const [madeIn, setMadeIn] = useState<string>();
  const recorded = view.scenes.find(({ id }) => id === madeIn);
  const busy = view.characters.filter(({ pending }) => pending);
  const peopled = view.scenes.filter(isOpen).filter((each) => livingIn(view.characters, each.cast).length > 0);
  const [scene] = likeliestFirst(peopled);
  const plan = scene ? (
    <DrawerButton
      look="primary"
      icon={Route}
      opens={(onClose) => <JourneyDrawer first={scene} onMade={setMadeIn} onClose={onClose} />}
    >
      {t("world.travel.plan")}
    </DrawerButton>
  ) : (
    <p className="soft">{t("world.travel.needsScene")}</p>
  );
  return (
    <Screen
      title={t("frame.pages.travel")}
      subtitle={view.header.settings.name}
      back={paths.game(view.id)}
      footer={gm && plan}
    >
      {recorded && (
        <Notice icon={Route}>
          <p>{t("world.travel.made", { scene: recorded.name })}</p>
          <Link href={paths.scene(view.id, recorded.id)}>{t("world.travel.see")}</Link>
        </Notice>
      )}
      <Section title={t("world.travel.today")}>
        <div className="card stack">
          <p className={styles.date}>{capital(clockText(view.header.clock))}</p>
          <div className="row">
            <RuleChip rule="travel.calendar">{t("words.calendar")}</RuleChip>
          </div>
          {gm && (
            <DrawerButton icon={CalendarClock} opens={(onClose) => <ClockDrawer onClose={onClose} />}>
              {t("world.travel.setClock")}
            </DrawerButton>
          )}
        </div>
      </Section>
      <Section title={t("world.travel.pending.title")}>
        {busy.length === 0 && <p className="soft">{t("world.travel.pending.none")}</p>}
        <List>
          {busy.map(({ id, name, pending }) => (
            <Row key={id} title={name} detail={timeText(pending ?? 0)} />
          ))}
        </List>
        {gm && busy.length > 0 && (
          <DrawerButton icon={Hourglass} opens={(onClose) => <PassTimeDrawer onClose={onClose} />}>
            {t("world.travel.pending.pass")}
          </DrawerButton>
        )}
      </Section>
    </Screen>
  );
}

/** travel.calendar: the GM clears some characters' pending time, and moves the clock or leaves it. */
function PassTimeDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("header", "characters");
  const clockText = useClockText();
  const timeText = useTimeText();
  const busy = view.characters.filter(({ pending }) => pending);
  const [characterIds, setCharacterIds] = useState(busy.map(({ id }) => id));
  const [moveClock, setMoveClock] = useState(true);
  const minutes = Math.max(0, ...busy.map(({ id, pending }) => (characterIds.includes(id) ? (pending ?? 0) : 0)));
  return (
    <CommandDrawer
      title={t("world.travel.pending.title")}
      subtitle={t("world.travel.pending.together")}
      action={t(minutes > 0 ? "world.travel.pending.pass" : "forms.chooseWhom")}
      disabled={minutes === 0}
      onSend={(send) => send("pass-time", { characterIds, moveClock })}
      onClose={onClose}
    >
      <CharacterPills
        name="characterIds"
        label={t("forms.forWhom")}
        characters={busy}
        value={characterIds}
        onChange={setCharacterIds}
      />
      <Choice
        name="moveClock"
        label={t("world.travel.when")}
        size="wide"
        options={[
          { value: true, label: t("world.travel.pending.moves", { time: timeText(minutes) }) },
          { value: false, label: t("world.travel.pending.stays") },
        ]}
        value={moveClock}
        onChange={setMoveClock}
      />
      <Notice icon={CalendarClock}>
        {t("world.clock.after", { date: clockText(view.header.clock + (moveClock ? minutes : 0)) })}
      </Notice>
    </CommandDrawer>
  );
}
