import { type Entry, evolveInBulk, type GameState, type TableEvent } from "../../table/index.ts";
import { playOldEvent } from "./upgrade/events.ts";
import { upgradeEntry, upgradeState } from "./upgrade/index.ts";
import type { Old } from "./upgrade/step.ts";

/** The version of the shapes of stored events, snapshots and entries. Each of their rows says which it was written in. */
export const FORMAT = 2;

const FIRST_FORMAT = 1;

/** For rows that need no upgrade. It throws on any other format. */
export function decode<Value>(format: number, json: string): Value {
  if (format !== FORMAT) throw new Error(`This release reads stored games up to format ${FORMAT}, not ${format}.`);
  return JSON.parse(json) as Value;
}

export function decodeEntry(format: number, json: string): Entry {
  return format === FIRST_FORMAT ? upgradeEntry(JSON.parse(json)) : decode(format, json);
}

interface LogRow {
  readonly format: number;
  readonly events: string;
}

export function replay(state: GameState, rows: readonly LogRow[]): GameState {
  return rows.flatMap(({ format, events }) => decode<TableEvent[]>(format, events)).reduce(evolveInBulk(), state);
}

/** The state that a snapshot and the rows of the log after it give. */
export function replayFrom(snapshot: { format: number; state: string }, rows: readonly LogRow[]): GameState {
  if (snapshot.format !== FIRST_FORMAT) return replay(decode(snapshot.format, snapshot.state), rows);
  const state: Old = JSON.parse(snapshot.state);
  const old = rows.filter(({ format }) => format === FIRST_FORMAT);
  for (const event of old.flatMap(({ events }) => JSON.parse(events))) playOldEvent(state, event);
  return replay(upgradeState(state), rows.slice(old.length));
}
