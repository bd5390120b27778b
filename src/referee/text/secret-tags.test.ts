import { expect, test } from "vitest";
import { secretTagsIn } from "./secret-tags.ts";

function read(text: string) {
  const tags = secretTagsIn(text);
  const left = tags.reduceRight((rest, { from, to }) => rest.slice(0, from) + rest.slice(to), text);
  return [left, ...tags.flatMap(({ names }) => names ?? [])];
}

test.each([
  "Hola. [private Tovel]La llave.",
  "Hola. [pirvate=Tovel]La llave.[/pirvate]",
  "Hola. [whisper=Tovel]La llave.[/whisper]",
  "Hola. [privado=Tovel]La llave.[/privado]",
  "Hola. [Privado para Tovel]La llave.",
  "Hola. [privte: Tovel]La llave.",
  "Hola. [susurro a Tovel]La llave.",
  "Hola. [nota=Tovel]La llave.[ /nota ]",
  "Hola. [Private to Tovel:La llave.",
])("%j holds a secret for Tovel", (text) => {
  expect(read(text)).toEqual(["Hola. La llave.", "Tovel"]);
});

test.each([
  ["[susurro]La llave.[/susurro]", "La llave."],
  ["[private la llave está en el pozo]", " la llave está en el pozo]"],
  ["[private=Tovel La llave.", "Tovel La llave."],
])("%j is stopped, and none of its words is taken for the tag", (text, left) => {
  expect(read(text)).toEqual([left, ""]);
});

test.each([
  "[risas]",
  "[Nota: vuelvo el lunes]",
  "[Note: Monday]",
  "[susurro]",
  "[susurra a Tovel]",
  "[whispers]",
  "[pirate voice]",
  "[probado]",
  "[b]fuerte[/b] [quote=Irsa]uno[/quote]",
  "[PX=2]",
])("%j is prose", (text) => {
  expect(secretTagsIn(text)).toEqual([]);
});
