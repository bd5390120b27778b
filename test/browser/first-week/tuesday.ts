import { expect, test } from "@playwright/test";
import { Person } from "../testkit/person.ts";
import type { Story } from "./story.ts";

const OPENING = "La marea baja y deja el faro al aire, cubierto de lapas hasta la linterna.";
const DISTRUST = "- No me fío -dice.";
const WHISPER = "La Farera no tiene sombra.";
const LONG = Array.from({ length: 600 }, (_, index) => `ola${index}`).join(" ");
const REPLY = "Ya lo he visto. Disimula.";

export async function tuesday({ site, people, gm, brezna, oskil, tavira, drumo }: Story) {
  await site.hoursPass(24);

  await test.step("8. The GM writes in two voices, and each home page leads to where the news starts", async () => {
    await gm.open("El muelle");
    await gm.write(OPENING, { as: "Narración" });
    await gm.write("—Llegáis con la última luz. Pasad.", { as: "la Farera" });

    for (const player of [brezna, oskil, tavira, drumo]) {
      await player.goHome();
      await player.link("El Faro Hundido").click();
      await expect(player.main).toContainText(/^NuevoDJNarración/);
      await expect(player.card("Narración").getByText(OPENING)).toBeInViewport();
      await expect(player.card("la Farera")).toContainText("Llegáis con la última luz");
    }
  });

  await test.step("9. A line that starts with a dash stays a line, and the note stays outside it", async () => {
    await brezna.write(DISTRUST, { note: "Mañana contesto tarde." });
    const post = oskil.card("Brezna");
    await expect(post.getByRole("paragraph").first()).toHaveText(DISTRUST);
    await expect(post.getByRole("listitem")).toHaveCount(0);
    await expect(post.getByRole("note")).toContainText("Mañana contesto tarde.");
    await brezna.openGame();
  });

  await test.step("10. A long draft outlives its tab, and follows its writer to another device", async () => {
    const phone = await people.elsewhere(oskil);
    await phone.open("El muelle");
    await phone.draft("", { as: "Dos (yo)", to: ["Tavira"] });
    await phone.editor.fill(LONG);
    const draft = `/scenes/${await oskil.api.idOf("El muelle")}/draft`;
    await expect.poll(async () => (await oskil.api.get(draft)).text()).toContain(LONG);
    const tab = new Person(phone.name, await phone.page.context().newPage(), site);
    await phone.page.close();

    await tab.open("El muelle");
    for (const device of [tab, oskil]) {
      await device.tap(/^Escribir/);
      await expect(device.editor).toHaveText(LONG);
      await expect(device.page.getByText("Como: Dos (yo)")).toBeVisible();
      await expect(device.button("Enviar a Tavira y al DJ")).toBeVisible();
    }
    await tab.page.close();

    await oskil.editor.press("ControlOrMeta+a");
    await oskil.editor.press("Delete");
    await oskil.field("Escribir como").selectOption({ label: "Oskil" });
    await oskil.tap(/^Para: /);
    await oskil.tap("Todos", oskil.drawer);
    await oskil.confirm("Listo");
    await oskil.tap("Cerrar y guardar el borrador");
    await expect.poll(async () => (await (await oskil.api.get(draft)).json()).draft).toBeNull();
  });

  await test.step("11. A post whose answer is lost is sent again, and is there once", async () => {
    const text = "Oskil pega la oreja a la puerta.";
    await oskil.draft(text);
    await oskil.page.route(
      "**/commands/write-post",
      async (route) => {
        await route.fetch();
        await route.abort();
      },
      { times: 1 },
    );
    await site.faults.expecting(/ERR_FAILED.*write-post/, async () => {
      await oskil.tap("Publicar");
      await expect(oskil.page.getByRole("alert")).toContainText("No hay conexión");
    });
    await oskil.send();
    await oskil.page.reload();
    await expect(oskil.entries(text)).toHaveCount(1);
    await expect(gm.entries(text)).toHaveCount(1);
  });

  const scene = brezna.link(/^El muelle/);
  await expect(scene).toHaveAccessibleName(/^El muelle 1\b/);
  const beforeWhisper = await brezna.api.everything();

  await test.step("12. The button that sends a whisper says who will read it", async () => {
    await oskil.goHome();
    await tavira.draft(WHISPER, { to: ["Oskil"] });
    await tavira.send("Enviar a Oskil y al DJ");
    await expect(gm.card("Tavira")).toContainText(WHISPER);
    await site.hoursPass(2 / 60);
    await oskil.page.reload();
    await oskil.link(/^Te han susurrado/).click();
    await expect(oskil.card("Tavira")).toContainText(WHISPER);
  });

  await test.step("13. For a third player, that whisper was never written", async () => {
    expect(await brezna.api.everything()).toBe(beforeWhisper);
    await expect(scene).toHaveAccessibleName(/^El muelle 1\b/);

    await Promise.all([brezna.page.waitForResponse("**/api/alerts"), brezna.goHome()]);
    await expect(brezna.link(/^Te han susurrado/)).toBeHidden();

    for (const [reader, words, found] of [
      [oskil, "farera sombra", "1 resultado"],
      [brezna, "marea lapas", "1 resultado"],
      [brezna, "farera sombra", "Sin resultados"],
    ] as const) {
      await reader.open("Buscar");
      await reader.fill({ "Palabras que buscas": words });
      await expect(reader.main).toContainText(found);
    }
    await oskil.open("El muelle");

    await tavira.onPost(WHISPER, "Copiar el enlace");
    await expect(tavira.button("Enlace copiado")).toBeVisible();
    await tavira.confirm("Cerrar");
    const link = await tavira.page.evaluate(() => navigator.clipboard.readText());
    const realId = new URL(link).searchParams.get("entry") ?? "";
    const madeUpId = [...realId].reverse().join("");
    expect((await oskil.api.get(`/entries/${realId}`)).status()).toBe(200);

    for (const id of [madeUpId, realId]) {
      const answer = await brezna.api.get(`/entries/${id}`);
      expect([answer.status(), await answer.json()]).toEqual([
        404,
        { code: "not-found", problems: [{ code: "not-found" }] },
      ]);
      await site.faults.expecting(/status of 404/, async () => {
        await brezna.page.goto(link.replace(realId, id));
        await expect(brezna.page.getByRole("alert")).toHaveText("Ese mensaje no existe.");
      });
      await expect(brezna.card("Oskil")).toBeVisible();
    }
    await brezna.findsNoTraceOf(WHISPER, realId);
  });

  await test.step("14. Answering a whisper whispers back", async () => {
    await oskil.tap("Responder", oskil.entries(WHISPER));
    await oskil.editor.fill(REPLY);
    await oskil.send("Enviar a Tavira y al DJ");
    await expect(tavira.card("Oskil")).toContainText(REPLY);
    await expect(gm.card("Oskil")).toContainText(REPLY);
    for (const other of [brezna, drumo]) await other.findsNoTraceOf(REPLY);
  });

  await test.step("14. Quoting that whisper to everyone is stopped, with the reason", async () => {
    await oskil.onPost(WHISPER, "Citar");
    await expect(oskil.editor.getByRole("blockquote")).toHaveText(WHISPER);
    await oskil.tap(/^Para: Tavira/);
    await oskil.tap("Todos", oskil.drawer);
    await oskil.confirm("Listo");
    await site.faults.expecting(/status of 409/, async () => {
      await oskil.tap("Publicar");
      await expect(oskil.page.getByRole("alert")).toContainText("Citas un mensaje que no pueden leer todos");
    });
    await brezna.findsNoTraceOf(WHISPER);
    await oskil.editor.press("ControlOrMeta+a");
    await oskil.editor.press("Delete");
    await oskil.tap("Cerrar y guardar el borrador");
  });

  await test.step("15. An edit is marked for all, and the GM can read what it replaced", async () => {
    await brezna.open("El muelle");
    await brezna.onPost(DISTRUST, "Editar");
    await brezna.editor.fill("—No me fío —dice.");
    await brezna.confirm("Guardar");

    await expect(oskil.entries("—No me fío —dice.")).toContainText("editado");
    await expect(oskil.button("editado")).toBeHidden();
    await gm.tap("editado");
    await expect(gm.drawer).toContainText(DISTRUST);
    await gm.confirm("Cerrar");
  });
}
