import type { Modifier } from "./modifiers.ts";
import type { TaskInput } from "./task-input.ts";

/** The level at which a companion rolls as an untrained PC does. */
const PLAIN_LEVEL = 2;

/** fight.companion: each level above 2 eases its tasks, attacks and defences a step, and level 1 hinders one. */
export function companionModifiers(level: number): Modifier[] {
  return level === PLAIN_LEVEL ? [] : [{ rule: "fight.companion", kind: "step", amount: PLAIN_LEVEL - level }];
}

/** fight.companion: its roll, for `resolveTask`. Only the outcome counts, since it has no special results. */
export function companionTask(level: number, difficulty: number, modifiers: readonly Modifier[] = []): TaskInput {
  return { difficulty, modifiers: [...companionModifiers(level), ...modifiers] };
}
