import type { damage as es } from "../../es/reference/damage.ts";
import type { Shape } from "../../shape.ts";

export const damage: Shape<typeof es> = {
  "damage.track": {
    title: "The damage track",
    supplementary: true,
    text: "A character is hale, impaired, debilitated or dead, and gets one step worse whenever a Pool runs out. Some harm does the same without touching the Pools. Impaired, you pay more for Effort and get less from high rolls. Debilitated, you suffer all that and can do nothing but crawl an immediate distance, and not even that with no Speed left.",
    ruling:
      "A debilitated character can still defend and recover. An adjustment or an ability moves the track too: a step down when it takes a Pool to 0, and a step back when it raises one from 0.",
  },
};
