import fc from "fast-check";
import type { Sheet } from "../../contract/characters/sheet.ts";
import type { Settings } from "../../contract/members/settings.ts";
import { GRAVITIES, perStat, RANGES, WEIGHTS } from "../../rules/index.ts";
import { armor, type FoeInput, Skirmish, weapon } from "../../table/testkit/skirmish.ts";
import { lineUp } from "../lineup.ts";

export interface Setup {
  /** Changes to up to three sheets, each with a sword and a bow unless it lists its attacks. */
  party: Partial<Sheet>[];
  foes: FoeInput[];
  settings?: Partial<Settings>;
  gravity?: (typeof GRAVITIES)[number];
}

/** A real table at which a fight has just started, and waits for initiative. */
export function start({ party, foes, settings, gravity = "normal" }: Setup) {
  const game = new Skirmish({}, settings);
  const { sceneId } = game;
  const characterIds = [game.hero, game.ally, game.third].slice(0, party.length);
  for (const [index, id] of characterIds.entries()) game.adjust({ notes: "Armed", ...party[index] }, id);
  game.do("gm", "edit-scene", { sceneId, scene: { name: "Arena", gravity } });
  const existing = foes.map(({ distance = "immediate", ...npc }) => ({ npcId: game.npc(npc), distance }));
  game.foes = existing.map(({ npcId }) => npcId);
  game.do("gm", "start-fight", { sceneId, characterIds, foes: { existing } });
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

const anySheet: fc.Arbitrary<Partial<Sheet>> = fc
  .record({
    size: fc.tuple(between(2, 14), between(2, 14), between(2, 14)),
    edge: between(0, 3),
    effort: between(1, 3),
    track: fc.constantFrom("hale", "hale", "impaired"),
    weapons: fc.array(anyWeapon, { maxLength: 2 }),
    worn: fc.record({ rating: between(0, 2), speedCost: between(0, 1), shield: fc.boolean() }),
    skills: fc.subarray(["Fencing", "Speed defence", "Initiative", "High gravity"]),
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
  settings: fc.record({ edgeOnTotal: fc.boolean() }),
  gravity: fc.constantFrom("normal", ...GRAVITIES),
});
