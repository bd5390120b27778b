import { COMMANDS, type CommandName } from "../../../src/contract/game/commands.ts";
import type { Chance } from "../model/chance.ts";
import type { Move } from "../model/table.ts";
import { ABSENCE } from "./absence.ts";
import { AHEAD } from "./ahead.ts";
import { CHARACTERS } from "./characters.ts";
import { CODEX } from "./codex.ts";
import { COMPANIONS } from "./companions.ts";
import { CORRECTIONS } from "./corrections.ts";
import { EFFECTS } from "./effects.ts";
import { FIGHTS } from "./fights.ts";
import { GM_FIGHTS } from "./gm-fights.ts";
import { INTRUSIONS } from "./intrusions.ts";
import { ITEMS } from "./items.ts";
import { MEMBERS } from "./members.ts";
import type { Movers } from "./mover.ts";
import { RECOVERY } from "./recovery.ts";
import { idsOf, type Page, seatAt } from "./seat.ts";
import { STASH } from "./stash.ts";
import { STORY } from "./story.ts";
import { TASKS } from "./tasks.ts";
import { TEAMWORK } from "./teamwork.ts";
import { WORKSHOP } from "./workshop.ts";
import { WORLD } from "./world.ts";

/** A new command does not compile until it has a mover in one of these. */
const MOVERS: Movers = {
  ...STORY,
  ...AHEAD,
  ...CODEX,
  ...CHARACTERS,
  ...TASKS,
  ...INTRUSIONS,
  ...GM_FIGHTS,
  ...FIGHTS,
  ...TEAMWORK,
  ...COMPANIONS,
  ...RECOVERY,
  ...EFFECTS,
  ...WORLD,
  ...ITEMS,
  ...STASH,
  ...WORKSHOP,
  ...ABSENCE,
  ...MEMBERS,
  ...CORRECTIONS,
};

export const COMMAND_NAMES = Object.keys(MOVERS) as readonly CommandName[];

/** The bag that one game draws commands from: each by its weight, and a few rare ones boosted so that odd cases arise. */
export function habits(chance: Chance): CommandName[] {
  return COMMAND_NAMES.flatMap((name) => {
    const { weight } = MOVERS[name];
    return Array<CommandName>(weight < 10 && chance.maybe(0.08) ? 6 * weight : weight).fill(name);
  });
}

/** That command as a member might send it from this page, or null if they would not. */
export function moveFrom(page: Page, name: CommandName, chance: Chance): Move | null {
  if (COMMANDS[name].role === "gm" && page.view.me.role !== "gm" && !chance.maybe(0.002)) return null;
  if (page.view.me.role === "reader" && !chance.maybe(0.02)) return null;
  const input = MOVERS[name].choose(seatAt(page, chance));
  return input && ({ name, input } as Move);
}

/** The same move, with one of its ids swapped for any other on the page. */
export function garbled(move: Move, { view, entries }: Page, chance: Chance): Move {
  const known = idsOf([
    ...view.members,
    ...view.scenes,
    ...view.characters,
    ...view.npcs,
    ...view.decisions,
    ...entries,
  ]);
  const json = JSON.stringify(move);
  const named = known.filter((id) => json.includes(`"${id}"`));
  const [wrong, right] = [chance.pick([...known, view.logId, "constructor"]), chance.perhaps(1, named)];
  return right === null ? move : JSON.parse(json.replace(`"${right}"`, `"${wrong}"`));
}
