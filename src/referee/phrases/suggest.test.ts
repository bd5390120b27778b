import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../contract/common/limits.ts";
import { Effect } from "../../contract/effects/effect.ts";
import { LibraryEntry } from "../../contract/library/entry.ts";
import { suggestEffects } from "./suggest.ts";

const ability = (text: string, cost = 0, name = "Maña"): LibraryEntry =>
  LibraryEntry.parse({ kind: "ability", details: { name, cost, pool: "intellect", eases: 0, text } });
const cypher = (text: string, level: number | string = "1d6"): LibraryEntry =>
  LibraryEntry.parse({ kind: "cypher", details: { kind: "cypher", name: "Chisme", level, text } });
const paid = (text: string): LibraryEntry => ability(text, 2);

const minutes = (amount: number | string) => ({ when: "action", lasts: { for: "minutes", amount } }) as const;
const SPEED_DEFENCE = { roll: "defence", stat: "speed" } as const;

const CASES: [(text: string) => LibraryEntry, string, string, Effect[]][] = [
  [
    ability,
    "Years on the barges show. You are specialized in Speed defense and initiative tasks. Enabler.",
    "Los años en las barcazas se notan. Eres especialista en tareas de Defensa por Velocidad e iniciativa. Capacitador.",
    [
      { kind: "skill", amount: 2, countsFor: SPEED_DEFENCE },
      { kind: "skill", amount: 2, countsFor: { roll: "initiative" } },
    ],
  ],
  [
    ability,
    "Each morning, choose one trade. You are trained in that task. Enabler.",
    "Cada mañana, elige un oficio. Eres competente en esa tarea. Capacitador.",
    [{ kind: "skill", amount: 1, choice: { of: "task", made: "daily" } }],
  ],
  [
    ability,
    "Your shell gives you +2 to Armor, +4 to your Might Pool, and +1 to your Speed Edge.",
    "Tu concha te da +2 a la Armadura, +4 a tu Reserva de Vigor y +1 a tu Ventaja de Velocidad.",
    [
      { kind: "armor", amount: 2 },
      { kind: "pool", amount: 4, stat: "might" },
      { kind: "edge", amount: 1, stat: "speed" },
    ],
  ],
  [
    paid,
    "You make a melee attack with the pommel. It inflicts 2 less points of damage but dazes the foe for two rounds. Action.",
    "Haces un ataque melé con el pomo. Inflige 2 puntos de daño menos, pero aturde al enemigo durante dos rondas. Acción.",
    [
      { kind: "damage", amount: -2, when: "move", countsFor: { roll: "melee" } },
      { kind: "condition", name: "dazed", when: "hit", lasts: { for: "rounds", amount: 2 } },
    ],
  ],
  [
    paid,
    "Your ranged attack inflicts 3 additional points of damage and snaps the strap of a shield. Action.",
    "Tu ataque a distancia inflige 3 puntos de daño adicional y rompe la correa de un escudo. Acción.",
    [
      { kind: "damage", amount: 3, when: "move", countsFor: { roll: "ranged" } },
      { kind: "ask", when: "move" },
    ],
  ],
  [
    paid,
    "A hum reaches a foe within long range and deals 3 points of Intellect damage (ignores Armor). Action.",
    "Un zumbido alcanza a un enemigo a largo alcance e inflige 3 puntos de daño de Intelecto (ignora la Armadura). Acción.",
    [
      {
        kind: "attack",
        amount: 3,
        when: "action",
        stat: "intellect",
        range: "long",
        harms: "intellect",
        ignoresArmor: true,
      },
    ],
  ],
  [
    paid,
    "You beat time. For five minutes, allies gain an asset on Speed defense rolls. Action.",
    "Marcas el compás. Durante cinco minutos, los aliados ganan un recurso en las tiradas de Defensa por Velocidad. Acción.",
    [{ kind: "asset", amount: 1, countsFor: SPEED_DEFENCE, on: "allies", ...minutes(5) }],
  ],
  [
    cypher,
    "Level: 1d6\nEffect: Thrown a short distance, it cracks in an immediate radius, dealing damage equal to the cypher’s level.",
    "Nivel: 1d6\nEfecto: Lanzada a corta distancia, revienta en un radio inmediato, infligiendo un daño igual al nivel del Cypher.",
    [{ kind: "attack", amount: "level", when: "action", stat: "speed", range: "short", area: true }],
  ],
  [
    cypher,
    "The salve restores 4 points of Might.",
    "El ungüento cura 4 puntos de Vigor.",
    [{ kind: "heal", amount: 4, when: "action", stat: "might" }],
  ],
  [
    cypher,
    "You regain a number of Speed points equal to the cypher's level.",
    "Recuperas tantos puntos de Velocidad como su nivel.",
    [{ kind: "heal", amount: "level", when: "action", stat: "speed" }],
  ],
  [
    cypher,
    "It restores a number of Might points equal to the cypher's level.",
    "Restaura un número de puntos de Vigor igual al nivel del dispositivo.",
    [{ kind: "heal", amount: "level", when: "action", stat: "might" }],
  ],
  [
    cypher,
    "Thrown within short range, it inflicts damage equal to the cypher's level.",
    "Lanzada a corta distancia, inflige tanto daño como su nivel.",
    [{ kind: "attack", amount: "level", when: "action", stat: "speed", range: "short" }],
  ],
  [cypher, "It restores 4 points of Might or Speed.", "Cura 4 puntos de Vigor o Velocidad.", []],
  [paid, "It regains as many Might points as its level.", "Recupera tantos puntos de Vigor como su nivel.", []],
  [
    cypher,
    "This bitter tea restores 1d6 + 2 points to the user's Speed Pool.",
    "Este té amargo restaura 1d6 + 2 puntos a la Reserva de Velocidad del usuario.",
    [{ kind: "heal", amount: "1d6+2", when: "action", stat: "speed" }],
  ],
  [
    cypher,
    "The user's Speed defense rolls are eased by two steps for three minutes per cypher level.",
    "Las tiradas de Defensa por Velocidad del usuario se alivian en dos grados durante tres minutos por nivel del Cypher.",
    [{ kind: "ease", amount: 2, countsFor: SPEED_DEFENCE, ...minutes("3*level") }],
  ],
];

describe.each(CASES)("%#", (entry, english, spanish, effects) => {
  test.each([english, spanish])("effect.apply: %s", (text) => {
    expect(suggestEffects(entry(text))).toEqual(effects);
  });

  test("effect.apply: capitals, odd spaces and decomposed accents change nothing", () => {
    for (const text of [english, spanish])
      for (const typed of [text.toUpperCase(), `\uFEFF${text.replaceAll(" ", "\u00A0 ")}\r\n`, text.normalize("NFD")])
        expect(suggestEffects(entry(typed)), typed).toEqual(effects);
  });
});

test("effect.apply: tasks and circumstances keep the text's own words", () => {
  expect(suggestEffects(ability("Cuando está nublado, eres competente en navegación y orientación."))).toEqual([
    {
      kind: "skill",
      amount: 1,
      countsFor: { tasks: ["navegación", "orientación"], circumstance: "cuando está nublado" },
    },
  ]);
  expect(suggestEffects(ability("You have +3 Armor against acid."))).toEqual([
    { kind: "armor", amount: 3, countsFor: { circumstance: "against acid" } },
  ]);
});

test.each([
  "You do not gain an asset on climbing tasks.",
  "No ganas un recurso en las tareas de escalada.",
  "If you apply a level of Effort, you inflict 2 additional points of damage.",
  "Si aplicas un nivel de Esfuerzo, infliges 2 puntos de daño adicional.",
  "Your companion gains +1 to Armor for one hour. Action.",
  "Tu compañero gana +1 a la Armadura durante una hora. Acción.",
  "You fling sand, and the foe's attacks are hindered for one round. Action.",
  "Arrojas arena, y los ataques del enemigo se ven obstaculizados durante una ronda. Acción.",
  "When the moon is full, you gain +2 to your Might Edge.",
  "You raise a wall of thorns within short range that deals 4 points of damage. Action.",
  "You know where north is.",
  "",
])("effect.apply: nothing is suggested for “%s”", (text) => {
  expect([suggestEffects(ability(text)), suggestEffects(paid(text))]).toEqual([[], []]);
});

test("effect.apply: what depends on a cypher's level is settled once that is known, and else put to the GM", () => {
  const text = "For ten minutes, a crust gives the user +2 to Armor (+4 to Armor if the cypher is level 7 or higher).";
  expect([6, 7, "1d6+2"].map((level) => suggestEffects(cypher(text, level)))).toEqual([
    [{ kind: "armor", amount: 2, ...minutes(10) }],
    [{ kind: "armor", amount: 4, ...minutes(10) }],
    [
      { kind: "armor", amount: 2, ...minutes(10) },
      { kind: "ask", when: "action" },
    ],
  ]);
});

test("effect.apply: a name says nothing, and armor's text does not count its rating twice", () => {
  expect(suggestEffects(ability("", 0, "You gain +1 to Armor."))).toEqual([]);
  const details = { name: "Peto", rating: 2, speedCost: 1, suit: true, worn: true, text: "It provides +2 to Armor." };
  expect(suggestEffects(LibraryEntry.parse({ kind: "armor", details }))).toEqual([]);
});

test("effect.apply: whatever is made of the phrases, its suggestions can be stored", () => {
  const clauses = CASES.flatMap(([, english, spanish]) => `${english} ${spanish}`.split(/(?<=[.,]) /));
  const texts = fc
    .tuple(fc.array(fc.constantFrom(...clauses), { maxLength: 6 }), fc.nat(99))
    .map(([parts, figure]) => parts.join(" ").replace(/\b(\d|two|dos|an(?= asset))\b/g, String(figure)));
  fc.assert(
    fc.property(texts, fc.constantFrom(ability, paid, cypher), (text, entry) => {
      const effects = suggestEffects(entry(text));
      expect(effects.length).toBeLessThanOrEqual(LIMITS.effects);
      expect(effects.map((effect) => Effect.parse(effect))).toEqual(effects);
    }),
    { seed: 13, numRuns: 300 },
  );
});

test.each([
  "For one minute, you gain an asset on Speed defense rolls. The calm ends if you shout. Action.",
  "Durante un minuto, ganas un recurso en las tiradas de Defensa por Velocidad. La calma termina si gritas. Acción.",
])("effect.apply: a limit that no effect can hold goes to the GM with the use: %s", (text) => {
  expect(suggestEffects(ability(text, 2))).toMatchObject([{ kind: "asset" }, { kind: "ask", when: "action" }]);
});

test.each([
  "Your bark gives you +1 to Armor. It cannot be worn under mail.",
  "Tu corteza te da +1 a la Armadura. No puede llevarse bajo una malla.",
  "While your lantern is active, you fling a spark within short range that deals 3 points of damage. Action.",
  "When you haggle with a ferryman who has never seen you before and owes nothing to your family, you gain an asset on persuasion tasks.",
  "Cuando regateas con un barquero que nunca te ha visto y no debe nada a nadie de tu familia, ganas un recurso en las tareas de persuasión.",
])("effect.apply: nothing is suggested where a limit would be lost: %s", (text) => {
  expect(suggestEffects(ability(text))).toEqual([]);
});

test("effect.apply: a shield's text does not count its asset twice", () => {
  const details = {
    name: "Tapa",
    rating: 0,
    speedCost: 0,
    suit: false,
    worn: true,
    text: "An asset on Speed defense rolls.",
  };
  const suggested = (shield: boolean) => suggestEffects({ kind: "armor", details: { ...details, shield } });
  expect([suggested(true), suggested(false)]).toEqual([[], [{ kind: "asset", amount: 1, countsFor: SPEED_DEFENCE }]]);
});

test.each([
  "For two minutes, your attacks gain an asset. Action.",
  "Durante dos minutos, tus ataques ganan un recurso. Acción.",
])("effect.apply: rolls that gain an asset are the holder's: %s", (text) => {
  expect(suggestEffects(paid(text))).toEqual([
    { kind: "asset", amount: 1, countsFor: { roll: "attack" }, ...minutes(2) },
  ]);
});

const gear = (note: string): LibraryEntry =>
  LibraryEntry.parse({ kind: "gear", details: { name: "Trasto", quantity: 1, note } });

test("effect.duration: “en las próximas tres rondas” is a time, and not the next roll", () => {
  expect(suggestEffects(paid("En las próximas tres rondas alivias las tiradas de Defensa por Velocidad."))).toEqual([
    { kind: "ease", amount: 1, countsFor: SPEED_DEFENCE, when: "action", lasts: { for: "rounds", amount: 3 } },
  ]);
});

test("effect.apply: what a burst does whatever the roll is its minimum", () => {
  const text =
    "Vuela a corta distancia y revienta en un radio inmediato, infligiendo 6 puntos de daño. La onda inflige un mínimo de 3 puntos de daño, independientemente de la tirada de ataque.";
  expect(suggestEffects(cypher(text))).toMatchObject([{ kind: "attack", amount: 6, area: true, minimum: 3 }]);
});

test.each([
  "Un soplo a corto alcance inflige 3 puntos de daño al enemigo, haciéndolo retroceder. Acción.",
  "Un soplo a corto alcance inflige 3 puntos de daño. Solo afecta a los hongos. Acción.",
  "Un soplo a corto alcance inflige 3 puntos de daño. No daña a los autómatas. Acción.",
  "Un soplo a corto alcance inflige 3 puntos de daño. El fuelle tiene cuatro cargas. Acción.",
  "Un soplo a corto alcance inflige 3 puntos de daño. Luego arrastras una penalización de -1. Acción.",
  "Un soplo a corto alcance inflige 3 puntos de daño. Sigues en pie, pero no puedes hablar. Acción.",
  "Un soplo a corto alcance inflige 3 puntos de daño. Tiembla con el frío que lo atraviesa y no puede actuar. Acción.",
])("effect.apply: a push, a kind of target, a number of uses or a drawback goes to the GM: %s", (text) => {
  expect(suggestEffects(paid(text))).toMatchObject([{ kind: "attack", amount: 3 }, { kind: "ask" }]);
});

test.each([
  gear("Un mandil de cuero. Sube su categoría de precio para tener +1 a la Armadura."),
  gear("El forro da +1 a la Armadura, además del 2 de Armadura de la malla."),
  gear("Una navaja que talla, pela y deslumbra durante una ronda. La navaja alivia todas las tareas."),
  gear("Un almanaque que da un recurso en las tiradas pertinentes."),
  cypher("Durante una hora, el usuario gana un recurso en defensa contra venenos de un tipo concreto."),
  cypher("Durante una hora, su arma untada inflige 2 puntos de daño adicional."),
  paid("Los remeros bogan a una. Cuando lo hacen, hay un recurso en el ataque. Acción."),
])("effect.apply: nothing is suggested for an option, a sum already made or rolls left unnamed: %#", (entry) => {
  expect(suggestEffects(entry)).toEqual([]);
});
