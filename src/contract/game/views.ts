import { z } from "zod";
import { Orders } from "../absence/orders.ts";
import { PostAhead } from "../ahead/ahead.ts";
import { CharacterType } from "../characters/growth.ts";
import { Sheet } from "../characters/sheet.ts";
import { byReference } from "../common/compiled.ts";
import { Id, Instant, Named } from "../common/primitives.ts";
import { CompanionFigures } from "../companions/companion.ts";
import { NpcDetails } from "../creatures/npc.ts";
import { RunningEffect } from "../effects/effect.ts";
import { Condition, LastingModifier } from "../effects/shorthand.ts";
import { Encounter, FightView, Halt } from "../fights/fight.ts";
import { ItemView } from "../items/item.ts";
import { Member } from "../members/member.ts";
import { Settings } from "../members/settings.ts";
import { Commitment, Hint } from "../rolls/task.ts";
import { StashView } from "../stash/stash.ts";
import { Front, SceneDetails, SceneStatus } from "../story/scene.ts";
import { Gravity } from "../world/surroundings.ts";
import { EntryView } from "./entries.ts";

/** `order` counts only the scenes that the viewer can see. */
export const SceneView = SceneDetails.extend({
  id: Id,
  status: SceneStatus,
  order: z.number(),
  /** It was made by moving a story in. */
  imported: z.literal(true).exactOptional(),
});
export type SceneView = z.infer<typeof SceneView>;

const EffectsView = z.object({
  effects: z.array(RunningEffect),
  /** The same effects in their short forms. */
  modifiers: z.array(LastingModifier),
  conditions: z.array(Condition),
});
export type EffectsView = z.infer<typeof EffectsView>;

/** Until it is approved, only its player and the GM see a character. */
export const CharacterView = z.object({
  id: Id,
  memberId: Id,
  name: z.string(),
  description: z.string(),
  portraitId: Id.nullable(),
  status: z.enum(["submitted", "returned", "approved"]),
  ...EffectsView.shape,
  /** Their own, in place of the scene's. */
  gravity: Gravity.nullable(),
  /** gravity.push: the metres that they drift each round, or null if they have a surface in reach. */
  drift: z.object({ metres: z.number() }).nullable(),
  /** Null for the other players. */
  sheet: Sheet.nullable(),
  items: z.array(ItemView).nullable(),
  /** character.cypher: warn if it is over `sheet.cypherLimit`. For a player an unidentified cypher counts as 1. */
  cypherLoad: z.number().nullable(),
  orders: Orders.nullable(),
  /** damage.recovery: how many more rolls today allows; null for the other players. */
  recoveriesLeft: z.number().nullable(),
  /** The same, of those that effects give besides. */
  extraRecoveriesLeft: z.number().exactOptional(),
  /** What runs on them from unidentified items, and only the GM is told of. It is not among `effects`. */
  secretEffects: z.array(RunningEffect).exactOptional(),
  /** Minutes spent on work or the road that wait for the GM's `pass-time`; null for the other players. */
  pending: z.number().nullable(),
  /** Null for players. */
  gmNotes: z.string().nullable(),
  /** The card that the GM may still intrude on; null for players. */
  latestRoutineId: Id.nullable(),
});
export type CharacterView = z.infer<typeof CharacterView>;

export const NpcView = z.object({
  id: Id,
  kind: NpcDetails.shape.kind,
  name: z.string(),
  description: z.string(),
  portraitId: Id.nullable(),
  /** Null for a player until revealed. */
  level: z.number().nullable(),
  otherLevels: NpcDetails.shape.otherLevels,
  /** Null for a player until revealed; whether it has fallen is plain to see. */
  health: z.object({ now: z.number(), max: z.number() }).nullable(),
  fallen: z.boolean(),
  /** The alike NPCs among which it came into a fight. */
  group: Named.exactOptional(),
  /** fight.companion: the character whose player plays it. They see its level, its health and `companion`. */
  companionOf: Id.exactOptional(),
  companion: CompanionFigures.exactOptional(),
  /** Of the viewer's characters, those who understand it; only to them can it be `complex`. */
  understoodBy: z.array(Id),
  complex: z.boolean(),
  tools: z.string(),
  hint: Hint.nullable(),
  ...EffectsView.shape,
  /** Null for players. */
  secrets: NpcDetails.pick({
    known: true,
    levelRevealed: true,
    healthRevealed: true,
    damage: true,
    armor: true,
    attacks: true,
    traits: true,
    determined: true,
    notes: true,
    armed: true,
  }).nullable(),
});
export type NpcView = z.infer<typeof NpcView>;

/** Each kind, with the card that it hangs on and the commands that answer it. */
export const DecisionKind = z.enum([
  "offer", // offer: take-task, pass-task
  "proposal", // proposal: rate-proposal, drop-proposal
  "reroll", // task: answer-reroll, keep-rolls
  "ally-reroll", // task: answer-ally
  "effect", // task: describe-effect
  "free-intrusion", // task: use-free-intrusion
  "intrusion", // intrusion: answer-intrusion
  "gift", // intrusion, or a voided gift: give-xp
  "sheet-review", // review: review-character
  "sheet-returned", // review: resubmit-character
  "attack-effect", // task: answer-attack-effect
  "initiative", // round: roll-initiative
  "action", // round: attack, manoeuvre, help, chase, recover, first-aid, or any task or ability
  "npc-turn", // round: npc-turn, end-fight
  "defence", // strike: defend, defend-all; until then its allies may draw-attack or interpose
  "intercept", // deed: intercept
  "wait", // manoeuvre: fire-wait
  "held", // held: release-hold
  "join", // held: help, any roll that joins it, decline-join
  "play-out", // play-out: answer-play-out
  "lethal", // hit: rule-lethal
  "recovery", // recovery: spend-recovery
  "project-review", // project: approve-project, drop-project
  "project", // project: work-project, drop-project; for the GM, approve-project
  "benefit", // benefit: answer-benefit
  "question", // question: answer-question
  "choice", // choice: make-choices
  "companion-defence", // companion: companion-defend
  "companion-action", // round: companion-act
  "companion-task", // companion: rate-companion
  "reply", // post: pass-reply, or any post or action in its scene
  "move-on", // post: dismiss-queued, or the GM's next post in its scene
  "result", // task: the same
]);
export type DecisionKind = z.infer<typeof DecisionKind>;

export const DecisionView = z.object({
  id: Id,
  kind: DecisionKind,
  /** Whose answer is wanted; empty when it is the GM's. */
  characterIds: z.array(Id),
  /** The companion that it is about, whose character is the one asked. */
  companionId: Id.exactOptional(),
  /** The viewer can answer it. */
  mine: z.boolean(),
  /** The table is waiting for it. */
  blocking: z.boolean(),
  /** When its default applies; null if it has none. While the game is paused, count the time left from `pausedAt`. */
  deadline: Instant.nullable(),
  /** The card that it hangs on. The owner of a gift or a project keeps it after leaving that scene's cast. A post is cut to its last words. */
  entry: EntryView,
  /** For the owner of a proposal that came back as an offer, what they had attached. */
  commitment: Commitment.nullable(),
  /** For the owner of a defence and the GM: why `defend-all` stopped short of it. */
  halted: Halt.exactOptional(),
  /** For a scene to move on: the characters whose reply lapsed. */
  silentIds: z.array(Id).exactOptional(),
});
export type DecisionView = z.infer<typeof DecisionView>;

const Header = z.object({
  settings: Settings,
  front: Front.exactOptional(),
  pausedAt: Instant.nullable(),
  clock: z.number(),
  types: z.array(CharacterType),
  /** What the GM has put on the whole table. Each character holds these too, under the same ids. */
  effects: z.array(RunningEffect),
  /** The milliseconds that the latest rounds of fights took, without pauses. The GM's alone, since a fight may be hidden. */
  pace: z.array(z.number()).exactOptional(),
  /** For all but the GM: the scenes where every reply that they can see is in, and she has yet to go on in the open. */
  leftToGm: z.array(Id).exactOptional(),
});

/** All of a game that one member may see, apart from its timelines. */
export const GameView = z.object({
  id: Id,
  me: Member,
  header: byReference(Header),
  /** The timeline of what belongs to no scene: sheets' reviews and edits, adjustments, awards. It takes no posts. */
  logId: Id,
  members: z.array(Member),
  scenes: z.array(byReference(SceneView)),
  characters: z.array(byReference(CharacterView)),
  npcs: z.array(byReference(NpcView)),
  fights: z.array(byReference(FightView)),
  decisions: z.array(byReference(DecisionView)),
  stash: byReference(StashView),
  /** Empty for players. */
  encounters: z.array(byReference(Encounter)),
  /** The same. */
  postsAhead: z.array(byReference(PostAhead)),
});
export type GameView = z.infer<typeof GameView>;

function changesOf<Item extends z.ZodType>(
  item: Item,
): z.ZodOptional<z.ZodObject<{ put: z.ZodArray<z.ZodLazy<Item>>; removed: z.ZodArray<typeof Id> }>> {
  return z.object({ put: z.array(byReference(item)), removed: z.array(Id) }).optional();
}

/** What one command changed for one viewer. A part that did not change is absent. */
export const Update = z.object({
  header: byReference(Header).optional(),
  members: changesOf(Member),
  scenes: changesOf(SceneView),
  characters: changesOf(CharacterView),
  npcs: changesOf(NpcView),
  fights: changesOf(FightView),
  decisions: changesOf(DecisionView),
  stash: byReference(StashView).optional(),
  encounters: changesOf(Encounter),
  postsAhead: changesOf(PostAhead),
  /** New entries, in order; entries that changed; and deleted posts. */
  added: z.array(EntryView).optional(),
  changed: z.array(EntryView).optional(),
  deleted: z.array(z.object({ id: Id, sceneId: Id })).optional(),
  /** Those of the changed cards that have another result, and may be unread again. */
  renewed: z.array(Id).optional(),
  /** Scenes that may have more to read among their old entries. Such posts are not sent as `added`, nor are they unread. */
  backfilled: z.array(Id).optional(),
  /** The pages of the codex that have come, changed or gone, and are to be fetched again. */
  pages: z.array(Id).optional(),
  /** Those of them that have come or gone. Links to them have too, so old posts may read otherwise. */
  relinked: z.array(Id).optional(),
});
export type Update = z.infer<typeof Update>;

/** The fields of a character, and of its sheet, that changed. The others stay as they were. */
const Amendment = CharacterView.partial().extend({
  id: Id,
  // A default would stand in for a field that is absent.
  sheet: Sheet.extend({ advances: Sheet.shape.advances.unwrap() }).partial().optional(),
});
export type Amendment = z.infer<typeof Amendment>;

/** An update as a stream may carry it. Unless the stream is `compact`, it is a plain `Update`. */
export const CompactUpdate = Update.extend({
  /** In place of `characters.put`, for those that the viewer already has. */
  amended: z.array(Amendment).optional(),
  /** One whose card is among the entries of the update has only its id. */
  decisions: changesOf(DecisionView.extend({ entry: z.union([Id, EntryView]) })),
});
export type CompactUpdate = z.infer<typeof CompactUpdate>;

/** What a correction would do. */
export const Preview = z.object({
  /** The `edit` or `correction` card that it would write; null for an edit that is not logged. */
  card: EntryView.nullable(),
  /** A die will be drawn on confirming, so the card leaves out what depends on it, and a 20 may still return the cost. */
  drawsDie: z.boolean(),
  /** Open decisions that it would withdraw. */
  withdraws: z.array(DecisionKind),
  /** Those that it would open. */
  asks: z.array(DecisionKind),
  /** What it would do in the story with an outcome that was written ahead, if anything. */
  outcome: z.enum(["withdrawn", "swapped", "posted"]).exactOptional(),
});
export type Preview = z.infer<typeof Preview>;
