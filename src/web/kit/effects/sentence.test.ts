import { createInstance } from "i18next";
import { expect, test } from "vitest";
import { Effect as EffectSchema } from "../../../contract/effects/effect.ts";
import { en, es } from "../../../locales/testkit/sites.ts";
import { EFFECT_KINDS, type Effect } from "../../../rules/index.ts";
import { effectSentence, effectShort, effectsSummary, type Voice } from "./sentence.ts";
import { kindsFor, SHAPES, usualEffect, withTrigger } from "./shapes.ts";

async function voiceIn(lng: "es" | "en"): Promise<Voice> {
  const options = {
    resources: { es, en },
    ns: Object.keys(es),
    nsSeparator: ".",
    interpolation: { escapeValue: false },
  };
  return {
    t: await createInstance().init({ lng, ...options }),
    signed: (value) => (value > 0 ? `+${value}` : `−${-value}`),
    list: (items, type) => new Intl.ListFormat(lng, { type }).format(items),
  };
}

const [spanish, english] = [await voiceIn("es"), await voiceIn("en")];

test.each<[Effect, string, string]>([
  [
    { kind: "damage", amount: 1, countsFor: { roll: "melee" }, when: "move" },
    "+1 de daño, en ataques cuerpo a cuerpo, cuando lo uso",
    "+1 damage, on melee attacks, when I use it",
  ],
  [
    { kind: "skill", amount: 1, countsFor: { roll: "defence", stat: "speed" } },
    "competente en defensas de Velocidad",
    "trained in Speed defences",
  ],
  [
    { kind: "ease", amount: -2, when: "hit", lasts: { for: "rounds", amount: "1d6+1" } },
    "incrementa 2 grados, durante 1d6+1 asaltos, al acertar",
    "hinders by 2 steps, for 1d6+1 rounds, on a hit",
  ],
  [
    { kind: "heal", amount: "2*level+1", stat: "might", when: "action", on: "allies" },
    "cura tantos puntos de Vigor como 2 × su nivel + 1, sobre mis aliados, como acción",
    "restores Might points equal to 2 × its level + 1, on my allies, as an action",
  ],
  [{ kind: "armor", amount: "-tier" }, "resta mi rango a la Armadura", "takes my tier from Armor"],
  [
    { kind: "attack", amount: 4, stat: "intellect", range: "short", harms: "intellect", ignoresArmor: true },
    "ataque de 4 de daño de Intelecto (con Intelecto, a distancia corta, ignora la Armadura)",
    "an attack for 4 Intellect damage (with Intellect, at short range, ignores Armor)",
  ],
  [
    { kind: "condition", name: "named", label: "Veneno", effects: [{ kind: "harm", amount: 1, eachRound: true }] },
    "Veneno (causa 1 de daño cada asalto)",
    "Veneno (deals 1 damage each round)",
  ],
])("%j reads as a sentence", (effect, inSpanish, inEnglish) => {
  expect([effectSentence(effect, spanish), effectSentence(effect, english)]).toEqual([inSpanish, inEnglish]);
});

test("the short form works out what it knows", () => {
  expect(effectShort({ kind: "heal", amount: "level+1", when: "action" }, spanish, { level: 4 })).toBe("cura 5 puntos");
  const stun: Effect = { kind: "condition", name: "dazed", when: "hit", lasts: { for: "rounds" } };
  expect(effectShort(stun, spanish)).toBe("aturde durante un asalto");
});

test("what only lightens armor does not speak of 0 Armor", () => {
  const practised: Effect = { kind: "armor", amount: 0, speedCost: -1 };
  expect(effectSentence(practised, spanish)).toBe("−1 al coste de Velocidad de la armadura");
});

test("a summary says what each effect is limited to, and a shared time once", () => {
  const lasts = { for: "hours" } as const;
  const effects: Effect[] = [
    { kind: "armor", amount: "level", countsFor: { circumstance: "contra el fuego" }, lasts },
    { kind: "ask" },
    { kind: "ease", amount: -1, countsFor: { stat: "might" }, lasts },
  ];
  expect(effectsSummary(effects, spanish, { level: 3 })).toBe(
    "+3 de Armadura contra el fuego e incrementa 1 grado en tiradas de Vigor durante una hora; lo decide el DJ",
  );
});

test("the editor offers every kind, and whatever it starts from is valid and has words", () => {
  expect(
    kindsFor("paid")
      .flatMap(({ kinds }) => kinds)
      .sort(),
  ).toEqual([...EFFECT_KINDS].sort());
  for (const bearer of ["passive", "paid", "weapon", "item", "placed", "condition"] as const) {
    for (const kind of kindsFor(bearer).flatMap(({ kinds }) => kinds)) {
      const usual = usualEffect(kind, bearer);
      for (const effect of [usual, ...SHAPES[kind].when.map((when) => withTrigger(usual, when))]) {
        expect(EffectSchema.parse(effect)).toStrictEqual(effect);
        for (const voice of [spanish, english])
          expect(effectSentence(effect, voice)).not.toMatch(/^$|\w\.\w|\{\{| {2}/);
      }
    }
  }
});
