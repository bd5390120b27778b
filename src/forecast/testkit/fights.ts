import fc from "fast-check";
import type { Sheet } from "../../contract/characters/sheet.ts";
import { CreatureAttack } from "../../contract/creatures/attack.ts";
import type { Settings } from "../../contract/members/settings.ts";
import { plainNpc } from "../../referee/sheets/plain-npc.ts";
import { type Effect, GRAVITIES, perStat, RANGES, WEIGHTS } from "../../rules/index.ts";
import { ability } from "../../table/testkit/abilities.ts";
import { armor, type FoeInput, Skirmish, weapon } from "../../table/testkit/skirmish.ts";
import { lineUp } from "../lineup.ts";

export interface Setup {
  /** Changes to up to three sheets, each with a sword and a bow unless it lists its attacks. */
  party: Partial<Sheet>[];
  foes: FoeInput[];
  /** Foes made on the spot, who come after the others. */
  horde?: { npc: FoeInput; count: number } | null;
  /** NPCs who are no foes. A companion is the first character's. */
  others?: { npc: FoeInput; role: "party" | "neutral" | "companion" }[];
  settings?: Partial<Settings>;
  gravity?: (typeof GRAVITIES)[number];
}

/** A real table at which a fight has just started, and waits for initiative. */
export function start({ party, foes, horde, others = [], settings, gravity = "normal" }: Setup) {
  const game = new Skirmish({}, settings);
  const { sceneId } = game;
  const characterIds = [game.hero, game.ally, game.third].slice(0, party.length);
  for (const [index, id] of characterIds.entries()) game.adjust({ notes: "Armed", ...party[index] }, id);
  game.do("gm", "edit-scene", { sceneId, scene: { name: "Arena", gravity } });
  const existing = foes.map(({ distance = "immediate", ...npc }) => ({ npcId: game.npc(npc), distance }));
  const sided = others.flatMap(({ npc: { distance = "immediate", ...npc }, role }) => {
    const npcId = game.npc(npc);
    if (role !== "companion") return { npcId, distance, side: role };
    game.do("gm", "set-companion", { npcId, characterId: game.hero });
    return [];
  });
  const groups = (horde ? [horde] : []).map(({ npc: { distance = "immediate", ...npc }, count }) => ({
    npc: { ...plainNpc("Minion", 2), ...npc, known: true },
    count,
    distance,
  }));
  game.do("gm", "start-fight", { sceneId, characterIds, foes: { existing: [...existing, ...sided], groups } });
  game.foes = game.view("gm").fights[0].foes.map(({ npcId }) => npcId);
  return game;
}

export function lineupAt(game: Skirmish) {
  return lineUp(game.view("gm"), game.sceneId);
}

export function pools(might: number, speed: number, intellect: number) {
  return { pools: { might, speed, intellect }, maxPools: { might, speed, intellect } };
}

export function health(points: number) {
  return { health: points, maxHealth: points };
}

const between = (min: number, max: number) => fc.integer({ min, max });
const rarely = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { freq: 2 });

const anyWeapon = fc.record({
  kind: fc.constantFrom("melee", "ranged", "ability"),
  weight: fc.constantFrom(null, ...WEIGHTS),
  damage: between(0, 7),
  range: fc.constantFrom(...RANGES),
  practiced: fc.boolean(),
  cost: between(0, 2),
  pool: fc.constantFrom("might", "intellect"),
  skill: fc.constantFrom(null, "Fencing"),
  harms: fc.constantFrom("might", "intellect"),
  area: fc.constantFrom(false, false, true),
  minimum: fc.constantFrom(0, 0, 1),
  inflicts: rarely(fc.record({ kind: fc.constantFrom("dazed", "stunned"), rounds: between(1, 2) })),
});

const ABILITIES = [
  ability("Thrust", [{ kind: "damage", amount: 2, when: "move", countsFor: { roll: "attack" } }], {
    cost: 1,
    pool: "might",
  }),
  ability("Sidestep", [{ kind: "ease", amount: 1, when: "move", countsFor: { roll: "defence" } }], { cost: 1 }),
  ability("Venom", [{ kind: "harm", amount: 1, when: "hit", eachRound: true, lasts: { for: "rounds", amount: 2 } }]),
  ability("Hide", [{ kind: "armor", amount: 1 }]),
  ability("Knit", [{ kind: "heal", amount: 1, eachRound: true }]),
];

const POISON: Effect = {
  kind: "harm",
  amount: "1d3",
  eachRound: true,
  ignoresArmor: true,
  lasts: { for: "rounds", amount: 2 },
};

export const ATTACKS = [
  { name: "Bite", blow: { effects: [POISON] } },
  { name: "Breath", area: true, minimum: 2, ranged: true, blow: { damage: 4 } },
  { name: "Sting", second: { stat: "might", damage: 2, kind: "intellect" } },
  { name: "Flurry", second: { onlyOnHit: false, damage: 1, inflicts: { kind: "dazed", rounds: 1 } } },
  { name: "Slam", blow: { inflicts: { kind: "stunned", rounds: 1 } } },
  {
    name: "Leech",
    blow: {
      effects: [
        { kind: "heal", amount: 2, on: "holder" },
        { kind: "ease", amount: -1 },
      ],
    },
  },
].map((each) => CreatureAttack.parse(each));

export const REGENERATION: Effect = { kind: "heal", amount: 1, eachRound: true };

const anySheet: fc.Arbitrary<Partial<Sheet>> = fc
  .record({
    size: fc.tuple(between(2, 14), between(2, 14), between(2, 14)),
    edge: between(0, 3),
    effort: between(1, 3),
    track: fc.constantFrom("hale", "hale", "impaired"),
    weapons: fc.array(anyWeapon, { maxLength: 2 }),
    worn: fc.record({ rating: between(0, 2), speedCost: between(0, 1), shield: fc.boolean() }),
    skills: fc.subarray(["Fencing", "Speed defence", "Initiative", "High gravity"]),
    abilities: fc.subarray(ABILITIES, { maxLength: 2 }),
  })
  .map(({ size, edge, weapons, worn, skills, ...rest }) => ({
    ...rest,
    ...pools(...size),
    edge: perStat((stat) => (stat === "speed" ? 3 - edge : edge)),
    attacks: weapons.map((each, index) =>
      weapon(`Weapon ${index}`, { ...each, skill: skills.includes("Fencing") ? each.skill : null }),
    ),
    armor: [armor(worn.rating, worn)],
    skills: skills.map((name) => ({ name, level: "trained" })),
  }));

const anyFoe: fc.Arbitrary<FoeInput> = fc
  .record({
    level: between(1, 7),
    points: between(1, 16),
    damage: between(3, 9),
    armor: between(0, 3),
    attacks: fc.subarray(ATTACKS, { maxLength: 2 }),
    traits: fc.subarray<Effect>([REGENERATION, { kind: "armor", amount: 1, harms: "intellect" }]),
    distance: fc.constantFrom("immediate", "immediate", "short", "long"),
    otherLevels: fc.array(
      fc.record({
        when: fc.constantFrom("attacking", "attacked", "speed"),
        task: fc.constant(""),
        level: between(1, 7),
      }),
      { maxLength: 1 },
    ),
  })
  .map(({ points, ...foe }) => ({ ...foe, ...health(points) }));

/** At most two PCs, since at the table a third attacker of one foe would gang up. */
export const anySetup: fc.Arbitrary<Setup> = fc.record({
  party: fc.array(anySheet, { minLength: 1, maxLength: 2 }),
  foes: fc.array(anyFoe, { minLength: 1, maxLength: 3 }),
  horde: rarely(fc.record({ npc: anyFoe, count: between(2, 3) })),
  others: fc.array(fc.record({ npc: anyFoe, role: fc.constantFrom("party", "companion", "companion", "neutral") }), {
    maxLength: 3,
  }),
  settings: fc.record({ edgeOnTotal: fc.boolean() }),
  gravity: fc.constantFrom("normal", ...GRAVITIES),
});
