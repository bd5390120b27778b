import { z } from "zod";
import { Card } from "../common/card.ts";
import { Named } from "../common/primitives.ts";
import { Lasting } from "./shorthand.ts";

const ModifierCard = Card.extend({
  kind: z.literal("modifier"),
  holder: Named,
  effect: Lasting,
  removed: z.boolean(),
});

export const EFFECT_CARDS = [ModifierCard] as const;
