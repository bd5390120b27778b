import type { words as es } from "../es/words.ts";
import type { Shape } from "../shape.ts";

const range = { immediate: "immediate", short: "short", long: "long" };

export const words: Shape<typeof es> = {
  stat: { might: "Might", speed: "Speed", intellect: "Intellect" },
  skill: { inability: "inability", untrained: "untrained", trained: "trained", specialized: "specialized" },
  track: { hale: "hale", impaired: "impaired", debilitated: "debilitated", dead: "dead" },
  outcome: { routine: "routine", success: "success", failure: "failure", impossible: "impossible" },
  effect: { minor: "minor effect", major: "major effect" },
  hint: { easy: "easy", normal: "normal", hard: "hard", impossible: "impossible" },
  range,
  distance: { ...range, beyond: "very long" },
  situation: {
    cover: "target in cover",
    prone: "prone target",
    "high-ground": "high ground",
    unaware: "unaware target",
    "point-blank": "point-blank",
    "limit-of-range": "limit of range",
    "dim-light": "dim light",
    unseen: "unseen target",
    mist: "mist",
    "fast-target": "fast target",
    jostled: "moving attacker",
  },
  condition: {
    guard: "on guard",
    dazed: "dazed",
    stunned: "stunned",
    distracted: "distracted",
    exposed: "exposed",
    pincered: "in a pincer",
    pinned: "under covering fire",
    helped: "helped",
    unbound: "reach waived",
  },
  damageKind: { might: "Might", speed: "Speed", intellect: "Intellect", ambient: "ambient" },
  recovery: { first: "one action", second: "10 minutes", third: "1 hour", fourth: "10 hours" },
  clock: { date: "year {{year}}, day {{day}}, {{time}}", day: "day {{day}}, {{time}}" },
  gm: "GM",
  xp: "XP",
  pool: "Pool",
  edge: "Edge",
  effort: "Effort",
  armor: "Armor",
};
