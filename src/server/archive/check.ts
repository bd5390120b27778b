import { z } from "zod";
import { IMPORT_LIMITS, LIMITS } from "../../contract/common/limits.ts";
import { Id, Moment } from "../../contract/common/primitives.ts";
import { EntryView } from "../../contract/game/entries.ts";
import { GameView } from "../../contract/game/views.ts";
import {
  COLLECTIONS,
  type Collection,
  type Entry,
  expire,
  GameState,
  gmOf,
  Npc,
  nextDeadline,
  ONLOOKER,
  Place,
  StepNumber,
  stepNumbers,
  viewEntry,
  viewerOf,
  viewGame,
} from "../../table/index.ts";
import { newId } from "../common/random.ts";
import { pacer } from "../common/time.ts";
import { weightOf } from "../store/bounds.ts";
import { FIRST_FAULT, type Flaw, flawOf } from "./records.ts";

// What comes from a file is tried out before it is trusted: it is shown to its readers, and its deadlines are run.

const Stamp = Place.unwrap().extend({ id: Id, at: Moment, authorId: Id.nullable() });
const Departed = z.object({ departed: z.array(Npc).max(LIMITS.npcs).optional() });
const OMNISCIENT = { ...ONLOOKER, gm: true };

/** The most parts that each may hold. The others are bounded by the size of the whole. */
const MOST: Partial<Record<Collection, number>> = {
  members: IMPORT_LIMITS.members,
  scenes: LIMITS.scenes,
  npcs: LIMITS.npcs,
  decisions: IMPORT_LIMITS.decisions,
};
/** Play bounds each of their items as it does a part, so together they may outweigh one. */
const LISTS = { encounters: LIMITS.encounters, postsAhead: LIMITS.postsAhead };
const NO_PARTS = Object.fromEntries(COLLECTIONS.map((name) => [name, {}]));
/** A default may open a decision that is as due as it was, so settling them all can take more calls than there are. */
const SPARE_CALLS = 10;

/** The state holds more than a game may, whether or not it is otherwise valid. */
export const TOO_INTRICATE: Flaw = { flaw: "size" };

type Rename = <Value>(value: Value) => Value;
type Seats = Pick<GameState, "logId" | "scenes" | "members">;

/** Null if it can be stored as it is. */
export function checkEntry(game: Seats, value: unknown): Flaw | null {
  const stamp = Stamp.safeParse(value, FIRST_FAULT);
  if (!stamp.success) return flawOf(stamp.error);
  const { sceneId, authorId } = stamp.data;
  if (sceneId !== game.logId && !Object.hasOwn(game.scenes, sceneId)) return { flaw: "sceneId" };
  if (authorId !== null && !Object.hasOwn(game.members, authorId)) return { flaw: "authorId" };
  const entry = value as Entry;
  // A recovery's default spends the points one by one, so a huge number would hang the server.
  if (entry.kind === "recovery" && entry.points > LIMITS.pool) return { flaw: "points" };
  // No view shows them, and a correction puts them back in the state.
  const departed = entry.kind === "round" ? Departed.safeParse(entry, FIRST_FAULT).error : undefined;
  if (departed) return flawOf(departed);
  const [forGm, forPlayer] = [OMNISCIENT, ONLOOKER].map((viewer) =>
    tryOut("entry", EntryView, () => viewEntry(entry, viewer)),
  );
  return forGm ?? forPlayer ?? tryOut("applied", z.array(StepNumber), () => stepNumbers(entry));
}

/** Answers with the state under its new ids. It may be large, so it is read a part at a time. */
export async function checkState(value: unknown, rename: Rename = (same) => same): Promise<GameState | Flaw> {
  const state = await parseState(value, rename);
  if ("flaw" in state) return state;
  const pace = pacer();
  for (const card of Object.values(state.open)) {
    const found = checkEntry(state, card);
    if (found) return { flaw: `open.${found.flaw}` };
    await pace();
  }
  const flaw = checkReferences(state) ?? checkViews(state);
  await pace();
  return flaw ?? (await checkDeadlines(state)) ?? state;
}

async function parseState(value: unknown, rename: Rename): Promise<GameState | Flaw> {
  if (typeof value !== "object" || value === null) return { flaw: "state" };
  const parse = <Value>(schema: z.ZodType<Value>, piece: object, path: string): { data: Value } | Flaw => {
    if (weightOf(piece).values > IMPORT_LIMITS.values) return TOO_INTRICATE;
    const parsed = schema.safeParse(rename(piece), FIRST_FAULT);
    return parsed.success ? parsed : { flaw: path + flawOf(parsed.error).flaw };
  };
  const { encounters: _encounters, postsAhead: _postsAhead, ...rest } = value as Record<string, unknown>;
  const shell = parse(GameState, { ...rest, ...NO_PARTS }, "");
  if ("flaw" in shell) return shell;

  const pace = pacer();
  for (const name of Object.keys(LISTS) as (keyof typeof LISTS)[]) {
    const items: unknown = Reflect.get(value, name);
    if (items === undefined) continue;
    if (!Array.isArray(items) || items.length > LISTS[name]) return { flaw: name };
    const list: object[] = [];
    for (const [index, item] of items.entries()) {
      if (typeof item !== "object" || item === null) return { flaw: `${name}.${index}` };
      const part = parse<object>(GameState.shape[name].unwrap().unwrap().element, item, `${name}.${index}.`);
      if ("flaw" in part) return part;
      list.push(part.data);
      await pace();
    }
    Object.assign(shell.data, { [name]: list });
  }
  for (const name of COLLECTIONS) {
    const parts: unknown = Reflect.get(value, name);
    if (typeof parts !== "object" || parts === null) return { flaw: name };
    const ids = Object.keys(parts);
    if (ids.length > (MOST[name] ?? ids.length)) return TOO_INTRICATE;
    for (const id of ids) {
      const part = parse<object>(GameState.shape[name], { [id]: Reflect.get(parts, id) }, `${name}.`);
      if ("flaw" in part) return part;
      Object.assign(shell.data[name], part.data);
      await pace();
    }
  }
  // Its cards are checked next.
  return { ...shell.data, open: shell.data.open as object } as GameState;
}

function checkReferences(state: GameState): Flaw | null {
  const { members, scenes, characters, npcs, fights, decisions, open, postsAhead = [] } = state;
  const holds = (items: object, id: string | null): boolean => id === null || Object.hasOwn(items, id);
  const sound = {
    members: Object.values(members).filter(({ role, gone }) => role === "gm" && !gone).length === 1,
    characters: Object.values(characters).every(({ memberId }) => holds(members, memberId)),
    npcs: Object.values(npcs).every(({ companionOf = null }) => holds(characters, companionOf)),
    fights: Object.values(fights).every(
      ({ id, excused }) => holds(scenes, id) && excused.every(({ characterId }) => holds(characters, characterId)),
    ),
    combatants: Object.values(fights).every((fight) =>
      Object.values(fight.combatants).every(
        ({ id, sceneId, controllerId }) =>
          sceneId === fight.id &&
          (holds(characters, id)
            ? holds(characters, controllerId)
            : holds(npcs, id) && controllerId === (npcs[id]?.companionOf ?? null)),
      ),
    ),
    decisions: Object.values(decisions).every(
      ({ entryId, fightId, characterIds }) =>
        holds(open, entryId) && holds(fights, fightId) && characterIds.every((id) => holds(characters, id)),
    ),
    pages: Object.values(state.pages).every((page) =>
      [page, ...page.parts].every(({ authorId }) => holds(members, authorId)),
    ),
    postsAhead: postsAhead.every(({ sceneId }) => sceneId === state.logId || holds(scenes, sceneId)),
  };
  const [flaw] = Object.entries(sound).find(([, holdsUp]) => !holdsUp) ?? [];
  return flaw ? { flaw } : null;
}

/** The GM's view holds every part that a player's does. */
function checkViews(state: GameState): Flaw | null {
  return tryOut("state", GameView, () => viewGame(state, viewerOf(state, gmIdOf(state))));
}

async function checkDeadlines(state: GameState): Promise<Flaw | null> {
  const decisions = Object.values(state.decisions);
  const now = Math.max(0, ...decisions.map(({ deadline }) => deadline ?? 0));
  const world = { now, dice: (sides: number) => Math.ceil(sides / 2), newId };
  const [pace, flaw] = [pacer(), { flaw: "decisions" }];
  let later: GameState = { ...state, pausedAt: null };
  for (let calls = 0; calls < decisions.length + SPARE_CALLS; calls += 1) {
    try {
      later = expire(later, world).state;
    } catch {
      return flaw;
    }
    await pace();
    if ((nextDeadline(later) ?? Number.POSITIVE_INFINITY) > now) return checkViews(later) && flaw;
  }
  return flaw;
}

export function gmIdOf(state: GameState): string {
  return gmOf(state)?.id ?? "";
}

/** Encodes a view as a route would. The table throws on data that it could not have written. */
function tryOut<View>(flaw: string, schema: z.ZodType<View>, view: () => View): Flaw | null {
  try {
    const { error } = z.safeEncode(schema, view(), FIRST_FAULT);
    return error ? flawOf(error) : null;
  } catch {
    return { flaw };
  }
}
