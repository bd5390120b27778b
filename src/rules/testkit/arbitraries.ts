import fc from "fast-check";
import { type Modifier, SKILL_LEVELS, type TaskInput } from "../index.ts";

export const SEEDED = { seed: 20, numRuns: 500 };

export const FACES = Array.from({ length: 20 }, (_, index) => index + 1);

export const anyDie = fc.integer({ min: 1, max: 20 });

/** With -0 among the values, since a caller's arithmetic can produce it. */
const upTo = (max: number) =>
  fc.oneof({ arbitrary: fc.nat(max), weight: 9 }, { arbitrary: fc.constant(-0), weight: 1 });

const modifier = (rule: Modifier["rule"], kind: Modifier["kind"], min: number, max: number) =>
  fc.integer({ min, max }).map((amount): Modifier => ({ rule, kind, amount }));

const anyModifiers = fc.array(
  fc.oneof(
    modifier("task.skill", "skill", -2, 1),
    modifier("task.asset", "asset", -2, 0),
    modifier("task.circumstance", "step", -2, 3),
    modifier("roll.bonus", "bonus", -4, 4),
  ),
  { maxLength: 4 },
);

/** Well-formed, though the rules may still refuse it. */
export const anyTask: fc.Arbitrary<TaskInput> = fc.record(
  {
    difficulty: upTo(15),
    skill: fc.constantFrom(...SKILL_LEVELS),
    assets: upTo(3),
    bonus: upTo(9),
    eased: upTo(2),
    hindered: upTo(4),
    modifiers: anyModifiers,
    effort: upTo(3),
    effortLimit: fc.integer({ min: 2, max: 6 }),
    pool: upTo(40),
    edge: upTo(6),
    initialCost: upTo(4),
    abilityCost: upTo(4),
    armorCost: upTo(2),
    impaired: fc.boolean(),
    retry: fc.boolean(),
    sealed: fc.boolean(),
    attack: fc.record({ damage: upTo(6), effort: upTo(2), armor: upTo(6), takeEffect: fc.boolean() }),
    houseRules: fc.record({ edgeOnTotal: fc.boolean(), attackEffects: fc.boolean() }),
  },
  { requiredKeys: ["difficulty"] },
);
