import { HeartPulse } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { STATS } from "../../../rules/index.ts";
import { type AnswerProps, askedOf } from "../../kit/decisions/answer.tsx";
import { Die } from "../../kit/entries/Card.tsx";
import type { TellRoll } from "../../kit/entries/kinds.ts";
import { when } from "../../kit/entries/Steps.tsx";
import type { Told } from "../../kit/entries/ToldCard.tsx";
import { toldKind } from "../../kit/entries/ToldCard.tsx";
import type { Wording } from "../../kit/entries/wording.ts";
import { newTrackSteps } from "../../kit/entries/wound.ts";
import type { Feature } from "../../kit/feature.ts";
import { recoveryLength } from "../../kit/game/clock.ts";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";

const SplitDrawer = lazy(async () => (await import("./SplitDrawer.tsx")).SplitDrawer, ["forms", "recovery"]);

const tellFirstAid: TellRoll<"first-aid"> = (task, purpose, wording, result) => {
  const { t } = wording;
  const { patient, points, restored } = purpose;
  const amount = (count: number): string => t("cards.points", { points: count, stat: t(`words.stat.${purpose.stat}`) });
  const whose = patient.id === task.characterId ? "firstAid.own" : "firstAid";
  return {
    headline: t(`chronicle.${whose}.${result}`, { name: wording.name(task.characterId), patient: patient.name }),
    details: [
      result === "success" && restored !== null && t("cards.regains", { name: patient.name, points: amount(restored) }),
    ],
    steps: [{ rule: "damage.first-aid", text: t("chronicle.firstAid.rule", { points: amount(points) }) }],
  };
};

export const RECOVERY = {
  cards: {
    recovery: {
      ...toldKind(
        tellRecovery,
        () => HeartPulse,
        ({ die }) => die !== null && <Die value={die} look="success" />,
      ),
      decisionWords: (card) => ({ about: String(card.points) }),
    },
  },
  rolls: { "first-aid": tellFirstAid },
  answers: { recovery: { Buttons: RecoveryAnswer } },
} satisfies Feature;

function tellRecovery(card: EntryOf<"recovery">, wording: Wording): Told {
  const { characterId, step, die, points, split, track, bonuses = [] } = card;
  const { t } = wording;
  const name = wording.name(characterId);
  const steps = [
    { rule: "damage.recovery", text: t("chronicle.recovery.rule", { length: recoveryLength(step, t) }) } as const,
    ...when(card.extra === true, { rule: "effect.apply", text: t("chronicle.recovery.extra") }),
    ...bonuses.map(
      ({ label, amount }) => ({ rule: "effect.apply", text: `${label} ${wording.signed(amount)}`.trim() }) as const,
    ),
    ...newTrackSteps(track, wording),
  ];
  if (die === null) return { headline: t("chronicle.recovery.traded", { name }), steps };
  const tier = card.tier ?? points - die;
  const details = [t("chronicle.recovery.sum", { die, tier })];
  if (!split) return { headline: t("chronicle.recovery.pending", { name, points }), details, steps };
  const gains = STATS.filter((stat) => split[stat] > 0).map((stat) =>
    t("cards.points", { points: split[stat], stat: t(`words.stat.${stat}`) }),
  );
  const key = gains.length > 0 ? "cards.regains" : "chronicle.recovery.nothing";
  return { headline: t(key, { name, points: wording.list(gains) }), details, steps };
}

/** damage.recovery */
function RecoveryAnswer(props: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const { decision } = props;
  const [character] = askedOf(props);
  if (!character || decision.entry.kind !== "recovery") return null;
  const split = { decision, character, points: decision.entry.points };
  return (
    <DrawerButton look="primary" icon={HeartPulse} opens={(close) => <SplitDrawer {...split} onClose={close} />}>
      {t("decisions.ask.recovery.action")}
    </DrawerButton>
  );
}
