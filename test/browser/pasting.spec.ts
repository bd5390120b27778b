import { expect } from "@playwright/test";
import { outline } from "../../src/referee/markup/testkit/outline.ts";
import { CLIPBOARD, paste } from "./testkit/clipboard.ts";
import { test } from "./testkit/fixtures.ts";
import { BREZNA } from "./testkit/party.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const PRICES = `<google-sheets-html-origin><style>td {border: 1px solid}</style><table><colgroup><col><col></colgroup>
  <tbody><tr><td>Soga</td><td style="text-align:right">2</td></tr><tr><td>Farol</td><td>5</td></tr></tbody></table>`;
const PRICE_TABLE = "table(tr(td(p(Soga))td(p(2)))tr(td(p(Farol))td(p(5))))";
const wordItem = (marker: string, text: string): string =>
  `<p style='mso-list:l0 level1 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>${marker}&nbsp;</span><![endif]>${text}</p>`;

/** What is pasted, one thing after another into an empty post, and the document that it leaves. */
const PASTES: readonly (readonly [readonly string[], string])[] = [
  [
    ["<ol><li>Abrir</li><li>Entrar</li></ol><ul><li>cuerda</li></ul><p>Elijo la 2.</p>"],
    "ol:1(li(p(Abrir))li(p(Entrar))) ul(li(p(cuerda))) p(Elijo la 2.)",
  ],
  [["uno\r\ndos\r\n\r\ntres"], "p(uno) p(dos) p() p(tres)"],
  [['<b style="font-weight:normal"><p>Uno</p><br><p>Dos</p></b>'], "p(Uno) p() p(Dos)"],
  [
    ['[quote="Irsa"]uno [quote="Tovel"]dos[/quote] tres[/quote]'],
    "quote:Irsa(p(uno)) quote:Tovel(p(dos)) quote:Irsa(p(tres))",
  ],
  [
    ['<p>Visible <span style="color:#ffffff">oculto</span> <span style="display:none">nada</span></p>'],
    "p(Visible spoiler<oculto>)",
  ],
  [["Antes", wordItem("4.", "a") + wordItem("5.", "b")], "p(Antes) ol:4(li(p(a))li(p(b)))"],
  [[PRICES, "Fin"], `${PRICE_TABLE} p(Fin)`],
  [["Soga\t2\nFarol\t5\n", "Fin"], `${PRICE_TABLE} p(Fin)`],
  [["Ven ", "<h2>al pozo </h2>", "<b>ya </b>", "[spoiler]solo[/spoiler]"], "p(Ven al pozo bold<ya> spoiler<solo>)"],
  [["<ul><li>a</li><li>b</li></ul>", "<p>c</p>", "<ul><li>d</li><li>e</li></ul>"], "ul(li(p(a))li(p(bcd))li(p(e)))"],
];

test("pastes keep their shape, wherever the caret is", async ({ site, people }) => {
  const [gm, player] = [await people.gm("Dueña"), await people.player("Uno", CLIPBOARD)];
  await seedGame(gm);
  await seedPlayer(gm, player, BREZNA);
  await player.open("El muelle");
  await player.draft("");
  // The browser reports each pasted style that it leaves unread.
  site.faults.excuse(/inline style/);
  const { editor, page } = player;
  const written = async (): Promise<string> =>
    outline(
      await editor.evaluate((element: HTMLElement & { editor?: { getJSON(): unknown } }) => element.editor?.getJSON()),
    );
  const start = async (...contents: readonly string[]): Promise<void> => {
    await editor.press("ControlOrMeta+a");
    await editor.press("Backspace");
    for (const content of contents) await paste(player, content.startsWith("<") ? "text/html" : "text/plain", content);
  };

  for (const [contents, expected] of PASTES) {
    await start(...contents);
    await expect.poll(written).toBe(expected);
  }

  await start(`<ul>${"<li>a</li>".repeat(3_400)}</ul>`);
  await expect(page.getByText("demasiado formato")).toBeVisible();

  await start(PRICES);
  await editor.getByText("Soga").click();
  await page.keyboard.press("End");
  await paste(player, "text/html", "<i>s</i>");
  await paste(player, "text/html", "<p></p><h1>:</h1><ol><li>corta</li></ol>");
  await expect.poll(written).toMatch(/^table\(tr\(td\(p\(Sogaitalic<s>bold<:>\)p\(1\. corta\)\)td\(p\(2\)\)\)tr/);

  // A published post is copied as the browser shows it, in the dark too.
  await page.emulateMedia({ colorScheme: "dark" });
  await start("Uno\n[h2]Dos[/h2][quote=Irsa]tres[/quote][list=3][*]cuatro[*]cinco[/list][spoiler]seis[/spoiler] siete");
  const before = await written();
  await player.send();
  // A browser copies no spoiler that is still covered.
  await player.card("Brezna").locator("[data-veiled]").click();
  await player
    .card("Brezna")
    .getByText("Uno", { exact: true })
    .last()
    .evaluate((line) => {
      getSelection()?.selectAllChildren(line.parentElement ?? line);
      document.execCommand("copy");
    });
  await player.draft("");
  await editor.press("ControlOrMeta+v");
  await expect.poll(written).toBe(before);
});
