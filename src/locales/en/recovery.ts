import type { Translation } from "../es/site.ts";

export const recovery: Translation<"recovery"> = {
  next: "Roll {{nth}} of {{of}}: it takes {{time}}.",
  about: "You then split the points among your Pools.",
  whole: "Your Pools are full, so the roll would be spent for nothing.",
  extra: "Use an extra roll",
  extraHint: "It takes an action, and is not one of the day's four.",
  trade: "Trade the roll for a step up the damage track",
  tradeHint: "You regain no points, and you will be {{track}}.",
  tradeAction: "Improve with no roll",
  split: {
    left_zero: "All given out. Take from one Pool to give to another.",
    left_one: "{{count}} point is left over, and would be lost.",
    left_other: "{{count}} points are left over, and would be lost.",
    action_one: "Recover {{count}} point",
    action_other: "Recover {{count}} points",
  },
  aid: {
    patient: "For whom",
    choose: "Choose for whom",
    pool: "Pool to restore",
    points: "How much",
    examine: "Look {{name}} over",
    examineHint: "You will see how their Pools stand. It takes no action, and {{name}} will know that you did.",
    state: "{{name}} is {{track}}",
    full: "That Pool is full",
    difficulty_one: "{{count}} point · difficulty {{count}}",
    difficulty_other: "{{count}} points · difficulty {{count}}",
  },
};
