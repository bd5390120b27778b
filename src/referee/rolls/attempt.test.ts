import { describe, expect, test } from "vitest";
import { Sheet } from "../../contract/characters/sheet.ts";
import type { LastingModifier } from "../../contract/effects/shorthand.ts";
import { Settings } from "../../contract/members/settings.ts";
import { Commitment, type TermsView } from "../../contract/rolls/task.ts";
import { circumstanceModifiers, fromLasting, withShortForms } from "../effects/shorthand.ts";
import { expectation, type Plan, planAttempt } from "./attempt.ts";
import { frameRoll } from "./frame.ts";
import type { Frame, Roller } from "./roll.ts";
import { plainTerms } from "./terms.ts";

const SHEET = Sheet.parse({
  name: "Brezna",
  description: "",
  descriptor: "",
  type: "",
  focus: "",
  tier: 1,
  effort: 2,
  xp: 0,
  cypherLimit: 2,
  pools: { might: 14, speed: 11, intellect: 3 },
  maxPools: { might: 14, speed: 11, intellect: 9 },
  edge: { might: 1, speed: 0, intellect: 0 },
  track: "hale",
  recoveries: 0,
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

interface Changes {
  sheet?: Partial<Sheet>;
  settings?: Partial<Settings>;
  terms?: Partial<TermsView>;
  commitment?: Partial<Commitment>;
  lasting?: LastingModifier[];
  retry?: boolean;
}

/** An open Might task of difficulty 4, unless changed. */
function framed({ sheet, settings, terms, lasting = [], retry = false }: Changes): [Roller, Frame] {
  const me = { id: "p1", name: "P1", role: "player", absent: false, gone: false } as const;
  const character = {
    id: "brezna",
    memberId: me.id,
    name: SHEET.name,
    description: "",
    status: "approved" as const,
    ...withShortForms(lasting.map((each) => ({ id: each.id, ...fromLasting(each) }))),
    sheet: { ...SHEET, ...sheet },
    orders: null,
    recoveriesLeft: 4,
    latestRoutineId: null,
    portraitId: null,
  };
  const header = { settings: Settings.parse({ name: "El faro", ...settings }), pausedAt: null, clock: 0 };
  const view = {
    id: "game",
    me,
    header,
    logId: "log",
    members: [me],
    scenes: [],
    characters: [character],
    npcs: [],
    fights: [],
    decisions: [],
  };
  const roller = { view, sceneId: "scene", character };
  return [
    roller,
    frameRoll(roller, { kind: "task", terms: { ...plainTerms("", "might", 4), ...terms }, retry }) as Frame,
  ];
}

function plan(changes: Changes = {}) {
  return planAttempt(...framed(changes), Commitment.parse(changes.commitment ?? {})) as Plan;
}

const expected = (changes: Changes) => expectation(plan(changes), framed(changes)[1]);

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
    expect(plan({ terms: { stat: "intellect" }, commitment: { effort: 1 } }).empties).toEqual(["intellect"]);
    expect(plan({ terms: { stat: "intellect", initialCost: 2 } }).empties).toEqual([]);
    expect(plan({ sheet: { pools: { ...SHEET.pools, might: 0 } } }).empties).toEqual([]);
  });

  test("an ability eases and is paid from the task's Pool", () => {
    expect(plan({ commitment: { ability: "empuje" } }).assessment).toMatchObject({
      target: 9,
      price: { ability: 2, total: 1 },
    });
  });

  const pushing = { terms: { stat: "speed" }, commitment: { ability: "Empuje" } } as const;

  test("an ability of another Pool eases, and is paid from its own", () => {
    expect(plan(pushing)).toMatchObject({
      assessment: { target: 9, price: { total: 0 } },
      sides: [{ stat: "might", cost: 1 }],
    });
    expect(plan({ ...pushing, commitment: { ability: "Instinto" } })).toMatchObject({
      assessment: { target: 9 },
      sides: [],
    });
  });

  test("that Pool too can be emptied, or fall short", () => {
    const withMight = (might: number) => plan({ ...pushing, sheet: { pools: { ...SHEET.pools, might } } });
    expect(withMight(1).empties).toEqual(["might"]);
    expect(withMight(0)).toEqual({ code: "pool-too-low", field: "commitment.ability", params: { left: 0 } });
  });

  test.each([
    [2, 1, 4 + 0],
    [1, 3, 1 + 2],
  ])(
    "cost.edge: of Might Edge %i and Speed Edge %i only the better counts, so the two cost %i",
    (might, speed, cost) => {
      const sheet = { edge: { might, speed, intellect: 0 } };
      expect(expected({ ...pushing, sheet, commitment: { ability: "Empuje", effort: 1 } }).cost).toBe(cost);
    },
  );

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
    expect(circumstanceModifiers({ circumstances: [rain, curse], stat: "might" }, true)).toEqual([
      { rule: "task.circumstance", kind: "step", amount: 2, source: "Maldición" },
    ]);
  });

  test("cost and steps are known without the difficulty, and the target only with it", () => {
    const commitment = { skills: ["Trepar"], effort: 1 };
    expect(expected({ commitment })).toEqual({ cost: 2, steps: -2, target: 6 });
    expect(expected({ commitment, terms: { disclosure: "secret" } })).toEqual({
      cost: 2,
      steps: -2,
      target: null,
    });
  });
});
