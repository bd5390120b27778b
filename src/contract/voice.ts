import type { EntryOf } from "./entries.ts";

interface Seat {
  readonly gm: boolean;
  /** The member's own id, and their characters'. */
  readonly readerIds: readonly string[];
}

/** A post is in the hands of whoever speaks with its voice now, who may not be the one who wrote it. */
export function holdsVoice(
  { gm, readerIds }: Seat,
  { speaker, authorId, by }: Pick<EntryOf<"post">, "speaker" | "authorId" | "by">,
): boolean {
  const isMine = (id: string | null): boolean => id !== null && readerIds.includes(id);
  switch (speaker.kind) {
    case "narrator":
    case "npc":
      return gm;
    case "character":
      return isMine(speaker.id) || (gm && by === "gm");
    case "member":
      return isMine(authorId);
  }
}
