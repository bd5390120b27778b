import type { words as es } from "../es/words.ts";
import type { Shape } from "../shape.ts";

export const words: Shape<typeof es> = {
  stat: { might: "Might", speed: "Speed", intellect: "Intellect" },
  skill: { inability: "inability", untrained: "untrained", trained: "trained", specialized: "specialized" },
  track: { hale: "hale", impaired: "impaired", debilitated: "debilitated", dead: "dead" },
  outcome: { routine: "routine", success: "success", failure: "failure", impossible: "impossible" },
  effect: { minor: "minor effect", major: "major effect" },
  hint: { easy: "easy", normal: "normal", hard: "hard", impossible: "impossible" },
  range: { immediate: "immediate", short: "short", long: "long" },
  terrain: { normal: "normal", rough: "rough", difficult: "difficult", water: "water" },
  gravity: { normal: "normal", low: "low", high: "high", zero: "zero" },
  gm: "GM",
  xp: "XP",
  pool: "Pool",
  edge: "Edge",
  effort: "Effort",
  armor: "Armor",
};
