import { assessTask, type TaskRefusal } from "./assess.ts";
import type { Modifier } from "./modifiers.ts";
import { succeeded } from "./outcome.ts";
import { type Resolution, resolveTask } from "./task.ts";
import type { TaskInput } from "./task-input.ts";

export interface AreaFoe {
  readonly difficulty: number;
  readonly armor?: number;
  /** Those that count against this foe alone. */
  readonly modifiers?: readonly Modifier[];
}

/** The roll as a whole is that against the easiest foe: it succeeds if anyone is hit. */
export interface AreaResolution extends Resolution {
  readonly hits: readonly Resolution[];
}

/** fight.area: one die and one cost, against each foe's own target number. */
export function resolveArea(
  task: Omit<TaskInput, "difficulty">,
  foes: readonly AreaFoe[],
  die?: number,
): AreaResolution | TaskRefusal {
  const tasks = foes.map(({ difficulty, armor = 0, modifiers = [] }) => ({
    ...task,
    difficulty,
    modifiers: [...(task.modifiers ?? []), ...modifiers],
    attack: { ...task.attack, armor, area: true },
  }));
  // No die only if it is routine for all or impossible for all.
  const mixed = new Set(tasks.map((each) => assessTask(each).outcome)).size > 1;
  const hits: Resolution[] = [];
  for (const each of tasks) {
    const hit = resolveTask(mixed ? { ...each, sealed: true } : each, die);
    if (hit.outcome === "refused") return hit;
    hits.push(hit);
  }
  const [easiest] = [...hits].sort(
    (a, b) => Number(succeeded(b.outcome)) - Number(succeeded(a.outcome)) || a.target - b.target,
  );
  return easiest ? { ...easiest, hits } : { outcome: "refused", code: "invalid-input", field: "foes" };
}
