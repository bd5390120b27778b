import type { TFunction } from "i18next";
import type { Purpose } from "../../../contract/fights/cards.ts";
import type { Action } from "../../../contract/world/action.ts";
import { type Step, when } from "./Steps.tsx";
import type { Wording } from "./wording.ts";

const MOVE_RULES = { move: "terrain.move", push: "gravity.push", resist: "gravity.high" } as const;

export function metresText(metres: number, { t, number }: Wording): string {
  return t("surroundings.metres", { metres: number(metres) });
}

export function actionName(kind: Action["kind"], t: TFunction): string {
  return t(`words.action.${kind}`);
}

/** "Trepar", "Saltar · 3 m · Sin carrerilla". */
export function actionSteps(action: Action | null, wording: Wording): Step[] {
  if (!action) return [];
  const { t } = wording;
  const { kind } = action;
  const parts = [
    actionName(kind, t),
    "metres" in action && metresText(action.metres, wording),
    action.kind === "jump" && t(`surroundings.jump.${action.style}`),
  ];
  const rule = kind === "move" || kind === "push" || kind === "resist" ? MOVE_RULES[kind] : (`action.${kind}` as const);
  return [{ rule, text: parts.filter(Boolean).join(" · ") }];
}

/** What gravity has done to a weapon. */
export function weightSteps(
  { lightened, reach }: Pick<Extract<Purpose, { kind: "attack" }>, "lightened" | "reach">,
  { t }: Wording,
): Step[] {
  const steps = when(lightened > 0, {
    rule: "gravity.low",
    text: t("surroundings.chip.lightened", { points: lightened }),
  });
  if (!reach) return steps;
  const words = {
    gravity: t(`surroundings.gravity.${reach.gravity}`),
    distance: t(`words.distance.${reach.distance}`),
  };
  return [...steps, { rule: `gravity.${reach.gravity}`, text: t("surroundings.chip.reach", words) }];
}
