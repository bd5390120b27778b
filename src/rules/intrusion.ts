import type { TaskInput } from "./task-input.ts";

/** intrusion.offer, intrusion.gift: of the 2 XP that it grants, one is kept and one is given away. */
export const INTRUSION_XP = { kept: 1, gift: 1 } as const;

/** intrusion.refuse: the price in XP. */
export const REFUSAL_XP = 1;

/**
 * intrusion.routine: the roll that an intrusion forces on a routine task. Nothing eases it and its Effort comes back;
 * the other costs stand. `difficulty` is the GM's, for a task that never had one.
 */
export function intrudedTask(task: TaskInput, difficulty: number = task.difficulty): TaskInput {
  return {
    ...task,
    difficulty,
    skill: "untrained",
    assets: 0,
    bonus: 0,
    eased: 0,
    hindered: 0,
    modifiers: [],
    effort: 0,
    retry: false,
  };
}
