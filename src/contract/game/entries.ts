import type { z } from "zod";
import { ABSENCE_CARDS } from "../absence/cards.ts";
import { CHARACTER_CARDS } from "../characters/cards.ts";
import { CODEX_CARDS } from "../codex/cards.ts";
import { oneKindOf } from "../common/compiled.ts";
import { COMPANION_CARDS } from "../companions/cards.ts";
import { CORRECTION_CARDS } from "../corrections/cards.ts";
import { EFFECT_CARDS } from "../effects/cards.ts";
import { FIGHT_CARDS } from "../fights/cards.ts";
import { INTRUSION_CARDS } from "../intrusions/cards.ts";
import { ITEM_CARDS } from "../items/cards.ts";
import { RECOVERY_CARDS } from "../recovery/cards.ts";
import { STASH_CARDS } from "../stash/stash.ts";
import { STORY_CARDS } from "../story/cards.ts";
import { TASK_CARDS } from "../tasks/cards.ts";
import { TEAMWORK_CARDS } from "../teamwork/cards.ts";
import { WORKSHOP_CARDS } from "../workshop/cards.ts";
import { WORLD_CARDS } from "../world/cards.ts";

/** What a timeline holds, as one viewer may see it: posts, and the cards that the engine writes. */
export const EntryView = oneKindOf([
  ...STORY_CARDS,
  ...TASK_CARDS,
  ...INTRUSION_CARDS,
  ...EFFECT_CARDS,
  ...CHARACTER_CARDS,
  ...CORRECTION_CARDS,
  ...FIGHT_CARDS,
  ...ABSENCE_CARDS,
  ...TEAMWORK_CARDS,
  ...COMPANION_CARDS,
  ...RECOVERY_CARDS,
  ...ITEM_CARDS,
  ...STASH_CARDS,
  ...WORKSHOP_CARDS,
  ...WORLD_CARDS,
  ...CODEX_CARDS,
]);
export type EntryView = z.infer<typeof EntryView>;
export type EntryKind = EntryView["kind"];
export type EntryOf<Kind extends EntryKind> = Extract<EntryView, { kind: Kind }>;
