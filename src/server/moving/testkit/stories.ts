import { PIECE_BYTES } from "../../../contract/common/limits.ts";
import type { StoryPreview, Voice } from "../../../contract/site/moving.ts";
import { plainText } from "../../../referee/text/document.ts";
import { type Json, linesOf } from "../../archive/testkit/files.ts";
import { ok } from "../../testkit/client.ts";
import type { Member } from "../../testkit/table.ts";

export type Files = Record<string, string | Buffer>;

export const START = Date.UTC(2021, 2, 7, 20);

/** A file of our own format with one scene. Post `n` reads "Línea n" and is dated `n` minutes from the start. */
export function story(name: string, numbers: readonly number[], author = (_: number) => "Director"): string {
  const posts = numbers.map((number) => ({
    id: String(number),
    author: author(number),
    at: new Date(START + number * 60_000).toISOString(),
    text: `Línea ${number}`,
  }));
  return JSON.stringify({ scenes: [{ name, posts }] });
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** Sends the files and has them read. `outcome` is the last report. */
export async function preview({ device, path }: Member, files: Files): Promise<{ confirm: string; outcome: Json }> {
  const all = Buffer.concat(Object.values(files).map((file) => Buffer.from(file)));
  const { importId } = await ok(device.post(`${path}/stories`, { bytes: all.length }));
  for (let at = 0; at < all.length; at += PIECE_BYTES) {
    const piece = all.subarray(at, at + PIECE_BYTES);
    await ok(device.send("POST", `/api/imports/${importId}/pieces/${at / PIECE_BYTES}`, piece));
  }
  const listed = Object.entries(files).map(([name, file]) => ({ name, bytes: Buffer.byteLength(file) }));
  const body = { files: listed, timeZone: "Europe/Madrid" };
  const reports = linesOf(await ok(device.post(`${path}/stories/${importId}/preview`, body)));
  return { confirm: `${path}/stories/${importId}/confirm`, outcome: reports.at(-1) };
}

/** The confirmation that takes all that is suggested, but for these voices. */
export function accepting({ scenes, authors }: StoryPreview, voices: Record<string, Voice> = {}): Json {
  return {
    scenes: scenes.map(({ key, name }) => ({ key, name })),
    authors: authors.map(({ name, suggested }) => ({ name, voice: voices[name] ?? suggested })),
  };
}

/** The last report. */
export async function confirms({ device }: Member, confirm: string, body: object): Promise<Json> {
  return linesOf(await ok(device.post(confirm, body))).at(-1);
}

/** Answers with what became of the first scene. */
export async function movesIn(gm: Member, files: Files, voices?: Record<string, Voice>): Promise<Json> {
  const { confirm, outcome } = await preview(gm, files);
  return (await confirms(gm, confirm, accepting(outcome, voices))).scenes[0];
}

/** All the posts of a scene that a member can read, paging back from the end. */
export async function postsOf(member: Member, sceneId: string): Promise<Json[]> {
  let page = await member.page(sceneId, "?latest=true");
  const entries = [...page.entries];
  while (page.older) {
    page = await member.page(sceneId, `?before=${entries[0]?.id}`);
    entries.unshift(...page.entries);
  }
  return entries.flatMap((entry) => (entry.kind === "post" ? { ...entry, text: plainText(entry.document) } : []));
}

export async function textsOf(member: Member, sceneId: string): Promise<string[]> {
  return (await postsOf(member, sceneId)).map(({ text }) => text);
}

export function lines(numbers: readonly number[]): string[] {
  return numbers.map((number) => `Línea ${number}`);
}
