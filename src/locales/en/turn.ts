import type { turn as es } from "../es/turn.ts";
import type { Shape } from "../shape.ts";

export const turn: Shape<typeof es> = {
  title: "Your turn",
  left_one: "and {{count}} more",
  left_other: "and {{count}} more",
  holding: "Your die will fall with theirs. Meanwhile, tell what you do.",
  done: "All done. Tell the story, if you like.",
  forgo: { title: "Don't defend", about: "The attack hits with no roll.", action: "Take the hit" },
};
