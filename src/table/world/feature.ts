import type { WORLD_CARDS } from "../../contract/world/cards.ts";
import type { WORLD_COMMANDS } from "../../contract/world/commands.ts";
import type { Feature } from "../model/feature.ts";
import { pick } from "../view/parts.ts";
import { setAdrift, setGravity } from "./gravity.ts";
import { passTime, setClock, travel } from "./time.ts";

export const WORLD: Feature<typeof WORLD_COMMANDS, typeof WORLD_CARDS> = {
  handlers: {
    "set-clock": setClock,
    "pass-time": passTime,
    "set-gravity": setGravity,
    "set-adrift": setAdrift,
    travel,
  },
  cards: {
    journey: {
      view: (card) => pick(card, "kind", "label", "characterIds", "legs", "minutes"),
      words: ({ label, legs }) => [label, ...legs.map((leg) => leg.label)],
      title: ({ label }) => label,
    },
  },
};
