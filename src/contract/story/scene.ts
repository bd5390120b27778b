import { z } from "zod";
import { TERRAINS } from "../../rules/index.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Name, optionalText } from "../common/primitives.ts";
import { Gravity } from "../world/surroundings.ts";

/** A closed scene is read-only. An archived one is also folded away. */
export const SceneStatus = z.enum(["open", "closed", "archived"]);

export type SceneStatus = z.infer<typeof SceneStatus>;

export const SceneDetails = z.object({
  name: Name,
  /** Only a post in a story scene can wait for replies. Left out, a new scene is story and an edited one stays as it is. */
  kind: z.enum(["story", "talk"]).exactOptional(),
  summary: optionalText(LIMITS.line).default(""),
  /** The GM's account of it, for whoever comes back. An edit that leaves it out keeps it. */
  recap: optionalText(LIMITS.recap).exactOptional(),
  terrain: z.enum(TERRAINS).default("normal"),
  gravity: Gravity.default("normal"),
  /** A hidden scene is the GM's alone, whatever its cast. */
  hidden: z.boolean().default(false),
  /** Every member, or the players of these characters. */
  cast: z.union([z.literal("everyone"), z.array(Id).max(LIMITS.listItems)]).default("everyone"),
});

export type SceneDetails = z.infer<typeof SceneDetails>;

/** What a game shows of itself to every member. */
export const Front = z.object({ premise: optionalText(LIMITS.premise), coverId: Id.nullable() });

export type Front = z.infer<typeof Front>;
