import { monday } from "./first-week/monday.ts";
import type { Story } from "./first-week/story.ts";
import { tuesday } from "./first-week/tuesday.ts";
import { wednesday } from "./first-week/wednesday.ts";
import { test } from "./testkit/fixtures.ts";

test("a GM and four players play their first week, in Spanish, each on a phone", async ({ site, people }) => {
  test.slow();
  const story: Story = {
    site,
    people,
    gm: await people.gm("Dueña"),
    brezna: await people.player("Uno"),
    oskil: await people.player("Dos"),
    tavira: await people.player("Tres", { permissions: ["clipboard-read", "clipboard-write"] }),
    drumo: await people.player("Cuatro"),
  };

  await test.step("Monday: the group gathers", () => monday(story));
  await site.hoursPass(24);
  await test.step("Tuesday: posts and whispers", () => tuesday(story));
  await site.restart(() => site.hoursPass(24));
  await test.step("Wednesday: the first dice", () => wednesday(story));
});
