import { CircleHelp, Hourglass, ListChecks, Sparkle } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { STATS } from "../../../rules/index.ts";
import { effectSentence } from "../../kit/effects/sentence.ts";
import { Card, type CardProps, Lines, Words } from "../../kit/entries/Card.tsx";
import { useWording } from "../../kit/entries/wording.ts";
import { capital } from "../../ui/format.ts";
import { LongText } from "../../ui/LongText.tsx";
import { FallenLines } from "./FallenLines.tsx";
import { runningText } from "./words.ts";

export function EffectsCard(props: CardProps<EntryOf<"effects">>): ReactNode {
  const wording = useWording();
  const { t } = wording;
  const { event, label, fallen, maxPools } = props.entry;
  const rule = event === "round" ? "effect.ongoing" : "effect.duration";
  return (
    <Card
      {...props}
      icon={event === "placed" ? Sparkle : Hourglass}
      detail={event !== "ended" && label}
      steps={event === "placed" ? [] : [{ rule, text: t(`uses.card.rule.${event}`) }]}
    >
      {event === "ended" ? (
        fallen.map(({ effect }, index) => <p key={index}>{runningText(effect, wording)}</p>)
      ) : (
        <FallenLines fallen={fallen} />
      )}
      <Lines
        lines={STATS.flatMap((stat) =>
          maxPools[stat] ? t("uses.card.lowered", { stat: t(`words.stat.${stat}`), max: maxPools[stat] }) : [],
        )}
      />
    </Card>
  );
}

export function QuestionCard(props: CardProps<EntryOf<"question">>): ReactNode {
  const wording = useWording();
  const { t, name } = wording;
  const { characterId, about, status, answer, whispered } = props.entry;
  const detail = whispered ? t("uses.question.whispered", { name: name(characterId) }) : name(characterId);
  return (
    <Card {...props} icon={CircleHelp} detail={detail} spent={status === "dismissed"}>
      {status === "open" && about && <About about={about} />}
      <Words>{answer}</Words>
    </Card>
  );
}

/** What the GM is to rule on. */
export function About({ about }: { about: NonNullable<EntryOf<"question">["about"]> }): ReactNode {
  const wording = useWording();
  const asked = about.effects.flatMap((effect) =>
    effect.kind === "ask" ? (effect.question ?? []) : capital(effectSentence(effect, wording)),
  );
  return (
    <>
      <Lines lines={asked} />
      {about.text && <LongText className="soft">{about.text}</LongText>}
    </>
  );
}

export function ChoiceCard(props: CardProps<EntryOf<"choice">>): ReactNode {
  const wording = useWording();
  const lines = props.entry.made.map(
    ({ source, effect: { choice: _made, ...effect } }) => `${source}: ${effectSentence(effect, wording)}`,
  );
  return (
    <Card {...props} icon={ListChecks}>
      <Lines lines={lines} />
    </Card>
  );
}
