import { EyeOff, Hourglass, X } from "lucide-react";
import type { ReactNode } from "react";
import type { RunningEffect } from "../../../contract/effects/effect.ts";
import type { CharacterView } from "../../../contract/game/views.ts";
import { ongoingOn } from "../../../referee/effects/figures.ts";
import { favours } from "../../../referee/effects/running.ts";
import { isFighting } from "../../../referee/fights/combatants.ts";
import { type ConditionKind, conditionRule } from "../../../rules/index.ts";
import { useCommand, useGame, useTable } from "../../client/table.tsx";
import { conditionText, lastingText, timeLeft } from "../../kit/entries/effects.ts";
import { useWording } from "../../kit/entries/wording.ts";
import { RuleChip } from "../../kit/rules/RuleChip.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import styles from "./EffectChips.module.css";
import { runningText } from "./words.ts";

const HELPFUL: readonly ConditionKind[] = ["guard", "helped", "unbound"];

type Holder = Pick<CharacterView, "effects"> &
  Partial<Pick<CharacterView, "conditions" | "modifiers" | "secretEffects" | "sheet" | "items">> & {
    /** Null for the whole table. */
    readonly id: string | null;
  };

interface EffectChipsProps {
  readonly holder: Holder;
  /** Leaves out what is on the whole table, where that is shown nearby. */
  readonly ownOnly?: boolean;
}

/** What is running on a holder, with the time left. The GM may end any, and a player only a helpful one of their own. */
export function EffectChips({ holder, ownOnly }: EffectChipsProps): ReactNode {
  const { id: holderId, secretEffects = [] } = holder;
  const { t } = useWording();
  const { gm } = useTable();
  const { busy, problems, send } = useCommand();
  const shared = useGame(({ view }) => view.header.effects.map(({ id }) => id));
  const { own, fighting } = useGame(({ view }) => ({
    own: view.characters.some(({ id, memberId }) => id === holderId && memberId === view.me.id),
    fighting: holderId !== null && isFighting(view, holderId),
  }));
  const shown = [...holder.effects, ...secretEffects].filter(({ id }) => !(ownOnly && shared.includes(id)));
  const waits = gm && holderId !== null && !fighting && ongoingOn(holder).length > 0;
  if (shown.length === 0 && !waits) return null;

  const end = ({ id }: RunningEffect): unknown => {
    if (holderId !== null && holder.conditions?.some((each) => each.id === id))
      return send("lift-condition", { holderId, conditionId: id });
    if (holderId !== null && holder.modifiers?.some((each) => each.id === id))
      return send("remove-modifier", { holderId, modifierId: id });
    return send("end-effect", { holderId, effectId: id });
  };
  return (
    <div className={styles.effects}>
      {shown.map((running) => (
        <EffectChip
          key={running.id}
          holder={holder}
          running={running}
          onEnd={gm || (own && favours(running.effect) && !shared.includes(running.id)) ? () => end(running) : null}
        />
      ))}
      {waits && (
        <Button look="quiet" busy={busy} onClick={() => send("pass-round", { holderId })}>
          {t("cards.effects.passRound")}
        </Button>
      )}
      <Problems problems={problems} />
    </div>
  );
}

interface EffectChipProps {
  readonly holder: Holder;
  readonly running: RunningEffect;
  readonly onEnd: (() => void) | null;
}

function EffectChip({ holder, running, onEnd }: EffectChipProps): ReactNode {
  const wording = useWording();
  const { t } = wording;
  const { id, effect, lasts } = running;
  const timed = lasts.until === "time" || lasts.until === "rest";
  const condition = timed ? undefined : holder.conditions?.find((each) => each.id === id);
  const modifier = holder.modifiers?.find((each) => each.id === id);
  const secret = holder.secretEffects?.includes(running);
  const text = condition ? conditionText(condition, t) : runningText(effect, wording);
  const label = modifier
    ? t("common.removeNamed", { name: modifier.influence.label })
    : t("cards.condition.lift", { condition: condition ? text : (effect.label ?? text) });
  return (
    <span>
      {condition ? (
        <RuleChip rule={conditionRule(condition.kind)} tone={HELPFUL.includes(condition.kind) ? "accent" : "plain"}>
          {text}
        </RuleChip>
      ) : modifier ? (
        <Chip icon={Hourglass}>{lastingText(modifier, wording)}</Chip>
      ) : (
        <RuleChip
          rule="effect.duration"
          tone={secret ? "secret" : favours(effect) ? "accent" : "plain"}
          icon={secret ? EyeOff : Hourglass}
        >
          {`${text} · ${timeLeft(lasts, wording)}`}
          {secret && <span className="visually-hidden"> {t("cards.gmOnly")}</span>}
        </RuleChip>
      )}
      {onEnd && <IconButton icon={X} label={label} onClick={onEnd} />}
    </span>
  );
}
