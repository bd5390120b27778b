import { z } from "zod";
import { Effect } from "./effect.ts";

const Value = z.union([z.string(), z.number(), z.boolean()]).nullable();

/**
 * One difference in a sheet, an item or an NPC. `field` is a path such as `xp`, `pools.might` or `skills.level`; within
 * a list, `item` names the item. An item that was added or removed has the bare list as `field` and its name as `to` or
 * `from`. An effect that was added or removed is given whole, with its kind as `to` or `from`.
 */
export const FieldChange = z.object({
  field: z.string(),
  item: z.string().nullable(),
  from: Value,
  to: Value,
  effect: Effect.exactOptional(),
});
export type FieldChange = z.infer<typeof FieldChange>;
