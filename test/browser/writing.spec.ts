import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { png } from "../../src/server/testkit/writing.ts";
import { CLIPBOARD, paste } from "./testkit/clipboard.ts";
import { DESKTOP } from "./testkit/devices.ts";
import { test as base } from "./testkit/fixtures.ts";
import { BREZNA, OSKIL } from "./testkit/party.ts";
import { PASSWORD, type Person } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const test = base.extend<{ pair: { brezna: Person; oskil: Person; draft: () => Promise<string> } }>({
  pair: async ({ people }, use) => {
    const gm = await people.gm("Dueña");
    const brezna = await people.player("Uno", CLIPBOARD);
    const oskil = await people.player("Dos");
    const sceneId = await seedGame(gm);
    await seedPlayer(gm, brezna, BREZNA);
    await seedPlayer(gm, oskil, OSKIL);
    for (const player of [brezna, oskil]) await player.open("El muelle");
    await use({ brezna, oskil, draft: async () => (await brezna.api.get(`/scenes/${sceneId}/draft`)).text() });
  },
});

async function pick(person: Person, buffer: Buffer) {
  const chooser = person.page.waitForEvent("filechooser");
  await person.tap("Elegir una imagen");
  await (await chooser).setFiles({ name: "mapa.png", mimeType: "image/png", buffer });
}

async function passesAxe({ page }: Person) {
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

const DOCS = `<b style="font-weight:normal" id="docs-internal-guid-1"><p dir="ltr"><span style="font-weight:400">Llano </span><span style="font-weight:700">fuerte</span></p><p dir="ltr"><span style="font-style:italic">torcido</span><a href="https://example.org/">enlace</a></p></b>`;
const WORD = `<p class=MsoNormal>De <b style='mso-bidi-font-weight:normal'>Word<o:p></o:p></b></p>`;

test("what is typed stays as typed, and what is pasted keeps its formatting", async ({ site, pair }) => {
  const { brezna, oskil } = pair;
  const lines = ["17. Ni uno más", "1.- Otro", "* suspira *", "<susurra> [b]no[/b]", "dj@osk"];
  await brezna.draft(`${lines.join("\n")}\n`);
  await brezna.tap("Raya de diálogo");
  await brezna.page.keyboard.type("Ven, @ós");
  await passesAxe(brezna);
  await brezna.tap("@Oskil");
  await expect(oskil.card("Brezna")).toBeHidden();
  await brezna.send();
  await expect(oskil.card("Brezna").getByRole("paragraph")).toHaveText([...lines, "—Ven, @Oskil"]);

  // The browser reports each pasted style that it leaves unread.
  site.faults.excuse(/inline style/);
  await brezna.draft("");
  for (const html of [DOCS, WORD]) {
    await paste(brezna, "text/html", html);
    await brezna.editor.press("Enter");
  }
  await paste(brezna, "text/plain", "[quote=Tavira]Del [u]foro[/u][/quote]\nY [b]fin[/b]");
  await brezna.send();
  const post = oskil.entries("Llano");
  await expect(post.getByRole("paragraph")).toHaveText([
    "Llano fuerte",
    "torcidoenlace",
    "De Word",
    "Del foro",
    "Y fin",
  ]);
  await expect(post.getByRole("strong")).toHaveText(["fuerte", "Word", "fin"]);
  await expect(post.getByRole("emphasis")).toHaveText("torcido");
  await expect(post.getByRole("link")).toHaveAttribute("href", "https://example.org/");
  await expect(post.getByRole("blockquote").locator("u")).toHaveText("foro");
});

test("a pasted mention, list, empty line and picture all arrive", async ({ site, pair: { brezna, oskil } }) => {
  await oskil.draft("Oye, @bre");
  await oskil.tap("@Brezna");
  await oskil.send();
  const line = await brezna.card("Oskil").getByRole("paragraph").first().innerHTML();

  site.faults.excuse(/inline style/);
  await brezna.draft("");
  await paste(
    brezna,
    "text/html",
    `<p>${line}<span style="display:none">nada</span></p><br><ol><li>Abrir</li><li>Entrar</li></ol>`,
  );
  await brezna.editor.press("Enter");
  await paste(brezna, "text/plain", "uno\r\ndos\r\n\r\ntres");
  await expect(brezna.editor.locator("p")).toHaveText([
    "Oye, @Brezna",
    "",
    "Abrir",
    "Entrar",
    "uno",
    "dos",
    "",
    "tres",
  ]);
  await expect(brezna.editor.locator("ol > li").first()).toHaveText("Abrir");
  await expect(brezna.editor.locator("span[data-tirada-id]")).toHaveText("@Brezna");

  await paste(brezna, "text/html", `<p>Mapa <img src="data:,"></p>`);
  await expect(brezna.foot).toContainText("Las imágenes de otros sitios no se pegan");
  await brezna.page.evaluate(
    (bytes) =>
      navigator.clipboard.write([
        new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) }),
      ]),
    [...(await png(80, 50))],
  );
  await brezna.editor.press("ControlOrMeta+v");
  await brezna.confirm("Añadir al mensaje");
  await brezna.send();
  await expect(oskil.card("Brezna").getByRole("figure").locator("img")).toHaveJSProperty("naturalWidth", 80);
});

test("a tag for secrets becomes a whisper, which can be taken back", async ({ site, pair: { brezna, oskil } }) => {
  await brezna.draft("");
  await paste(brezna, "text/plain", "[private=Oskil]Tengo la llave[/private]");
  await site.faults.expecting(/status of 409/, async () => {
    await brezna.tap("Publicar");
    await brezna.tap("Convertirlo entero en un susurro");
  });
  await brezna.confirm("Listo");
  await expect(brezna.editor).toHaveText("Tengo la llave");
  await brezna.send("Enviar a Oskil y al DJ");
  await expect(oskil.card("Brezna")).toContainText("Tengo la llave");

  await brezna.onPost("Tengo la llave", "Quitar un destinatario");
  await brezna.confirm("Quitar");
  await expect(oskil.card("Brezna")).toBeHidden();
});

test("two devices never overwrite each other unasked, and a sent draft leaves both", async ({ people, pair }) => {
  const { brezna, draft } = pair;
  const desk = await people.elsewhere(brezna, DESKTOP);
  await desk.open("El muelle");
  await desk.draft("");
  await brezna.draft("En el móvil");
  await expect.poll(draft).toContain("En el móvil");
  await desk.editor.fill("En la mesa");
  await desk.tap("Ver el otro borrador");
  await expect(desk.drawer).toContainText("En el móvil");
  expect(await draft()).toContain("En el móvil");
  await passesAxe(desk);
  await desk.confirm("Seguir con el de aquí");
  await expect.poll(draft).toContain("En la mesa");

  await desk.editor.fill("En la mesa, y enviado");
  await desk.send();
  await expect.poll(draft).toContain('"draft":null');
  await brezna.page.reload();
  await brezna.tap(/^Escribir/);
  await expect(brezna.editor).toHaveText("");
});

test("a draft outlives an expired sign-in", async ({ site, pair: { brezna, draft } }) => {
  site.faults.excuse(/status of 401/);
  await brezna.draft("Antes");
  // A save of the draft would meet the expiry too, and take the button away before it is tapped.
  let release = (): void => {};
  const tapped = new Promise<void>((resolve) => {
    release = resolve;
  });
  await brezna.page.route(/\/drafts?\b/, (route) => tapped.then(() => route.continue()));
  await brezna.page.context().clearCookies();
  await brezna.page.keyboard.type(" y después");
  await brezna.tap("Publicar");
  release();
  await brezna.fill({ Nombre: brezna.name, Contraseña: PASSWORD });
  await brezna.tap("Entrar");
  await brezna.tap(/^Escribir/);
  await expect(brezna.editor).toHaveText("Antes y después");
  await expect.poll(draft).toContain("Antes y después");
});

test("a handout and a portrait reach another player", async ({ site, pair: { brezna, oskil } }) => {
  await brezna.draft("Mirad.");
  await brezna.tap("Añadir una imagen");
  await site.faults.expecting(/status of 400/, async () => {
    await pick(brezna, Buffer.from("no soy un mapa"));
    await expect(brezna.drawer.getByRole("alert")).toContainText("no es una imagen");
  });
  await pick(brezna, Buffer.alloc(25 * 1024 * 1024 + 1));
  await expect(brezna.drawer.getByRole("alert")).toContainText("pasa de 25 MB");
  await pick(brezna, await png(800, 500));
  await expect(brezna.drawer.getByRole("img", { name: "La imagen elegida" })).toBeVisible();
  await brezna.fill({ Descripción: "El plano del faro" });
  await passesAxe(brezna);
  await brezna.confirm("Añadir al mensaje");
  await expect(brezna.editor.getByRole("img", { name: "El plano del faro" })).toBeVisible();
  await brezna.send();
  const handout = oskil.page.getByRole("figure", { name: "Imagen: El plano del faro" });
  await expect(handout.locator("img")).toHaveJSProperty("naturalWidth", 800);

  await brezna.open("Personajes");
  await brezna.link("Mi ficha: Brezna").click();
  await brezna.tap("Añadir un retrato");
  await pick(brezna, await png(1024, 1024));
  await brezna.confirm("Guardar");
  await expect(brezna.page.getByRole("img", { name: "Retrato de Brezna" })).toBeVisible();
  await expect(oskil.card("Brezna").locator("img").first()).toHaveJSProperty("naturalWidth", 512);
  await passesAxe(oskil);
});
