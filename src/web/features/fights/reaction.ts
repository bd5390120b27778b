import { Dices, Hand, type LucideIcon, Shield } from "lucide-react";

/** The rolls that a fight asks of a character, and that do not take their action. */
export type Reaction = "initiative" | "defence" | "intercept";
export const REACTION_ICONS: Readonly<Record<Reaction, LucideIcon>> = {
  initiative: Dices,
  defence: Shield,
  intercept: Hand,
};
