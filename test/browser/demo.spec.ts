import { expect } from "@playwright/test";
import { startDemo } from "../../src/server/index.ts";
import { DESKTOP } from "./testkit/devices.ts";
import { test } from "./testkit/fixtures.ts";
import { WEB_ROOT } from "./testkit/site.ts";

let demo: Awaited<ReturnType<typeof startDemo>>;
test.beforeAll(async () => {
  demo = await startDemo({ port: 0, language: "en", webRoot: WEB_ROOT });
});
test.afterAll(() => demo.close());

test("a visitor to the demo, in English at a desk, sees and plays from each seat", async ({ people }) => {
  const visitor = await people.player("Visitor", { ...DESKTOP, locale: "en-GB", baseURL: demo.url });
  const sit = (label: string) => visitor.page.getByRole("combobox", { name: "Seat" }).selectOption({ label });
  const whisper = visitor.entries("The third knot");
  const hiddenScene = visitor.link(/^Under the pendulum/);

  await visitor.page.goto("/");
  await visitor.link("Attempt it").click();
  await expect(whisper).toBeVisible();
  await expect(hiddenScene).toBeHidden();

  await sit("Quirce's player");
  await visitor.tap("Accept · 2 XP", visitor.main);
  await expect(visitor.card(/^Quirce accepts/)).toContainText("The clock has fallen into step with your heart");
  await expect(whisper).toBeHidden();

  await sit("GM");
  await expect(hiddenScene).toBeVisible();
  await expect(whisper).toBeVisible();
  await expect(visitor.page.getByRole("group", { name: "Quirce" })).toContainText("3 XP");
});
