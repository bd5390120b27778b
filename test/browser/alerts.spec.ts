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
    await expect(player.field("Correo para los avisos")).toHaveAccessibleDescription(/la dirección entera/);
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

test("a code that bounces is not said to be sent, and a mail's link stops mail with no account", async ({
  site,
  people,
}) => {
  await site.setUpMail();
  const gm = await people.gm("Dueña");
  await seedGame(gm);
  await gm.page.goto("/account");
  await site.refusingMail(async () => {
    await gm.fill({ "Correo para los avisos": "uno@exmaple.org" });
    await gm.tap("Guardar los avisos");
    await audit(gm, "A code that bounced", "No se ha podido entregar el código a uno@exmaple.org");
  });
  await gm.fill({ "Correo para los avisos": ADDRESS });
  await gm.tap("Guardar los avisos");
  await expect(gm.main).toContainText(`${ADDRESS}: te hemos enviado un código`);

  const stranger = await people.player("Nadie");
  await stranger.page.goto(await site.unsubscribeLink());
  await audit(stranger, "Unsubscribing", "Dejar de recibir correos");
  await stranger.tap("No enviarme más correos");
  await expect(stranger.main).toContainText("Esa dirección no recibirá más correos.");
  await gm.page.reload();
  await expect(gm.field("Correo para los avisos")).toHaveValue("");
});

test("a subscription that the browser replaces or drops is renewed on the next load", async ({ site, people }) => {
  await site.restart();
  const gm = await people.gm("Dueña");
  const { page } = gm;
  await seedGame(gm);
  const game = `/games/${(await gm.api.view()).id}`;
  await page.context().grantPermissions(["notifications"]);
  // Subscribing would need a browser maker's push service, so the browser's side of it is played from localStorage.
  await page.addInitScript(() => {
    const current = async () => {
      const endpoint = `${location.origin}/${localStorage.device}`;
      const toJSON = () => ({ endpoint, keys: { p256dh: "B".repeat(87), auth: "A".repeat(22) } });
      return localStorage.device
        ? { endpoint, toJSON, unsubscribe: async () => localStorage.removeItem("device") }
        : null;
    };
    const subscribe = () => {
      if (!localStorage.next) throw new Error("The push service refuses");
      localStorage.device = localStorage.next;
      return current();
    };
    Object.assign(PushManager.prototype, { getSubscription: current, subscribe });
  });
  const browserHas = (device: string, next: string) =>
    page.evaluate((state) => void Object.assign(localStorage, state), { device, next });
  const known = async () => (await (await page.request.get("/api/account/alerts")).json()).pushEndpoint;

  await page.goto("/account");
  await browserHas("", "first");
  await gm.tap("Avisarme en este dispositivo");
  await expect(gm.button("Dejar de avisarme en este dispositivo")).toBeVisible();
  for (const [device, next] of [
    ["rotated", ""],
    ["", "renewed"],
  ] as const) {
    await browserHas(device, next);
    await page.goto(game);
    await expect.poll(known).toBe(`${site.url}/${device || next}`);
  }
  await browserHas("", "");
  await page.goto("/");
  await audit(gm, "Pushes that have lapsed", "Este dispositivo ya no recibe avisos");
});
