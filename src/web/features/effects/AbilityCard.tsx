import { type LucideIcon, WandSparkles } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { Card, type CardProps, Words } from "../../kit/entries/Card.tsx";
import { lastingText } from "../../kit/entries/effects.ts";
import { when } from "../../kit/entries/Steps.tsx";
import { useWording } from "../../kit/entries/wording.ts";
import { priceSteps, trackSteps } from "../../kit/entries/working.ts";
import { lazy } from "../../ui/lazy.tsx";

const FallenLines = lazy(async () => (await import("./FallenLines.tsx")).FallenLines, ["uses"]);

interface AbilityCardProps extends CardProps<EntryOf<"ability" | "use">> {
  readonly icon?: LucideIcon;
  readonly children?: ReactNode;
}

/** An ability or an item, used with no roll. */
export function AbilityCard({ icon = WandSparkles, children, ...props }: AbilityCardProps): ReactNode {
  const { entry } = props;
  const { characterId, target, note, restore, lasting, track, fallen = [] } = entry;
  const xp = (entry.kind === "ability" && entry.xp) || 0;
  const wording = useWording();
  const { t } = wording;
  const restored =
    restore && t("cards.points", { points: restore.restored ?? restore.points, stat: t(`words.stat.${restore.stat}`) });
  return (
    <Card
      {...props}
      icon={icon}
      detail={target.id !== characterId && t("cards.ability.on", { name: target.name })}
      steps={[
        ...(entry.kind === "ability" ? priceSteps(entry.price, entry.stat, wording) : []),
        ...when(xp > 0, { rule: "effect.apply", text: t("cards.effects.xp", { xp }) }),
        ...(lasting ? [{ rule: "task.circumstance", text: lastingText(lasting, wording) } as const] : []),
        ...trackSteps(track, wording),
      ]}
    >
      <Words>{note}</Words>
      {restore && restored && (
        <p>
          {t(restore.restored === null ? "cards.regainsAtMost" : "cards.regains", {
            name: target.name,
            points: restored,
          })}
        </p>
      )}
      {fallen.length > 0 && <FallenLines fallen={fallen} />}
      {children}
    </Card>
  );
}
