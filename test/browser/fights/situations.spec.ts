import { expect } from "@playwright/test";
import { words } from "../../../src/locales/en/words.ts";
import { SITUATIONS, type Situation, situationModifiers } from "../../../src/rules/index.ts";
import { audit } from "../testkit/audit.ts";
import { test } from "./skirmish.ts";

test("every situation in the rule's table is on the attack form and in the reference", async ({ cast }) => {
  const { table, tavira } = cast;
  const named = (situation: Situation) => new RegExp(`^${words.situation[situation]}`, "i");
  // She attacks with a bow, and the form leaves out what would change nothing.
  const atRange = SITUATIONS.filter((situation) => situationModifiers([situation], true)[0]?.amount !== 0);
  await table.fight({ name: "Crab" });
  await table.seat(tavira);
  await tavira.answer("Attack");
  await tavira.unfold("Situation and other options");
  await expect(tavira.drawer.getByRole("group", { name: "The attack's situation" }).getByRole("button")).toHaveText(
    atRange.map(named),
  );

  await tavira.page.goto("/rules");
  await tavira.tap("Gravity");
  await tavira.fill({ "Search the rules": "prone" });
  // A search covers every topic, and its best match shows in the half of a phone that the keyboard leaves.
  await expect(tavira.button("Gravity")).toBeHidden();
  expect((await tavira.main.getByRole("article").first().boundingBox())?.y).toBeLessThan(300);
  await expect(tavira.page.getByRole("rowheader")).toHaveText(SITUATIONS.map(named));
  await expect(tavira.page.getByRole("row", { name: "Prone target" }).getByRole("cell")).toHaveText(["−1", "+1"]);
  await tavira.page.getByRole("table").scrollIntoViewIfNeeded();
  await audit(tavira, "reference", "Prone target");
});
