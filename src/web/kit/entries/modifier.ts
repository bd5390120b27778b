import type { z } from "zod";
import type { Modifier as ModifierSchema } from "../../../contract/common/card.ts";
import { CONDITION_KINDS, GRAVITIES, SITUATIONS, TERRAINS } from "../../../rules/index.ts";
import { capital } from "../../ui/format.ts";
import { useWording, type Wording } from "./wording.ts";

type Modifier = z.infer<typeof ModifierSchema>;

/** "Trepar, competente −1", "Poca luz +1", "Ataque en grupo +1 al dado". */
export function modifierText(modifier: Modifier, wording: Wording): string {
  const { t, signed } = wording;
  const { rule, kind, amount } = modifier;
  const params = { label: labelOf(modifier, wording), amount: signed(amount) };
  // An ability that eases nothing has been used and paid for all the same.
  if (amount === 0) return t("cards.step.used", params);
  if (rule === "roll.bonus-asset") return t("cards.step.converted", params);
  if (kind !== "skill") return t(`cards.influence.${kind === "effort" ? "step" : kind}`, params);
  const level = amount > 0 ? "inability" : amount === -1 ? "trained" : "specialized";
  return t("cards.step.skill", { ...params, level: t(`words.skill.${level}`) });
}

export function useModifierText(): (modifier: Modifier) => string {
  const wording = useWording();
  return (modifier) => modifierText(modifier, wording);
}

function labelOf({ rule, kind, amount, source = "", detail }: Modifier, { t }: Wording): string {
  // By its rule too, so that a situation may share its id with a condition or a weapon's weight.
  const situation = rule === "fight.situation" && SITUATIONS.find((each) => each === detail);
  if (situation) return capital(t(`words.situation.${situation}`));
  const held = CONDITION_KINDS.find((each) => each === detail);
  if (held) {
    const condition = t(`words.condition.${held}`);
    // Guarding apart, a condition hinders its holder; so one that eases the roll is the foe's.
    return amount < 0 && held !== "guard" ? t("cards.source.foe", { condition }) : capital(condition);
  }
  if (detail === "light" || detail === "unpracticed") return t(`cards.source.${detail}`);
  const terrain = TERRAINS.find((each) => rule === `terrain.${each}`);
  if (terrain) return t(`surroundings.terrain.${terrain}`);
  const pull = GRAVITIES.find((each) => rule === `gravity.${each}`);
  if (pull) {
    const gravity = t(`surroundings.gravity.${pull}`);
    return detail === "ground" ? t("surroundings.chip.moving", { gravity }) : gravity;
  }
  if (rule === "action.jump") return t("surroundings.chip.run");
  if (rule === "action.climb") return t("surroundings.underFire");
  if (rule === "action.sneak") return t("surroundings.chip.halfSpeed");
  if (kind === "effort") return t("words.effort");
  if (rule === "fight.intercept") return t("cards.source.intercept");
  if (rule === "team.gang-up") return t("cards.source.gang-up");
  if (rule === "team.complement") return t("cards.source.complement");
  return rule === "team.help" ? t("cards.source.help", { name: source }) : source;
}
