import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Tick } from "../../../referee/rolls/claims.ts";
import { Group } from "../../ui/Choice.tsx";
import { capital } from "../../ui/format.ts";
import { effectParts } from "../effects/sentence.ts";
import { useWording } from "../entries/wording.ts";
import { actionName } from "../entries/working.ts";
import { type PillItem, Pills } from "./Pills.tsx";
import { toggled } from "./picks.ts";
import type { Committing } from "./use-committing.ts";

/** effect.apply: the circumstances in which some effect would count. */
export function Circumstances(committing: Committing): ReactNode {
  const { t } = useTranslation();
  const { circumstances } = useTicks(committing);
  if (circumstances.length === 0) return null;
  return (
    <Group name="commitment.ticked" label={t("commitment.ticks")} eyebrow>
      <Pills items={circumstances} />
    </Group>
  );
}

/** What the player may say holds: a circumstance, or that the roll is of a task which its title does not name. */
export function useTicks({ offer, picks, setPicks }: Committing): Record<"circumstances" | "tasks", PillItem[]> {
  const wording = useWording();
  const pill = ({ word, effects }: Tick): PillItem => {
    const action = effects.map(({ countsFor }) => countsFor?.action).find((each) => each === word);
    const does = new Set(effects.map((effect) => effectParts(effect, wording).what));
    return {
      key: `tick:${word}`,
      text: `${action ? actionName(action, wording.t) : capital(word)}: ${[...does].join("; ")}`,
      pressed: picks.ticked.includes(word),
      onClick: () => setPicks({ ...picks, ticked: toggled(picks.ticked, word) }),
    };
  };
  // Standing Armor also counts when the defence is forgone, so it has a field of its own.
  const ticks = (offer?.ticks ?? []).filter(({ effects }) =>
    effects.some(({ kind, when }) => kind !== "armor" || when === "move"),
  );
  const isCircumstance = ({ word, effects }: Tick): boolean =>
    effects.some(({ countsFor }) => countsFor?.circumstance === word);
  return {
    circumstances: ticks.filter(isCircumstance).map(pill),
    tasks: ticks.filter((tick) => !isCircumstance(tick)).map(pill),
  };
}
