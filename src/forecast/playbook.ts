import { LIMITS } from "../contract/common/limits.ts";
import type { Harm } from "../contract/creatures/attack.ts";
import type { RunningEffect } from "../contract/effects/effect.ts";
import type { NpcView } from "../contract/game/views.ts";
import { whatBears } from "../referee/effects/bearing.ts";
import { armorOf, extraActions, ongoingOn } from "../referee/effects/figures.ts";
import { conditionOf } from "../referee/effects/running.ts";
import { withShortForms } from "../referee/effects/shorthand.ts";
import { blowsOf } from "../referee/rolls/blows.ts";
import type { Blow } from "../referee/rolls/harm.ts";
import type { Roller } from "../referee/rolls/roll.ts";
import { levelFor, termsAgainst } from "../referee/rolls/terms.ts";
import { armorMet } from "../referee/rolls/weapons.ts";
import { type AreaResolution, type Modifier, perStat, resolveArea } from "../rules/index.ts";
import { type Attack, bearerOf, type Creature, fighterOf, type Hero, isHero, type Strike } from "./combatants.ts";
import type { Lineup } from "./lineup.ts";
import { type AttackOption, accepted, attackOptions, type Option, optionsFor, resultsOf } from "./options.ts";

/** The rolls that one lineup can call for. The same few come up in every fight, so each is planned only once. */
export class Playbook {
  readonly #lineup: Lineup;
  readonly #options = new Map<string, readonly Option[]>();
  readonly #attacks = new Map<string, readonly AttackOption[]>();
  readonly #areas = new Map<string, AreaResolution>();
  readonly #strikes = new Map<string, Strike>();
  readonly #figures = new Map<string, number>();
  readonly #ongoing = new Map<string, Due>();
  readonly #rankings = new Map<readonly Option[], Map<string, readonly Option[]>>();
  readonly #plain = new Map<string, PlainRoll>();

  constructor(lineup: Lineup) {
    this.#lineup = lineup;
  }

  initiative(hero: Hero, enemies: readonly Creature[]): readonly Option[] {
    return kept(this.#options, `initiative ${heroKey(hero)}`, () =>
      optionsFor(rollerOf(this.#lineup, hero, enemies), { kind: "initiative" }),
    );
  }

  /** None if the foe is out of reach. */
  attacks(hero: Hero, enemy: Creature): readonly AttackOption[] {
    return kept(this.#attacks, `${heroKey(hero)} ${enemyKey(enemy)} ${enemy.distance}`, () =>
      attackOptions(rollerOf(this.#lineup, hero, [enemy]), npcOf(enemy).id, fighterOf(enemy)),
    );
  }

  /** fight.area: one die against several foes, with a hit for each in their order. */
  area(
    hero: Hero,
    { task, stat, move, weapon, added }: AttackOption,
    caught: readonly Creature[],
    die: number,
  ): AreaResolution {
    const keys = caught.map(enemyKey);
    const unlike = caught.filter((enemy, index) => keys.indexOf(enemyKey(enemy)) === index);
    const kinds = unlike.map(enemyKey);
    const key = [
      heroKey(hero),
      weapon.name,
      weapon.damage,
      stat,
      move?.key,
      task.effort,
      task.attack?.effort,
      die,
      ...kinds,
    ].join("|");
    const result = kept(this.#areas, key, () => {
      const foes = unlike.map((enemy) => ({
        difficulty: levelFor(enemy.figures, "attacked", weapon.name),
        armor: armorMet(fighterOf(enemy), weapon, added),
        modifiers: whatBears(enemy.effects, { part: "area", stat }),
      }));
      return accepted(resolveArea(task, foes, die));
    });
    return { ...result, hits: keys.flatMap((each) => result.hits[kinds.indexOf(each)] ?? []) };
  }

  defences(hero: Hero, strike: Strike): readonly Option[] {
    return kept(this.#options, `defence ${heroKey(hero)} ${strike.id}`, () =>
      optionsFor(rollerOf(this.#lineup, hero, []), { kind: "defence", strike }),
    );
  }

  strikeBy(enemy: Creature, attack: Attack): Strike {
    const place = enemy.attacks.findIndex(({ blow, label }) => blow === attack.blow && label === attack.label);
    const id = `${enemyKey(enemy)} ${place}`;
    return kept(this.#strikes, id, () => ({
      id,
      terms: termsAgainst(npcOf(enemy), "attacking", attack.label, attack.blow.stat),
      ...blowsOf(fighterOf(enemy), attack),
      surprise: null,
      drawnFromId: null,
      opposed: null,
    }));
  }

  /** Some of these options, in the order in which they are preferred on an occasion. */
  ranking<Kind extends Option>(options: readonly Kind[], occasion: string, rank: () => Kind[]): readonly Kind[] {
    return kept(
      kept(this.#rankings, options, () => new Map()),
      occasion,
      rank,
    );
  }

  /** fight.companion: a roll with no Effort and no Pool. */
  plain(difficulty: number, modifiers: readonly Modifier[]): PlainRoll {
    const key = modifiers.reduce((all, { kind, amount }) => `${all} ${kind}${amount}`, `${difficulty}`);
    return kept(this.#plain, key, () => resultsOf({ difficulty, modifiers }));
  }

  blowAt(hero: Hero, harm: Harm): Blow {
    const armor = kept(this.#figures, `${harm.kind} ${heroKey(hero)}`, () => armorOf(bearerOf(hero), harm.kind));
    return { harm, extra: 0, armor };
  }

  extraActions(hero: Hero): number {
    return kept(this.#figures, `actions ${heroKey(hero)}`, () => extraActions(bearerOf(hero)));
  }

  /** effect.ongoing: what is to fall on a holder this round. */
  dueOn(holder: Hero | Creature): Due {
    const own = kept(this.#ongoing, holder.id, () =>
      ongoingOn(isHero(holder) ? { ...holder.character, effects: [] } : holder.figures),
    );
    return holder.effects.length > 0 ? [...own, ...ongoingOn({ effects: holder.effects })] : own;
  }
}

type PlainRoll = Pick<Option, "resolve">;
type Due = ReturnType<typeof ongoingOn>;

function kept<Key, Value>(store: Map<Key, Value>, key: Key, make: () => Value): Value {
  const found = store.get(key);
  if (found !== undefined) return found;
  const made = make();
  store.set(key, made);
  return made;
}

// A key names all that can change in a fight and bears on a roll.

function heroKey({ character, vitals, effects }: Hero): string {
  return `${character.id} ${vitals.track} ${effectsKey(effects)}`;
}

function enemyKey({ likeness, effects }: Creature): string {
  return `${likeness} ${effectsKey(effects)}`;
}

function effectsKey(effects: readonly RunningEffect[]): string {
  if (effects.length === 0) return "";
  // Ongoing harm and healing bear on no roll.
  const bearing = effects.filter(({ effect: { kind } }) => kind !== "harm" && kind !== "heal");
  const keys = bearing.map((each) => `${conditionOf(each) ?? each.id}${each.lasts.actions === 0 ? " fading" : ""}`);
  return [...new Set(keys)].sort().join();
}

const AMPLE = perStat(() => LIMITS.pool);

/**
 * What the table's planning needs to frame a hero's roll against some foes. The Pools are ample, so that one plan
 * serves however many points are left: a tactic takes it only if the real Pool can pay.
 */
function rollerOf({ view, sceneId }: Lineup, hero: Hero, enemies: readonly Creature[]): Roller {
  const { id, sheet } = hero.character;
  const npcs = enemies.map(npcOf);
  const status = "fighting" as const;
  const fighters = [{ characterId: id, initiative: null, escaped: false, interposed: false, attackedId: null }];
  const foes = enemies.map(({ likeness, distance }) => ({ npcId: String(likeness), status, distance, distances: {} }));
  const fight = { id: sceneId, round: 0, windowId: sceneId, deadline: null, foesStand: true };
  return {
    view: { ...view, npcs, fights: [{ ...fight, fighters, foes, others: [] }] },
    sceneId,
    character: {
      ...hero.character,
      ...withShortForms(hero.effects),
      sheet: { ...sheet, pools: AMPLE, track: hero.vitals.track },
    },
  };
}

/** With its level in plain view, so that a roll is framed at its true difficulty. */
function npcOf({ figures: { level, otherLevels }, likeness, effects }: Creature): NpcView {
  return {
    id: String(likeness),
    kind: "creature",
    level,
    otherLevels,
    ...withShortForms(effects),
    name: "",
    description: "",
    portraitId: null,
    health: null,
    fallen: false,
    understoodBy: [],
    complex: false,
    tools: "",
    hint: null,
    secrets: null,
  };
}
