import { createInstance } from "i18next";
import { expect, test } from "vitest";
import { en, es } from "../../locales/testkit/sites.ts";
import { type TextTree, translator } from "./translator.ts";

function leavesOf(tree: TextTree, prefix = ""): [key: string, text: string][] {
  return Object.entries(tree).flatMap(([name, node]) =>
    typeof node === "string" ? [[prefix + name, node]] : leavesOf(node, `${prefix}${name}.`),
  );
}

/** A value for each placeholder, of the type that its format takes. */
function valuesFor(text: string): Record<string, unknown> {
  const samples: Record<string, unknown> = { number: 12345.6789, list: ["Ana", "Óscar", "Irene"] };
  const placeholders = [...text.matchAll(/\{\{\s*([^,}\s]+)(?:,\s*(\w+))?/g)];
  return Object.fromEntries(placeholders.map(([, name, format]) => [name, samples[format] ?? `<${name}> $& 1`]));
}

test.each(Object.entries({ es, en }))("every text in %s reads as it does with i18next", async (language, texts) => {
  const i18n = createInstance();
  const theirs = await i18n.init({
    lng: language,
    resources: { [language]: texts },
    nsSeparator: ".",
    ns: Object.keys(texts),
    interpolation: { escapeValue: false },
  });
  i18n.services.formatter?.add("to", (name) => `a ${name}`);
  i18n.services.formatter?.add("of", (name) => `de ${name}`);
  const ours = translator(language, texts).t;

  const leaves = leavesOf(texts);
  expect(leaves.length).toBeGreaterThan(1000);
  for (const [path, text] of leaves) {
    const key = path.replace(/_(zero|one|two|few|many|other)$/, "");
    for (const count of [0, 1, 2, 1.5, -1, 12345]) {
      const values = { ...valuesFor(text), count };
      expect(ours(key, values), key).toBe(theirs(key, values));
    }
  }
});

const { t } = translator("es", {
  test: { hits: "Golpea {{foe, to}} cerca {{place, of}}", coins_one: "un shin", coins_other: "{{count}} shins" },
});

test("Spanish joins a preposition to the article of a name, unless that is part of the name", () => {
  expect(t("test.hits", { foe: "el Capataz", place: "el pozo" })).toBe("Golpea al Capataz cerca del pozo");
  expect(t("test.hits", { foe: "El Cid", place: "Ela" })).toBe("Golpea a El Cid cerca de Ela");
});

test("what a user wrote is never read as a placeholder", () => {
  expect(t("test.hits", { foe: "{{place}}", place: "$t(x)" })).toBe("Golpea a {{place}} cerca de $t(x)");
});

test("a million, which has a plural of its own in Spanish, takes the usual one", () => {
  expect(t("test.coins", { count: 1_000_000 })).toBe("1000000 shins");
});

test("a missing text is its default, or else its key", () => {
  expect(t("test.gone", { defaultValue: "" })).toBe("");
  expect(t("test.hits.gone")).toBe("test.hits.gone");
});
