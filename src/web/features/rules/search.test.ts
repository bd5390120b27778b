import { expect, test } from "vitest";
import { reference as english } from "../../../locales/en/reference/index.ts";
import { reference } from "../../../locales/es/reference/index.ts";
import { words } from "../../../locales/es/words.ts";
import { en, es } from "../../../locales/testkit/sites.ts";
import { CONDITION_KINDS, conditionRule, RULE_IDS, type RuleId, STANDARD_ACTIONS } from "../../../rules/index.ts";
import { searchRules } from "./search.ts";

const search = (query: string) => searchRules(reference, query, Object.values(words.situation));

test("an empty query finds every rule", () => {
  expect(search("  ")).toEqual(RULE_IDS);
});

test.each(["intromisión", "INTROMISION", "  ¿Intromision? "])("%j finds intrusions and not costs", (query) => {
  expect(search(query)).toContain("intrusion.offer");
  expect(search(query)).not.toContain("cost.initial");
});

test("every word must be there, in any order", () => {
  expect(search("inicial coste")).toContain("cost.initial");
  expect(search("coste zzz")).toEqual([]);
});

test("a rule is found by its id", () => {
  expect(search("roll.bonus-asset")).toEqual(["roll.bonus-asset"]);
});

test("a situation is found by its name, which the rule's text does not repeat", () => {
  expect(search("quemarropa")).toEqual(["fight.situation"]);
});

test.each([
  ["Ataques de área", "fight.area"],
  ["Ponerse en guardia", "fight.guard"],
  ["Atacar a objetos", "fight.object"],
  ["ACTIVAR UNA CAPACIDAD ESPECIAL", "fight.ability"],
  ["Persecución", "fight.chase"],
  ["ACCIONES COOPERATIVAS", "team.one-at-a-time"],
  ["Ayudar", "team.help"],
  ["Acciones complementarias", "team.complement"],
  ["Distracción", "team.distract"],
  ["Llamar la atención", "team.draw"],
  ["Interponerse", "team.interpose"],
  ["El clásico “uno, dos y… ¡tres!”", "team.gang-up"],
  ["Por uno y otro lado", "team.pincer"],
  ["Disparo de contención", "team.covering-fire"],
  ["Esperar", "fight.wait"],
  ["Defender", "defence.roll"],
  ["Gravedad", "gravity.low"],
  ["Baja gravedad", "gravity.low"],
  ["Alta gravedad", "gravity.high"],
  ["Gravedad cero", "gravity.zero"],
  ["Montar", "action.ride"],
  ["Dificultad", "task.declare"],
  ["Modificar la dificultad", "task.circumstance"],
  ["Habilidades", "task.skill"],
  ["Recursos", "task.asset"],
  ["Esfuerzo", "task.effort"],
  ["Nivel", "task.level"],
  ["Tirar el dado", "task.target"],
  ["Resultados especiales", "roll.natural"],
  ["Intromisión", "intrusion.offer"],
  ["Daño adicional", "roll.damage"],
  ["Efecto menor", "roll.effect"],
  ["Efecto mayor", "roll.effect"],
  ["Intromisión del DJ", "intrusion.offer"],
  ["Reintentar una acción fallida", "task.retry"],
  ["Coste inicial", "cost.initial"],
  ["Movimiento prolongado", "travel.pace"],
  ["Modificadores al movimiento", "terrain.rough"],
  ["Terreno irregular", "terrain.rough"],
  ["Terreno difícil", "terrain.difficult"],
  ["Agua", "terrain.water"],
  ["Tiempo", "travel.calendar"],
  ["Comprender, identificar o recordar", "action.identify"],
  ["Interactuar con criaturas", "action.interact"],
  ["Manejar o desactivar un aparato, o forzar cerraduras", "action.operate"],
  ["Observar o escuchar", "action.perceive"],
  ["Saltar", "action.jump"],
  ["Sigilo", "action.sneak"],
  ["Trepar", "action.climb"],
  ["Fabricar, construir y reparar", "craft.difficulty"],
  ["Materiales", "craft.materials"],
  ["Fracaso", "craft.failure"],
  ["Numenera y objetos fuera de lo común", "craft.xp"],
  ["Manipular el numenera", "craft.tinker"],
  ["Puntos de experiencia", "intrusion.discovery"],
])("%j, as players know it, puts %s first", (query, id) => {
  expect(search(query)[0]).toBe(id);
});

const MENU: Record<string, RuleId> = {
  against: "task.level",
  propose: "task.declare",
  ability: "cost.pool",
  attack: "fight.attack",
  guard: "fight.guard",
  help: "team.help",
  move: "terrain.move",
  longMove: "terrain.move",
  push: "gravity.push",
  standard: "action.identify",
  distract: "team.distract",
  wait: "fight.wait",
  chase: "fight.chase",
  recover: "damage.recovery",
  item: "character.cypher",
  hand: "character.cypher",
  firstAid: "damage.first-aid",
  pass: "fight.initiative",
};

/** Each label of the site that stands for a rule, with that rule. */
function labelsOf({
  forms,
  world,
  teamwork,
  workshop,
  characters,
  intrusions,
  cards,
  frame,
  surroundings,
  words: names,
}: typeof en): (readonly [string, string])[] {
  const each = (texts: object, rule: (key: string) => string) =>
    Object.entries(texts).flatMap(([key, text]) =>
      key === "normal" ? [] : [[text.title ?? text.label ?? text, rule(key)] as const],
    );
  const only = (texts: object, keys: object) =>
    Object.fromEntries(Object.entries(texts).filter(([key]) => key in keys));
  return [
    ...each(only(forms.act, MENU), (key) => MENU[key]),
    ...each(only(names.action, STANDARD_ACTIONS), (key) => `action.${key}`),
    ...each(surroundings.terrain, (key) => `terrain.${key}`),
    ...each(surroundings.gravity, (key) => `gravity.${key}`),
    ...each(teamwork.option, (key) => `team.${key}`),
    ...each(names.track, () => "damage.track"),
    ...each(names.skill, () => "task.skill"),
    ...each(names.effect, () => "roll.effect"),
    ...each(names.situation, () => "fight.situation"),
    ...CONDITION_KINDS.map((kind) => [names.condition[kind], conditionRule(kind)] as const),
    ...each(workshop.work, (key) => (key === "tinker" ? "craft.tinker" : "craft.difficulty")),
    [frame.pages.workshop, "craft.difficulty"],
    [teamwork.protect.draw, "team.draw"],
    [teamwork.protect.interpose, "team.interpose"],
    [surroundings.chip.adrift, "gravity.push"],
    [world.holdOn.title, "gravity.push"],
    [names.action.move, "terrain.move"],
    [characters.growth.advance, "character.advance"],
    [world.travel.plan, "travel.journey"],
    [world.travel.pending.title, "travel.calendar"],
    [intrusions.title, "intrusion.offer"],
    [cards.retry, "task.retry"],
    [names.xp, "intrusion.discovery"],
    [names.pool, "cost.pool"],
    [names.edge, "cost.edge"],
    [names.effort, "task.effort"],
    [names.armor, "damage.armor"],
  ];
}

test.each([
  ["Spanish", reference, es],
  ["English", english, en],
])("in %s, each title, other name and label of the site puts its rule first", (_, texts, site) => {
  const names = RULE_IDS.flatMap((id) => [texts.rules[id].title, ...(texts.terms[id] ?? [])].map((name) => [name, id]));
  const labels = [...names, ...labelsOf(site)];
  const situations = Object.values(site.words.situation);
  expect(labels.filter(([label, id]) => searchRules(texts, label, situations)[0] !== id)).toEqual([]);
});
