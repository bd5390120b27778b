import { archive } from "./first-week/archive.ts";
import { play } from "./first-week/chapters.ts";
import { farewell } from "./first-week/farewell.ts";
import { monday } from "./first-week/monday.ts";
import { saturday } from "./first-week/saturday.ts";
import type { Story } from "./first-week/story.ts";
import { sunday } from "./first-week/sunday.ts";
import { thursday } from "./first-week/thursday.ts";
import { tuesday } from "./first-week/tuesday.ts";
import { wednesday } from "./first-week/wednesday.ts";
import { test } from "./testkit/fixtures.ts";

test("a GM and four players play their first week, in Spanish, each on a phone", async ({ site, people }) => {
  // Each action has its own limit, which is what catches a hang.
  test.setTimeout(20 * 60_000);
  await site.setUpMail();
  const story: Story = {
    site,
    people,
    gm: await people.gm("Dueña"),
    brezna: await people.player("Uno"),
    oskil: await people.player("Dos"),
    tavira: await people.player("Tres", { permissions: ["clipboard-read", "clipboard-write"] }),
    drumo: await people.player("Cuatro"),
  };

  await play(story, [
    { day: "monday", title: "Monday: the group gathers", play: monday },
    { day: "tuesday", title: "Tuesday: posts and whispers", play: tuesday },
    { day: "wednesday", title: "Wednesday: the first dice", play: wednesday },
    { day: "thursday", title: "Thursday and Friday: a round of a fight", play: thursday },
    { day: "saturday", title: "Saturday: the GM corrects herself", play: saturday },
    { day: "sunday", title: "Sunday: the road and the workshop", play: sunday },
    { day: "farewell", title: "Sunday: a player is replaced", play: farewell },
    { day: "archive", title: "Sunday: the story leaves the server", play: archive },
  ]);
});
