import { z } from "zod";
import { TRACK } from "../../rules/index.ts";
import { Id, Instant, Named, Stat } from "../common/primitives.ts";
import { ItemKind } from "../items/item.ts";
import { Lapsed } from "../members/member.ts";

/** `POST /api/games/:gameId/visit`. `lastVisitAt` is when the visit before this one ended; null on a first one. */
export const Visit = z.object({ lastVisitAt: Instant.nullable() });
export type Visit = z.infer<typeof Visit>;

function change<Value extends z.ZodType>(value: Value): z.ZodObject<{ from: z.ZodNullable<Value>; to: Value }> {
  return z.object({ from: value.nullable(), to: value });
}

/** An item or a piece of gear, as its carrier knows it. One that is not identified is named by its looks, or not at all. */
export const Belonging = z.object({
  kind: z.union([ItemKind, z.literal("gear")]),
  name: z.string(),
  identified: z.boolean(),
  quantity: z.number(),
});
export type Belonging = z.infer<typeof Belonging>;

const DEEDS = ["initiative", "defence", "attack", "roll", "manoeuvre", "companion", "intrusion"] as const;

/** What became of one of the viewer's characters. It holds only what changed; if `takenOver`, all, with no `from`. */
export const CharacterNews = z.object({
  id: Id,
  takenOver: z.boolean(),
  pools: z.array(change(z.number()).extend({ stat: Stat, max: z.number() })),
  track: z.enum(TRACK).nullable(),
  /** The harm that they took, healed or not, and the lowest that it put them on the track, if it moved them. */
  wounds: z.object({ count: z.number(), points: z.number(), worst: z.enum(TRACK).nullable() }).nullable(),
  xp: change(z.number()).nullable(),
  money: change(z.number()).nullable(),
  gained: z.array(Belonging),
  lost: z.array(Belonging),
  /** What was done in their name, and by what. */
  deeds: z.array(z.object({ by: z.enum(["order", "default", "gm"]), deed: z.enum(DEEDS), count: z.number() })),
});
export type CharacterNews = z.infer<typeof CharacterNews>;

/** `GET /api/games/:gameId/away`: what changed between the end of the last visit and the start of this one. */
export const Away = Visit.extend({
  characters: z.array(CharacterNews),
  lapsed: Lapsed,
  /** There was more to go through, and `deeds` and `wounds` count only the latest. */
  partial: z.boolean(),
  /** The characters and NPCs, and the scenes, that are new to the viewer; and the scenes whose recap is. */
  peopleIds: z.array(Id),
  sceneIds: z.array(Id),
  recapIds: z.array(Id),
  /** The pages of the codex with a part that is new to the viewer, apart from those of new NPCs. */
  pages: z.array(Named),
});
export type Away = z.infer<typeof Away>;

/** How a post begins. `speaker` is empty for the narrator. */
export const Excerpt = z.object({ id: Id, sceneId: Id, at: Instant, speaker: z.string(), text: z.string() });
export type Excerpt = z.infer<typeof Excerpt>;

/** `GET /api/games/:gameId/latest`: the latest post that the viewer may read, and the first of its scene that they have not. */
export const Latest = z.object({ post: Excerpt.nullable(), unread: Excerpt.nullable() });
export type Latest = z.infer<typeof Latest>;
