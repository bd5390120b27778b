import { LIMITS } from "../../contract/common/limits.ts";
import type { Command } from "../../contract/game/commands.ts";
import type { Document } from "../../contract/story/document.ts";
import { picturesIn, quotedIn } from "../../referee/text/document.ts";
import type { Cited, Entry } from "../../table/index.ts";
import { findRecord } from "../store/entries.ts";
import { canSeePicture } from "../store/picture-uses.ts";
import { postsQuoting } from "../store/quotes.ts";
import type { Look } from "../store/seats.ts";

/** Fetches what the table needs to judge a command's quotes and pictures. It refuses one with more than are fetched. */
export async function citedBy(look: Look, command: Command): Promise<Cited> {
  const document = documentOf(command);
  const portrait = command.name === "set-portrait" ? command.body.pictureId : null;
  const pictures = document ? picturesIn(document) : portrait ? [portrait] : [];

  const pictureIds: string[] = [];
  for (const id of pictures.slice(0, LIMITS.citations)) if (await canSeePicture(look, id)) pictureIds.push(id);
  const entries: Entry[] = [];
  for (const id of document ? quotedIn(document).slice(0, LIMITS.citations) : []) {
    const entry = await findRecord(look.db, look.gameId, id);
    if (entry) entries.push(entry);
  }
  const takesBack = command.name === "remove-recipient" || command.name === "delete-post";
  const quoting = takesBack ? await postsQuoting(look.db, look.gameId, command.body.entryId) : [];
  return { entries, pictureIds, quoting };
}

function documentOf({ body }: Command): Document | undefined {
  if ("document" in body) return body.document;
  return "post" in body ? body.post?.document : undefined;
}
