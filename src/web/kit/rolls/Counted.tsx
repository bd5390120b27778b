import { Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { RunningEffect } from "../../../contract/effects/effect.ts";
import { holds, modifiersOf } from "../../../referee/effects/bearing.ts";
import { isForLater } from "../../../referee/effects/moves.ts";
import { favours, helps } from "../../../referee/effects/running.ts";
import { circumstanceModifiers } from "../../../referee/effects/shorthand.ts";
import type { Given } from "../../../referee/rolls/claims.ts";
import type { Frame } from "../../../referee/rolls/roll.ts";
import type { Modifier } from "../../../rules/index.ts";
import { Chip } from "../../ui/Chip.tsx";
import { Group } from "../../ui/Choice.tsx";
import { effectGist, effectShort } from "../effects/sentence.ts";
import { timeLeft } from "../entries/effects.ts";
import { Steps } from "../entries/Steps.tsx";
import { useWording } from "../entries/wording.ts";
import { useModifierText, weightSteps } from "../entries/working.ts";
import { RuleChip } from "../rules/RuleChip.tsx";
import { toggled } from "./picks.ts";
import type { Committing } from "./use-committing.ts";

const CAPS = ["task.skill", "task.asset", "roll.bonus-asset"] as const;
const CAP_TEXT = { "task.skill": "skills", "task.asset": "assets", "roll.bonus-asset": "bonuses" } as const;

/** What counts without the player's choosing it, and the caps that were reached. What is on the sheet can be set aside. */
export function Counted({ roller, frame, offer, chosen, picks, setPicks }: Committing): ReactNode {
  const { t } = useTranslation();
  const modifierText = useModifierText();
  const wording = useWording();
  if (!frame || !offer) return null;
  const plan = chosen?.plan;
  const { effects } = roller.character;

  // What waits for a tick shows where it is ticked.
  const given = offer.given.filter(({ effect }) => isForLater(effect) || holds(effect, frame.occasion));
  const names = frame.surprised ? [] : [...new Set(given.map(({ effect }) => effect.label ?? ""))];
  const fixed = [
    ...circumstanceModifiers(frame.terms, false),
    ...((frame.surprised && plan?.claims) || []),
    ...(plan?.standing ?? []),
  ].filter(({ amount }) => amount !== 0);
  const lasting = (text: string, running: RunningEffect | undefined): string =>
    running && running.lasts.until !== "removed" ? `${text} · ${timeLeft(running.lasts, wording)}` : text;
  const damage = offer.damage.flatMap((effect) => {
    const running = effects.find((each) => each.effect.label === effect.label);
    return running ? [{ effect, text: lasting(`${effect.label}: ${effectGist(effect, wording)}`, running) }] : [];
  });
  const caps = CAPS.filter((cap) => plan?.assessment.modifiers.some(({ limitedBy }) => limitedBy === cap));
  const weight = frame.attack ? weightSteps(frame.attack, wording) : [];
  if (names.length + fixed.length + damage.length + weight.length + caps.length === 0) return null;

  const isOwn = (modifier: Modifier): boolean => plan?.brought.running.includes(modifier) ?? false;
  return (
    <Group name="commitment.setAside" label={t("commitment.standing")} eyebrow>
      <div className="row">
        {names.map((name) => (
          <GivenChip
            key={name}
            name={name}
            frame={frame}
            given={given.filter(({ effect }) => effect.label === name)}
            onClick={() => setPicks({ ...picks, setAside: toggled(picks.setAside, name) })}
          />
        ))}
        {fixed.map((modifier, index) =>
          modifier.suppressedBy ? (
            <RuleChip key={index} rule={modifier.suppressedBy}>
              <span>
                <s>{modifierText(modifier)}</s> · {t("commitment.suppressed")}
              </span>
            </RuleChip>
          ) : (
            <RuleChip key={index} rule={modifier.rule} tone={helps(modifier) ? "accent" : "harm"}>
              {lasting(modifierText(modifier), isOwn(modifier) ? behind(modifier, effects) : undefined)}
            </RuleChip>
          ),
        )}
        {damage.map(({ effect, text }, index) => (
          <RuleChip key={index} rule="effect.duration" tone={favours(effect) ? "accent" : "harm"}>
            {text}
          </RuleChip>
        ))}
        <Steps steps={weight} />
        {caps.map((cap) => (
          <RuleChip key={cap} rule={cap} tone="waiting">
            {t(`commitment.cap.${CAP_TEXT[cap]}`)}
          </RuleChip>
        ))}
      </div>
    </Group>
  );
}

function behind({ source, detail }: Modifier, effects: readonly RunningEffect[]): RunningEffect | undefined {
  return effects.find(({ effect }) =>
    source === undefined ? effect.kind === "condition" && effect.name === detail : effect.label === source,
  );
}

interface GivenChipProps {
  readonly name: string;
  readonly frame: Frame;
  /** All that goes by that name, and so is set aside together. */
  readonly given: readonly Given[];
  readonly onClick: () => void;
}

function GivenChip({ name, frame, given, onClick }: GivenChipProps): ReactNode {
  const wording = useWording();
  const modifierText = useModifierText();
  const effects = given.map(({ effect }) => effect);
  const aside = given.some((each) => each.aside);
  const [only] = effects.length === 1 ? effects : [];
  const [modifier] = only && !isForLater(only) ? modifiersOf(only, frame.occasion) : [];
  const text = modifier?.source
    ? modifierText(modifier)
    : `${name}: ${effects.map((effect) => effectShort(effect, wording)).join("; ")}`;
  const helpful = effects.some((effect) => favours(effect) || isForLater(effect) || effect.when === "hit");
  const Icon = aside ? Undo2 : X;
  return (
    <Chip tone={aside ? "plain" : helpful ? "accent" : "harm"} pressed={!aside} onClick={onClick}>
      {aside ? <s>{text}</s> : text}
      <Icon size={14} aria-hidden />
    </Chip>
  );
}
