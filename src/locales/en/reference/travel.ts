import type { travel as es } from "../../es/reference/travel.ts";
import type { Shape } from "../../shape.ts";

export const travel: Shape<typeof es> = {
  "travel.calendar": {
    title: "The calendar",
    text: "A day is 28 hours long, and 312 of them make a year.",
    ruling: "The GM sets the game's clock. A new day on it renews recovery rolls and first aid.",
  },
};
