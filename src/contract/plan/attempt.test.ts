import { describe, expect, test } from "vitest";
import { type Attempt, circumstanceModifiers, expectation, type Plan, planAttempt } from "./attempt.ts";
import { Settings } from "./game.ts";
import { Sheet } from "./sheet.ts";
import { Commitment, type LastingModifier } from "./task.ts";

const SHEET = Sheet.parse({
  name: "Brezna",
  description: "",
  descriptor: "",
  type: "",
  focus: "",
  tier: 1,
  effort: 2,
  xp: 0,
  pools: { might: 14, speed: 11, intellect: 3 },
  maxPools: { might: 14, speed: 11, intellect: 9 },
  edge: { might: 1, speed: 0, intellect: 0 },
  track: "hale",
  skills: [
    { name: "Trepar", level: "trained" },
    { name: "Percepción", level: "inability" },
  ],
  abilities: [
    { name: "Empuje", cost: 2, pool: "might", eases: 1, text: "" },
    { name: "Instinto", cost: 0, pool: "intellect", eases: 1, text: "" },
  ],
  attacks: [],
  armor: [
    { name: "Cuero", rating: 1, speedCost: 1, suit: true, worn: true },
    { name: "Placas", rating: 3, speedCost: 3, suit: true, worn: false },
  ],
  gear: [],
  money: 0,
  notes: "",
});

type Changes = { [Part in "sheet" | "settings" | "terms" | "commitment"]?: Partial<Attempt[Part]> } & Partial<
  Pick<Attempt, "lasting" | "retry">
>;

/** A Might task of difficulty 4, unless changed. */
function plan({ sheet, settings, terms, commitment = {}, lasting = [], retry = false }: Changes = {}) {
  return planAttempt({
    sheet: { ...SHEET, ...sheet },
    settings: Settings.parse({ name: "El faro", ...settings }),
    terms: { stat: "might", difficulty: 4, initialCost: 0, circumstances: [], ...terms },
    commitment: Commitment.parse(commitment),
    lasting,
    retry,
  }) as Plan;
}

describe("task.skill", () => {
  test("a skill is found however it is typed, and counts once", () => {
    expect(plan({ commitment: { skills: ["TREPAR", " trepar"] } })).toMatchObject({
      claims: [{ source: "Trepar", amount: -1 }],
      assessment: { target: 9 },
    });
  });

  test("an inability hinders", () => {
    expect(plan({ commitment: { skills: ["percepcion"] } }).assessment.target).toBe(15);
  });

  test("one that is not on the sheet is refused by name", () => {
    expect(plan({ commitment: { skills: ["Trepar", "Nadar"] } })).toEqual({
      code: "not-on-sheet",
      field: "commitment.skills",
      params: { name: "Nadar" },
    });
  });
});

describe("cost.effort", () => {
  test.each<[string, number, Changes]>([
    ["Might, with its Edge and no armor cost", 2, {}],
    ["Speed, with the worn armor's cost only", 4, { terms: { stat: "speed" } }],
    ["Might when impaired", 3, { sheet: { track: "impaired" } }],
    [
      "Might, Edge 4 and an initial cost of 2",
      2,
      { sheet: { edge: { ...SHEET.edge, might: 4 } }, terms: { initialCost: 2 } },
    ],
    [
      "the same under edgeOnTotal",
      1,
      { sheet: { edge: { ...SHEET.edge, might: 4 } }, terms: { initialCost: 2 }, settings: { edgeOnTotal: true } },
    ],
  ])("a level on %s costs %i", (_title, cost, changes) => {
    expect(plan({ ...changes, commitment: { effort: 1 } }).assessment.price.total).toBe(cost);
  });
});

describe("cost.pool", () => {
  test("spending the last point needs a warning; a free task on an empty Pool does not", () => {
    expect(plan({ terms: { stat: "intellect" }, commitment: { effort: 1 } }).emptiesPool).toBe(true);
    expect(plan({ terms: { stat: "intellect", initialCost: 2 } }).emptiesPool).toBe(false);
    expect(plan({ sheet: { pools: { ...SHEET.pools, might: 0 } } }).emptiesPool).toBe(false);
  });

  test("an ability eases and is paid from the task's Pool", () => {
    expect(plan({ commitment: { ability: "empuje" } }).assessment).toMatchObject({
      target: 9,
      price: { ability: 2, total: 1 },
    });
  });

  test("an ability of another Pool must be free", () => {
    expect(plan({ terms: { stat: "speed" }, commitment: { ability: "Instinto" } }).assessment.target).toBe(9);
    expect(plan({ terms: { stat: "speed" }, commitment: { ability: "Empuje" } })).toMatchObject({
      code: "ability-other-pool",
      field: "commitment.ability",
    });
  });

  test("an ability that is not on the sheet is refused", () => {
    expect(plan({ commitment: { ability: "Volar" } })).toMatchObject({
      code: "not-on-sheet",
      field: "commitment.ability",
    });
  });
});

test.each<[string, string, Changes, number]>([
  ["task.effort", "effort-over-limit", { commitment: { effort: 3 } }, 14],
  ["cost.pool", "pool-too-low", { terms: { stat: "intellect" }, commitment: { effort: 2 } }, 3],
  ["task.retry", "retry-needs-effort", { retry: true }, 14],
])("%s: %s is shown beside the Effort", (_rule, code, changes, left) => {
  expect(plan(changes)).toEqual({ code, field: "commitment.effort", params: { limit: 2, left } });
});

test.each(["debilitated", "dead"] as const)("damage.track: a %s character cannot act", (track) => {
  expect(plan({ sheet: { track } })).toEqual({ code: "cannot-act", params: { name: "Brezna" } });
});

test("task.asset: claimed and lasting assets share the cap, and a lasting one keeps to its stat", () => {
  const lasting = ([null, "might", "speed"] as const).map(
    (stat): LastingModifier => ({
      id: "m",
      stat,
      lasts: "until-removed",
      influence: { kind: "asset", label: stat ?? "any", amount: -1 },
    }),
  );
  expect(plan({ lasting, commitment: { influences: [{ kind: "asset", label: "Cuerda", amount: -1 }] } })).toMatchObject(
    {
      claims: [{ rule: "task.asset", source: "Cuerda" }],
      standing: [{ source: "any" }, { source: "might" }],
      assessment: { steps: -2 },
    },
  );
});

describe("task.hint", () => {
  const rain = { label: "Lluvia", steps: 1, secret: false };
  const curse = { label: "Maldición", steps: 2, secret: true };

  test("a secret circumstance leaves no trace in the plan", () => {
    expect(plan({ terms: { circumstances: [rain, curse] } })).toEqual(plan({ terms: { circumstances: [rain] } }));
    expect(plan({ terms: { circumstances: [rain] } }).assessment.target).toBe(15);
    expect(circumstanceModifiers([rain, curse], true)).toEqual([
      { rule: "task.circumstance", kind: "step", amount: 2, source: "Maldición" },
    ]);
  });

  test("cost and steps are known without the difficulty, and the target only with it", () => {
    const commitment = { skills: ["Trepar"], effort: 1 };
    expect(expectation(plan({ commitment }), true)).toEqual({ cost: 2, steps: -2, target: 6 });
    expect(expectation(plan({ commitment, terms: { difficulty: null } }), false)).toEqual({
      cost: 2,
      steps: -2,
      target: null,
    });
  });
});
