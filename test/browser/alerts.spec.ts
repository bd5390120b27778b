import { expect } from "@playwright/test";
import { prose } from "../../src/server/testkit/samples.ts";
import { audit } from "./testkit/audit.ts";
import { DESKTOP } from "./testkit/devices.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const ADDRESS = "uno@example.org";

test("whispers are listed at once, and mailed to a confirmed address after the quiet hours", async ({
  site,
  people,
}) => {
  await site.setUpMail();
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno", { timezoneId: "Europe/Madrid" })];
  const sceneId = await seedGame(gm);
  const characterId = await seedPlayer(gm, player, BREZNA);
  await player.goHome();
  await audit(player, "The offer of alerts", "Avisarme cuando me toque");
  await player.link("Avisarme cuando me toque").click();

  // It is 10:00 in Madrid.
  await player.fill({ "Correo para los avisos": "uno@", Desde: "09:30", Hasta: "12:00" });
  await site.faults.expecting(/status of 40[03]/, async () => {
    await player.tap("Guardar los avisos");
    await expect(player.field("Correo para los avisos")).toHaveAccessibleDescription(/Revísalo/);
    await player.fill({ "Correo para los avisos": ADDRESS });
    await player.tap("Guardar los avisos");
    await player.fill({ Código: "1234" });
    await player.tap("Confirmar el correo");
    await audit(player, "A wrong code", "Ese no es el código");
  });
  await player.confirmAddress(ADDRESS);
  await player.page.reload();
  await expect(player.field("Hasta")).toHaveValue("12:00");
  await audit(player, "The settings", "Correo confirmado.");
  await Promise.all([player.page.waitForResponse("**/account/alerts"), player.field("English").check()]);

  const whisper = { sceneId, speaker: { kind: "narrator" as const }, audience: [characterId] };
  for (const text of ["La llave es falsa.", "No lo cuentes."])
    await gm.api.does("write-post", { ...whisper, document: prose(text) });
  await site.hoursPass(1);
  await player.page.goto("/");
  await audit(player, "The list", "You were whispered to 2 times");
  await expect(player.link(/^Alert me/)).toBeHidden();
  expect(await site.mailFor(ADDRESS)).toEqual([]);

  await site.hoursPass(1);
  expect(await site.mailFor(ADDRESS)).toEqual([expect.stringMatching(/^El Faro Hundido: you have a whisper\s+http/)]);
  await Promise.all([player.page.waitForResponse("**/read"), player.link(/^You were whispered to/).click()]);
  await expect(player.entries("La llave es falsa.")).toBeInViewport();
  const [listed] = await Promise.all([player.page.waitForResponse("**/api/alerts"), player.page.goto("/")]);
  expect(await listed.json()).toEqual({ alerts: [] });
});

test("the site installs as an app, whose worker shows a push", async ({ site, people }) => {
  const gm = await people.gm("Keeper", { ...DESKTOP, locale: "en-GB" });
  const { page } = gm;
  await seedGame(gm);
  await page.context().grantPermissions([]);
  await page.goto("/account");
  await gm.tap("Alert me on this device");
  await audit(gm, "Pushes refused", "The browser did not allow it");
  await expect(gm.field("E-mail address for alerts")).toBeHidden();

  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId)).toEqual(["in-incognito"]);

  // Subscribing would need a browser maker's push service, so the push is handed straight to the worker.
  await page.context().grantPermissions(["notifications"]);
  const registered = new Promise<string>((resolve) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    }),
  );
  await devtools.send("ServiceWorker.enable");
  const worker = await page.evaluateHandle(async () => {
    await navigator.serviceWorker.register("/push-worker.js");
    return navigator.serviceWorker.ready;
  });
  const push = { title: "You have alerts in 2 games", text: "One\nTwo", url: `${site.url}/` };
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: site.url,
    registrationId: await registered,
    data: JSON.stringify(push),
  });
  const shown = () =>
    worker.evaluate(async (registration) =>
      (await registration.getNotifications()).map(({ title, body, data }) => ({ title, text: body, url: data })),
    );
  await expect.poll(shown).toEqual([push]);
});
