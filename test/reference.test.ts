import { describe, expect, test } from "vitest";
import { reference as en } from "../src/locales/en/reference/index.ts";
import { words } from "../src/locales/en/words.ts";
import { reference as es } from "../src/locales/es/reference/index.ts";
import { RULE_IDS, type RuleId } from "../src/rules/index.ts";
import { situationRows } from "../src/web/kit/rules/situation-rows.ts";

const topicOf = (id: RuleId) => id.split(".")[0];

describe.each([
  ["Spanish", es],
  ["English", en],
])("the reference in %s", (_language, { topics, rules }) => {
  test("has an entry for each rule id and for nothing else, in the same order", () => {
    expect(Object.keys(rules)).toEqual(RULE_IDS);
  });

  test("names each topic", () => {
    expect(Object.keys(topics)).toEqual([...new Set(RULE_IDS.map(topicOf))]);
  });

  test.each(RULE_IDS)("%s has a title and a text, and no empty part", (id) => {
    const { title, text, supplement = ".", ruling = "." } = rules[id];
    expect(title).toMatch(/\S/);
    for (const part of [text, supplement, ruling]) expect(part).toMatch(/\.$/);
  });
});

const INTRODUCTION = `# Rules

<!-- Generated from src/locales/en/reference. Edit that, then run: npx vitest run test/reference.test.ts --update -->

The rules of Numenera's first edition that Tirada plays, in our own words. The site shows the same text in Spanish and
English. A rule's id names it in a roll's working, in the titles of its tests and as its anchor here.

- Unmarked text is the base rule.
- A **supplement** is something that play needs and the base rules leave unsaid.
- A **ruling** is our decision where the rules leave a choice.`;

const SITUATION_TABLE = [
  "| Situation | Melee | Ranged |",
  "|---|---|---|",
  ...situationRows(
    (situation) => words.situation[situation],
    (steps) => (steps > 0 ? `+${steps}` : `${steps}`.replace("-", "−")),
  ).map(({ name, melee, ranged }) => `| ${name} | ${melee} | ${ranged} |`),
].join("\n");

function ruleSection(id: RuleId): string[] {
  const { title, text, supplement, ruling, supplementary } = en.rules[id];
  return [
    `<a id="${id}"></a>`,
    `### ${title} (\`${id}\`)`,
    supplementary ? `**Supplement.** ${text}` : text,
    ...(id === "fight.situation" ? [SITUATION_TABLE] : []),
    ...(supplement ? [`**Supplement.** ${supplement}`] : []),
    ...(ruling ? [`**Ruling.** ${ruling}`] : []),
  ];
}

test("docs/rules.md is the English reference", async () => {
  const topics = Object.entries(en.topics).map(([topic, name]) => ({
    name,
    ids: RULE_IDS.filter((id) => topicOf(id) === topic),
  }));
  const contents = topics.map(({ name, ids }) => `| ${name} | ${ids.map((id) => `[\`${id}\`](#${id})`).join(", ")} |`);
  const blocks = [
    INTRODUCTION,
    ["| Topic | Rules |", "|---|---|", ...contents].join("\n"),
    ...topics.flatMap(({ name, ids }) => [`## ${name}`, ...ids.flatMap(ruleSection)]),
  ];
  await expect(`${blocks.join("\n\n")}\n`).toMatchFileSnapshot("../docs/rules.md");
});
