import { z } from "zod";
import { EntryView } from "../../contract/entries.ts";
import { LIMITS } from "../../contract/limits.ts";
import { Id } from "../../contract/primitives.ts";
import { GameView } from "../../contract/views.ts";
import {
  type Entry,
  expire,
  type GameState,
  ONLOOKER,
  stepNumbers,
  viewEntry,
  viewerOf,
  viewGame,
} from "../../table/index.ts";
import { newId } from "../random.ts";
import { type Flaw, flawOf, Moment } from "./records.ts";
import { Place, StepNumber, StoredState } from "./state-schema.ts";

// What comes from a file is tried out before it is trusted: it is shown to its readers, and its deadlines are run.

const Stamp = Place.extend({ id: Id, at: Moment, authorId: Id.nullable() });
const OMNISCIENT = { ...ONLOOKER, gm: true };

type Seats = Pick<GameState, "logId" | "scenes" | "members">;

/** Null if it can be stored as it is. */
export function checkEntry(game: Seats, value: unknown): Flaw | null {
  const stamp = Stamp.safeParse(value);
  if (!stamp.success) return flawOf(stamp.error);
  const { sceneId, authorId } = stamp.data;
  if (sceneId !== game.logId && !Object.hasOwn(game.scenes, sceneId)) return { flaw: "sceneId" };
  if (authorId !== null && !Object.hasOwn(game.members, authorId)) return { flaw: "authorId" };
  const entry = value as Entry;
  // Its default deals these out one by one.
  if (entry.kind === "recovery" && entry.points > LIMITS.pool) return { flaw: "points" };
  const [forGm, forPlayer] = [OMNISCIENT, ONLOOKER].map((viewer) =>
    tryOut("entry", EntryView, () => viewEntry(entry, viewer)),
  );
  return forGm ?? forPlayer ?? tryOut("applied", z.array(StepNumber), () => stepNumbers(entry));
}

export function checkState(value: unknown): GameState | Flaw {
  const parsed = StoredState.safeParse(value);
  if (!parsed.success) return flawOf(parsed.error);
  const state = parsed.data as GameState;
  for (const card of Object.values(state.open)) {
    const found = checkEntry(state, card);
    if (found) return { flaw: `open.${found.flaw}` };
  }
  return checkReferences(state) ?? checkViews(state) ?? checkDeadlines(state) ?? state;
}

function checkReferences({ members, scenes, characters, fights, decisions, open }: GameState): Flaw | null {
  const holds = (items: object, id: string | null): boolean => id === null || Object.hasOwn(items, id);
  const sound = {
    members: Object.values(members).filter(({ role, gone }) => role === "gm" && !gone).length === 1,
    characters: Object.values(characters).every(({ memberId }) => holds(members, memberId)),
    fights: Object.values(fights).every(
      ({ id, excused = [] }) => holds(scenes, id) && excused.every(({ characterId }) => holds(characters, characterId)),
    ),
    decisions: Object.values(decisions).every(
      ({ entryId, fightId, characterIds }) =>
        holds(open, entryId) && holds(fights, fightId) && characterIds.every((id) => holds(characters, id)),
    ),
  };
  const [flaw] = Object.entries(sound).find(([, holdsUp]) => !holdsUp) ?? [];
  return flaw ? { flaw } : null;
}

/** The GM's view holds every part that a player's does. */
function checkViews(state: GameState): Flaw | null {
  return tryOut("state", GameView, () => viewGame(state, viewerOf(state, gmOf(state))));
}

function checkDeadlines(state: GameState): Flaw | null {
  const now = Math.max(0, ...Object.values(state.decisions).map(({ deadline }) => deadline ?? 0));
  const world = { now, dice: (sides: number) => Math.ceil(sides / 2), newId };
  return tryOut("decisions", GameView, () => {
    const later = expire({ ...state, pausedAt: null }, world).state;
    return viewGame(later, viewerOf(later, gmOf(state)));
  });
}

export function gmOf({ members }: GameState): string {
  return Object.values(members).find(({ role, gone }) => role === "gm" && !gone)?.id ?? "";
}

/** Encodes a view as a route would. The table throws at what it cannot have written itself. */
function tryOut<View>(flaw: string, schema: z.ZodType<View>, view: () => View): Flaw | null {
  try {
    const { error } = z.safeEncode(schema, view());
    return error ? flawOf(error) : null;
  } catch {
    return { flaw };
  }
}
