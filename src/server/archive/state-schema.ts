import { z } from "zod";
import { Orders } from "../../contract/absence/orders.ts";
import { CharacterType } from "../../contract/characters/growth.ts";
import { Sheet } from "../../contract/characters/sheet.ts";
import { IMPORT_LIMITS, LIMITS } from "../../contract/common/limits.ts";
import { Id } from "../../contract/common/primitives.ts";
import { NpcDetails } from "../../contract/creatures/npc.ts";
import { Condition, LastingModifier } from "../../contract/effects/effect.ts";
import { Distance, FightView, Foe } from "../../contract/fights/fight.ts";
import { CharacterView, DecisionKind } from "../../contract/game/views.ts";
import { ItemDetails, ItemLevel } from "../../contract/items/item.ts";
import { Member } from "../../contract/members/member.ts";
import { Settings } from "../../contract/members/settings.ts";
import { TermsView } from "../../contract/rolls/task.ts";
import { SceneDetails, SceneStatus } from "../../contract/story/scene.ts";
import { Heading } from "../../contract/world/action.ts";
import { Clock, Gravity } from "../../contract/world/surroundings.ts";
import type { GameState } from "../../table/index.ts";
import { Moment } from "./records.ts";

// The shape of a state that comes from outside. The compiler keeps it in step with `GameState`.

/** No list of ids is longer than that of a game's decisions. */
const Ids = z.array(Id).max(IMPORT_LIMITS.decisions);
const Count = z.int().min(0);
export const Place = z.object({
  sceneId: Id,
  audience: z.union([z.literal("everyone"), Ids]),
  handOvers: z.record(Id, Id).exactOptional(),
});
/** Far more than play reaches, and within a 32-bit column. */
export const StepNumber = Count.max(1_000_000_000);
const Sighting = z.object({ sceneId: Id, health: Count });

const HOLDER = {
  id: Id,
  portraitId: Id.nullable(),
  modifiers: z.array(LastingModifier.extend({ place: Place })),
  conditions: z.array(Condition.extend({ place: Place })),
};

const Fighter = FightView.shape.fighters.element.pick({ initiative: true, escaped: true }).extend({
  sceneId: Id,
  underway: z.object({ from: Distance, closer: z.boolean(), metres: z.number() }).nullable(),
  interposedIn: Id.nullable(),
  attacked: z.object({ windowId: Id, npcId: Id }).nullable(),
});

const Item = ItemDetails.omit({ identified: true }).extend({
  id: Id,
  level: ItemLevel,
  understoodBy: Place.shape.audience,
});

const Character = z.object({
  ...HOLDER,
  memberId: Id,
  handOverId: Id.nullable(),
  status: CharacterView.shape.status,
  sheet: Sheet,
  items: z.array(Item),
  gmNotes: z.string(),
  orders: Orders,
  fighter: Fighter.nullable(),
  gravity: Gravity.nullable(),
  drift: z.object({ sceneId: Id, metres: z.number(), heading: Heading.nullable() }).nullable(),
  aidedOn: Count.nullable(),
  rested: z.object({ day: Count, rolls: Count }).nullable(),
  pending: z.number(),
  spell: Count,
  latestRoutineId: Id.nullable(),
  failures: z.array(z.object({ entryId: Id, key: z.string(), retry: TermsView.shape.retry })),
});

const Npc = NpcDetails.extend({
  ...HOLDER,
  sightings: z.tuple([Sighting], Sighting),
  understoodBy: Ids,
  foe: Foe.extend({ sceneId: Id }).nullable(),
});

const Decision = z.object({
  id: Id,
  kind: DecisionKind,
  entryId: Id,
  alsoHolds: Id.nullable(),
  characterIds: Ids,
  deadline: Moment.nullable(),
  fightId: Id.nullable(),
  manual: z.boolean(),
  extended: z.literal(true).exactOptional(),
});

const Excused = z.object({ kind: z.enum(["initiative", "action"]), characterId: Id });

function byId<Item extends { readonly id: string }>(item: z.ZodType<Item>): z.ZodType<Record<string, Item>> {
  const filed = (items: Record<string, Item>): boolean => Object.entries(items).every(([key, { id }]) => key === id);
  return z.record(Id, item).refine(filed);
}

/** Its open cards are entries, and are checked as those are. */
export const StoredState = z.object({
  id: Id,
  logId: Id,
  settings: Settings,
  pausedAt: Moment.nullable(),
  clock: Clock,
  steps: StepNumber,
  types: z.array(CharacterType).max(LIMITS.listItems),
  members: byId(Member),
  scenes: byId(SceneDetails.extend({ id: Id, status: SceneStatus, rank: z.number() })),
  characters: byId(Character),
  npcs: byId(Npc),
  fights: byId(
    z.object({
      id: Id,
      round: Count,
      deadline: Moment.nullable(),
      windowId: Id,
      excused: z.array(Excused).exactOptional(),
    }),
  ),
  decisions: byId(Decision),
  backlog: z.object({ decisionIds: Ids, fightIds: Ids }).exactOptional(),
  open: byId(z.looseObject({ id: Id })),
}) satisfies z.ZodType<Omit<GameState, "open"> & { open: Record<string, { id: string }> }>;
