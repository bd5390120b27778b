import { remembered } from "../../../ui/remembered.ts";

export const READINGS = ["story", "folded", "cards"] as const;
/** How much of the game's workings a reader wants beside the prose. */
export type Reading = (typeof READINGS)[number];

export const { use: useReading, choose: chooseReading } = remembered<Reading>("tirada.reading", READINGS, "folded");
