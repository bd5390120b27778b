import fc from "fast-check";
import { expect, test } from "vitest";
import {
  type Assessment,
  assessTask,
  intrudedTask,
  type Odds,
  priceTask,
  type Resolution,
  resolveTask,
  type TaskInput,
  taskOdds,
} from "./index.ts";
import { anyDie, anyTask, FACES, SEEDED } from "./testkit/arbitraries.ts";

const legalTask = anyTask.filter((task) => assessTask(task).outcome !== "refused");
const assess = (task: TaskInput) => assessTask(task) as Assessment;
const resolve = (task: TaskInput, die: number) => resolveTask(task, die) as Resolution;
const faces = (task: TaskInput) => (taskOdds(task) as Odds).faces;

function always(check: (task: TaskInput, die: number) => void, tasks = legalTask) {
  fc.assert(fc.property(tasks, anyDie, check), SEEDED);
}

function numbersIn(value: unknown): number[] {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(numbersIn) : [];
}

test.each([
  ["roll.bonus-asset: a larger bonus", "bonus"],
  ["task.asset: another asset", "assets"],
  ["task.circumstance: another step of easing", "eased"],
] as const)("%s is never worse", (_title, input) => {
  always((task) => {
    expect(faces({ ...task, [input]: (task[input] ?? 0) + 1 })).toBeGreaterThanOrEqual(faces(task));
  });
});

test("task.target: the odds are the count of faces that reach the target", () => {
  always((task) => {
    const { target, bonus } = assess(task);
    const reaching = FACES.filter((die) => target === 0 || die + bonus >= target).length;
    expect(taskOdds(task)).toMatchObject({ faces: reaching, chance: reaching / 20 });
  });
});

test("task.hint: no refusal depends on the difficulty", () => {
  const code = (task: TaskInput, die: number) => Reflect.get(resolveTask(task, die), "code");
  always((task, die) => {
    for (const difficulty of [0, 5, 30]) expect(code({ ...task, difficulty }, die)).toBe(code(task, die));
  }, anyTask);
});

test("task.hint: nothing that a player sees of a sealed task depends on the difficulty", () => {
  always((task, die) => {
    const [easy, hard] = [0, 30].map((difficulty) => {
      const { cost, effect, intrusion, modifiers, ...rest } = resolve({ ...task, sealed: true, difficulty }, die);
      return { cost, effect, intrusion, modifiers, die: rest.die };
    });
    expect(easy).toEqual(hard);
  });
});

test("task.circumstance: the working adds up to the result, within every cap", () => {
  always((task) => {
    const { modifiers, difficulty, bonus } = assess(task);
    const sum = (...kinds: string[]) =>
      modifiers.reduce((total, { kind, applied }) => total + (kinds.includes(kind) ? applied : 0), 0);
    expect(difficulty).toBe(Math.max(0, task.difficulty + sum("skill", "asset", "effort", "step")));
    expect(bonus).toBe(sum("bonus"));
    expect(bonus).toBeLessThanOrEqual(2);
    expect(Math.min(sum("skill"), sum("asset"))).toBeGreaterThanOrEqual(-2);
    for (const { amount, applied, limitedBy } of modifiers) expect(limitedBy === undefined).toBe(amount === applied);
  });
});

test("task.circumstance: the order of modifiers does not matter", () => {
  always((task) => {
    const { steps, bonus } = assess(task);
    expect(assess({ ...task, modifiers: task.modifiers?.toReversed() })).toMatchObject({ steps, bonus });
  });
});

test("cost.pool: no action takes more than the Pool holds, or gives points", () => {
  always((task, die) => {
    expect(resolve(task, die).cost).toBeGreaterThanOrEqual(0);
    expect(resolve(task, die).cost).toBeLessThanOrEqual(task.pool ?? Number.POSITIVE_INFINITY);
  });
});

test("cost.edge: the house rule never costs more", () => {
  always((task) => {
    const total = (edgeOnTotal: boolean) => priceTask({ ...task, houseRules: { edgeOnTotal } }).total;
    expect(total(true)).toBeLessThanOrEqual(total(false));
  });
});

test("intrusion.routine: the forced roll is never refused and never costs more", () => {
  always((task) => {
    expect(assess(intrudedTask(task)).price.total).toBeLessThanOrEqual(assess(task).price.total);
  });
});

test("no result holds -0 or NaN", () => {
  always((task, die) => {
    const numbers = numbersIn([resolveTask(task, die), taskOdds(task)]);
    expect(numbers.filter((number) => Object.is(number, -0) || !Number.isFinite(number))).toEqual([]);
  });
});

test("the input is left as it was", () => {
  always((task, die) => {
    const before = structuredClone(task);
    resolveTask(task, die);
    expect(task).toEqual(before);
  });
});
