import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Move } from "../../../contract/rolls/task.ts";
import type { OfferedMove } from "../../../referee/rolls/offers.ts";
import { Group } from "../../ui/Choice.tsx";
import { Fold } from "../../ui/List.tsx";
import { ChoiceField } from "../effects/ChoiceField.tsx";
import { effectShort } from "../effects/sentence.ts";
import { useWording } from "../entries/wording.ts";
import styles from "./Moves.module.css";
import { choicesOf, isMoveOf } from "./offer.ts";
import { sourcePrices } from "./price-text.ts";
import type { Committing } from "./use-committing.ts";

/** effect.apply: the abilities and things that plainly can join this roll. */
export function Moves(committing: Committing): ReactNode {
  const { t } = useTranslation();
  const moves = committing.offer?.moves.filter(({ doubtful }) => !doubtful) ?? [];
  if (moves.length === 0) return null;
  return (
    <Group name="commitment.moves" label={t("commitment.moves.title")} eyebrow>
      <MoveRows committing={committing} moves={moves} />
    </Group>
  );
}

/** Those that are for some other task, or of which nobody has said what they do. */
export function OtherMoves(committing: Committing): ReactNode {
  const { t } = useTranslation();
  const moves = committing.offer?.moves.filter(({ doubtful }) => doubtful) ?? [];
  // Nothing is paid for out of sight, and the fold does not shut under the finger that unticks the last.
  const [open, setOpen] = useState(false);
  if (!open && moves.some((offer) => committing.picks.moves.some((move) => isMoveOf(offer, move)))) setOpen(true);
  if (moves.length === 0) return null;
  return (
    <Fold label={t("commitment.moves.others")} open={open}>
      <MoveRows committing={committing} moves={moves} />
    </Fold>
  );
}

function MoveRows({ committing, moves }: { committing: Committing; moves: readonly OfferedMove[] }): ReactNode {
  return (
    <div className={styles.moves}>
      {moves.map((move) => (
        <MoveRow key={`${move.source.kind} ${move.source.key}`} {...committing} offered={move} />
      ))}
    </div>
  );
}

function MoveRow({ offered, roller, offer, picks, setPicks }: Committing & { offered: OfferedMove }): ReactNode {
  const wording = useWording();
  const { t } = wording;
  const { source, effects, doubtful } = offered;
  const { kind: from, key } = source;
  if (from === "running") return null;
  const { sheet } = roller.character;
  const moves = offer?.commitment.moves ?? [];
  const index = moves.findIndex((move) => isMoveOf(offered, move));
  const own = picks.moves.find((move) => isMoveOf(offered, move));
  const pick = (...move: Move[]): void =>
    setPicks({ ...picks, moves: [...picks.moves.filter((other) => other !== own), ...move] });
  const does = effects.map((effect) => {
    const { circumstance, tasks } = effect.countsFor ?? {};
    const when = circumstance ?? (doubtful && effect.kind !== "skill" && tasks && wording.list(tasks, "disjunction"));
    const short = effectShort(effect, wording, { level: source.level, tier: sheet.tier });
    return when && !short.includes(when) ? `${short} (${when})` : short;
  });
  return (
    <>
      <label className={styles.move}>
        <input type="checkbox" checked={own !== undefined} onChange={() => (own ? pick() : pick({ from, key }))} />
        <span>
          <b>{source.name}</b> <small>{does.join("; ") || t("sentence.ask")}</small>
        </span>{" "}
        <small>{wording.list(sourcePrices(source, roller.character, t)) || t("commitment.moves.free")}</small>
      </label>
      {own &&
        choicesOf(offered).map((of) => (
          <ChoiceField
            key={of}
            of={of}
            sheet={sheet}
            name={`commitment.moves.${index}.chosen.${of}`}
            label={t(`commitment.moves.chosen.${of}`, { name: source.name })}
            value={moves[index]?.chosen?.[of] ?? ""}
            onChange={(answer) => pick({ ...own, chosen: { ...own.chosen, [of]: answer } })}
          />
        ))}
    </>
  );
}
