import { expect } from "@playwright/test";
import { fail, test } from "./skirmish.ts";

test("re-rating the first of two wounds shows each number before and after, and leaves the second whole", async ({
  cast,
}) => {
  const { table, gm, oskil } = cast;
  const blow = (name: string) => ({ name, damage: 5 });
  await table.fight(blow("Crab"), blow("Eel"));
  await table.seat(gm, oskil);
  for (const foe of ["Crab", "Eel"]) {
    await table.attack(foe, oskil);
    await oskil.answer("Defend");
    await fail(oskil, 8);
  }
  await expect(oskil.foot).toContainText("Might 0/8");

  await gm.page.setViewportSize({ width: 360, height: 740 });
  await gm.tap("GM's options", gm.card("Crab hits Oskil"));
  await gm.pick("Re-rate");
  await gm.option("2").check();
  await gm.tap("See what changes");
  await expect(gm.drawer).toContainText("Oskil · Might: 0 → 3");
  await expect(gm.drawer).toContainText("Oskil · damage track: impaired → hale");
  await gm.fill({ Reason: "It was a hatchling" });
  await gm.confirm("Confirm");
  await expect(oskil.foot).toContainText("Might 3/8");
  await expect(oskil.card(/re-rates/)).toContainText("Oskil · Might: 0 → 3");
});
