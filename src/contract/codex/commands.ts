import { anyone, gm } from "../common/command.ts";
import { Audience, Id, Moment } from "../common/primitives.ts";
import { Document } from "../story/document.ts";
import { PageDetails } from "./page.ts";

const OfPart = { pageId: Id, partId: Id };

const NewPart = {
  document: Document,
  readers: Audience.default([]).describe("The characters and members who read it, besides its author and the GM."),
};

export const CODEX_COMMANDS = {
  "create-page": anyone("Write a page of the codex, with its first part, which may be blank", {
    ...PageDetails.pick({ kind: true, name: true }).shape,
    pictureId: Id.nullable().default(null),
    ...NewPart,
  }),
  "edit-page": anyone("Rename, illustrate or archive a page; an NPC's name and portrait are changed on the NPC", {
    pageId: Id,
    changes: PageDetails.partial(),
  }),
  "delete-page": anyone("Delete a page of one's own, or as GM any; an NPC stays", { pageId: Id }),
  "add-part": anyone("Add a part to a page of one's own, or as GM to any", { pageId: Id, ...NewPart }),
  "edit-part": anyone("Edit a part of one's own", {
    ...OfPart,
    document: Document,
    savedAt: Moment.describe("That of the version that was edited. If there is a newer one, the edit is refused."),
  }),
  "move-part": anyone("Put a part of one's own before another, or last", { ...OfPart, beforeId: Id.nullable() }),
  "delete-part": anyone("Delete a part of one's own, or as GM any; a page goes with its last part", OfPart),
  "set-part-readers": anyone("Choose who reads a part of one's own, with no card", { ...OfPart, readers: Audience }),
  "reveal-part": gm("Let more people read a part, and tell them on a card, which `void-action` takes back", {
    ...OfPart,
    to: Audience,
    sceneId: Id.nullable().default(null).describe("Where the card goes. Without one it goes to the game's log."),
  }),
} as const;
